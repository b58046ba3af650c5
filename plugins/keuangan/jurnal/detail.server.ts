import { findSourceDocuments, type SourceDocument } from "@nadi/master/contract.server";
import type { Sumber } from "@nadi/master/contract";
import type { PlainDate } from "@nadi/platform/format";
import {
  form,
  notFound,
  outsideForm,
  screenAction,
  screenLoader,
  sqlOne,
  type Context,
  type RequestArgs,
} from "@nadi/platform/server";
import { oldDocumentOf } from "../lama/read.server";
import { documentPath } from "../paths";
import { MANUAL, type JenisJurnal } from "./jenis";
import { saveWithLampiran, UPLOAD_LIMIT } from "./lampiran.server";
import { getJurnal, listBaris, listLampiran } from "./read.server";
import { LampiranForm, ReversalForm, type Baris, type Jurnal, type Lampiran } from "./schema";
import { defaultReversalDay, reverseJurnal } from "./write.server";

export interface JurnalDetail extends Jurnal {
  baris: Baris[];
  lampiran: Lampiran[];
  /** `path` is empty where the user may not open it. */
  sumber: Omit<SourceDocument, "permission">[];
  dicatat_oleh: string | null;
  dicatat_pada: Date;
  /** The number of the journal that it reverses. */
  membalik: string | null;
  /** Null if it cannot be reversed. */
  tanggal_balik: PlainDate | null;
}

export async function describeJurnal(ctx: Context, jurnal: Jurnal): Promise<JurnalDetail> {
  const { asal, ...facts } = await sqlOne<
    Pick<JurnalDetail, "dicatat_oleh" | "dicatat_pada" | "membalik"> & { asal: Sumber | null }
  >(
    ctx.db,
    `select (select nama from users where id = coalesce(e.created_by, j.created_by)) as dicatat_oleh,
            coalesce(e.created_at, j.created_at) as dicatat_pada,
            (select nomor from jurnal where id = j.membalik_id) as membalik,
            case when e.id is not null then json_build_object('jenis', sumber_jenis, 'id', sumber_id) end as asal
       from jurnal j left join peristiwa_keuangan e on e.id = j.peristiwa_id where j.id = ?`,
    [jurnal.id],
  );
  const documents = asal ? await findSourceDocuments(ctx, asal) : await oldDocumentOf(ctx, jurnal.id);
  const isReversible = MANUAL.includes(jurnal.jenis) && !jurnal.membalik_id && !jurnal.dibalik_oleh;
  return {
    ...jurnal,
    ...facts,
    baris: await listBaris(ctx, [jurnal.id]),
    lampiran: await listLampiran(ctx, [jurnal.id]),
    sumber: documents.map(({ permission, path, ...document }) => ({
      ...document,
      path: ctx.can(permission) ? path : "",
    })),
    tanggal_balik: isReversible ? await defaultReversalDay(ctx, jurnal) : null,
  };
}

/** The loader and action of a journal's page. With `jenis` the address has its id, and without, its number. */
export function detailScreen(jenis?: JenisJurnal): {
  loader: ReturnType<typeof screenLoader<JurnalDetail>>;
  action: ReturnType<typeof screenAction>;
} {
  async function find(ctx: Context, { id, params }: RequestArgs): Promise<Jurnal> {
    const jurnal = await getJurnal(ctx, jenis ? { id: id("id") } : { nomor: params.jurnal_no ?? "" });
    if (jenis && jurnal.jenis !== jenis) throw notFound("Jurnal tidak ditemukan.");
    return jurnal;
  }
  return {
    loader: screenLoader(async (ctx, args) => describeJurnal(ctx, await find(ctx, args))),
    action: screenAction(
      {
        reverse: form(ReversalForm, async (ctx, input, args) => {
          const reversal = await reverseJurnal(ctx, (await find(ctx, args)).id, input);
          return { message: `Dibalik dengan ${reversal.nomor}.`, redirect: documentPath(reversal) };
        }),
        attach: outsideForm(LampiranForm, async (gate, { lampiran }, args) => {
          await saveWithLampiran(gate, lampiran, (ctx) => find(ctx, args));
          return { message: "Lampiran disimpan." };
        }),
      },
      UPLOAD_LIMIT,
    ),
  };
}
