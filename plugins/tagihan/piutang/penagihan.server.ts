import type { Sumber } from "@nadi/master/contract";
import { recordFinancialEvent } from "@nadi/master/contract.server";
import type { PlainDate } from "@nadi/platform/format";
import { conflict, insertMany, insertOne, orNotFound, sql, type Context } from "@nadi/platform/server";
import { sumOf, tagihanUpdated } from "../contract";
import { BPJS_CLAIM, BPJS_SHARE, lockPiutang, type Piutang } from "./piutang.server";
import { pembayaranQuery } from "./read.server";

interface Collection {
  sumber: Sumber;
  nomor: string;
  debitur: string;
  /** Today by default. */
  tanggal?: PlainDate;
  jatuh_tempo: PlainDate;
  /** The address of the document's own screen. */
  tautan: string;
  piutangIds: string[];
  /** Makes it a claim on BPJS's shares: this is owed, whatever they come to, and only its owner records payments. */
  tarif?: number;
}

/** A surplus falls on the first share, and a shortfall on each in turn. */
function spread(shares: Piutang[], tarif?: number): number[] {
  let left = tarif === undefined ? 0 : tarif - sumOf(shares, ({ sisa }) => sisa);
  return shares.map(({ sisa }) => {
    const part = Math.max(left, -sisa);
    left -= part;
    return part;
  });
}

/** Other shares were receivable from their sale. One of BPJS becomes so by its claim, or with `sign` −1 stops. */
async function bookClaim(
  ctx: Context,
  { id, nomor, tanggal }: Record<"id" | "nomor" | "tanggal", string>,
  sign: 1 | -1,
): Promise<void> {
  const claimed = await sql<{ ref: string; jumlah: number; selisih: number }>(
    ctx.db,
    `select share.penjamin_id as ref, sum(line.jumlah)::bigint as jumlah, sum(line.selisih_tarif)::bigint as selisih
       from penagihan_baris line join pelunasan_bagian share on share.id = line.piutang_id
      where line.penagihan_id = ? and share.pos = ? group by 1`,
    [id, BPJS_SHARE],
  );
  await recordFinancialEvent(ctx, {
    jenis: sign > 0 ? "klaim" : "klaim_batal",
    sumber: { jenis: "penagihan", id },
    tanggal,
    keterangan: `${sign > 0 ? "Klaim" : "Pembatalan klaim"} ${nomor}`,
    baris: claimed.flatMap(({ ref, jumlah, selisih }) => [
      { pos: BPJS_CLAIM, ref, debit: sign * (jumlah + selisih) },
      { pos: "selisih_klaim", kredit: sign * selisih },
      { pos: BPJS_SHARE, ref, kredit: sign * jumlah },
    ]),
  });
  ctx.publish(tagihanUpdated);
}

/** Puts what is left of some shares on one document. A share is on one at most, and cannot change meanwhile. */
export async function startCollecting(ctx: Context, collection: Collection): Promise<string> {
  const { sumber, piutangIds, tarif, tanggal = ctx.today(), ...header } = collection;
  const shares = await lockPiutang(ctx, (all) => all.whereIn("id", piutangIds));
  const isFree = shares.every(({ penagihan_id, sisa }) => !penagihan_id && sisa > 0);
  if (!isFree || shares.length < new Set(piutangIds).size)
    throw conflict(
      "Ada kunjungan yang baru saja berubah, dibayar atau ditagihkan. Muat ulang, lalu periksa lagi.",
    );
  const source = { sumber_jenis: sumber.jenis, sumber_id: sumber.id };
  const id = await insertOne(ctx.db, "penagihan", {
    ...header,
    ...source,
    cabang_id: ctx.cabang.id,
    tanggal,
    klaim: tarif !== undefined,
  });
  const differences = spread(shares, tarif);
  await insertMany(
    ctx.db,
    "penagihan_baris",
    shares.map((share, index) => ({
      penagihan_id: id,
      piutang_id: share.id,
      jumlah: share.sisa,
      selisih_tarif: differences[index],
    })),
  );
  await bookClaim(ctx, { id, nomor: header.nomor, tanggal }, 1);
  return id;
}

/** Frees a document's shares, so that they can be changed or collected anew. */
export async function withdrawCollection(ctx: Context, id: string): Promise<void> {
  await lockPiutang(ctx, (all) => all.where({ penagihan_id: id }));
  const [paid] = await pembayaranQuery(ctx).where({ penagihan_id: id, alasan_batal: null });
  if (paid) throw conflict(`Batalkan dahulu pembayarannya, ${paid.nomor}.`);
  const { nomor } = await orNotFound(
    ctx
      .db("penagihan")
      .where({ id, cabang_id: ctx.cabang.id, tanggal_tarik: null })
      .update({ tanggal_tarik: ctx.today() })
      .returning<{ nomor: string }[]>("nomor"),
  );
  await ctx.db("penagihan_baris").where({ penagihan_id: id }).update({ aktif: false });
  await bookClaim(ctx, { id, nomor, tanggal: ctx.today() }, -1);
}
