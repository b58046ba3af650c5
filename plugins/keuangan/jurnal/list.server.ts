import { choice, id, optional } from "@nadi/platform/schema";
import {
  defineExport,
  ListQuery,
  readQuery,
  sqlOne,
  toDataColumns,
  whereContains,
  DEFAULT_PAGE_SIZE,
  type Context,
  type Contribution,
  type ListPage,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import * as v from "valibot";
import manifest from "../manifest";
import { BIAYA_PATH, JURNAL_PATH, KAS_KELUAR_PATH, KAS_MASUK_PATH, MEMO_PATH, TRANSFER_PATH } from "../paths";
import { formatDays } from "../periode/dates";
import { branchNames, scopeOf, ScopeQuery, type NamedScope } from "../scope.server";
import { JENIS_JURNAL, type JenisJurnal } from "./jenis";
import { jurnalQuery, listBaris, listLampiran } from "./read.server";
import type { Baris, Jurnal, Lampiran } from "./schema";

const { filter, page, rowsPerPage } = ListQuery.entries;

export const JurnalQuery = v.object({
  ...ScopeQuery.entries,
  filter,
  page,
  rowsPerPage,
  jenis: optional(choice(JENIS_JURNAL)),
  kategori_biaya_id: optional(id()),
});

type Filters = Partial<v.InferOutput<typeof JurnalQuery>>;

export type JurnalRow = Jurnal & { baris: Baris[]; lampiran: Lampiran[] };

export interface JurnalPage extends ListPage<JurnalRow> {
  scope: NamedScope;
  /** Of all pages, less what was reversed. */
  jumlah: number;
}

export const SIGNED_TOTAL = "case when j.membalik_id is null then j.total else -j.total end";

function filtered(query: Knex.QueryBuilder, scope: NamedScope, filters: Filters): Knex.QueryBuilder {
  query.whereBetween("j.tanggal", [scope.from, scope.to]).whereIn("j.cabang_id", scope.cabangIds);
  if (filters.jenis) query.where("j.jenis", filters.jenis);
  if (filters.kategori_biaya_id) query.where("j.kategori_biaya_id", filters.kategori_biaya_id);
  if (filters.filter)
    whereContains(query, ["j.nomor", "j.keterangan", "j.pihak", "j.referensi"], filters.filter);
  return query;
}

/** The newest first. */
export async function listJurnal(ctx: Context, filters: Filters): Promise<JurnalPage> {
  const scope = await scopeOf(ctx, filters);
  const [current_page, size] = [filters.page ?? 1, filters.rowsPerPage ?? DEFAULT_PAGE_SIZE];
  const all = filtered(ctx.db("jurnal as j"), scope, filters);
  const totals = await sqlOne<{ total: number; jumlah: number }>(ctx.db, "?", [
    all.clone().select(ctx.db.raw(`count(*) as total, coalesce(sum(${SIGNED_TOTAL}), 0)::bigint as jumlah`)),
  ]);
  const newestFirst = "j.tanggal desc, j.id desc";
  const ids = await all
    .orderByRaw(newestFirst)
    .limit(size)
    .offset((current_page - 1) * size)
    .pluck<string[]>("id");
  const journals = await jurnalQuery(ctx).whereIn("j.id", ids).orderByRaw<Jurnal[]>(newestFirst);
  const [baris, lampiran] = [await listBaris(ctx, ids), await listLampiran(ctx, ids)];
  const data = journals.map((jurnal) => ({
    ...jurnal,
    baris: baris.filter(({ jurnal_id }) => jurnal_id === jurnal.id),
    lampiran: lampiran.filter(({ jurnal_id }) => jurnal_id === jurnal.id),
  }));
  return { data, current_page, scope, ...totals };
}

/** For a screen: `jenis` holds it to one kind, whatever the address says. */
export function loadJurnalPage(
  ctx: Context,
  query: URLSearchParams,
  jenis?: JenisJurnal,
): Promise<JurnalPage> {
  return listJurnal(ctx, { ...readQuery(JurnalQuery, query), ...(jenis && { jenis }) });
}

/** One row for each journal line. */
function journalExport(screen: string, jenis?: JenisJurnal): Contribution[] {
  return defineExport({
    manifest,
    screen,
    input: JurnalQuery,
    async sheet(ctx, filters) {
      const scope = await scopeOf(ctx, filters);
      const journals = filtered(jurnalQuery(ctx), scope, { ...filters, ...(jenis && { jenis }) });
      return {
        columns: toDataColumns({
          tanggal: { label: "Tanggal", kind: "date" },
          nomor: "Nomor",
          cabang: "Cabang",
          ...(jenis === "biaya"
            ? { kategori: "Kategori" }
            : { jenis: { label: "Jenis", labels: JENIS_JURNAL } }),
          keterangan: "Keterangan",
          pihak: "Pihak",
          kode: "Kode akun",
          nama: "Nama akun",
          debit: { label: "Debit", kind: "rupiah" },
          kredit: { label: "Kredit", kind: "rupiah" },
        }),
        query: ctx.db
          .from(journals.as("j"))
          .join("jurnal_baris as b", "b.jurnal_id", "j.id")
          .join("akun", "akun.id", "b.akun_id")
          .orderBy(["j.tanggal", "j.id", "b.id"])
          .select("j.*", "kode", "nama", "debit", "kredit"),
        summary: () => Promise.resolve({ notes: [formatDays(scope), branchNames(scope)] }),
      };
    },
  });
}

export const journalExports = [
  journalExport(JURNAL_PATH),
  journalExport(MEMO_PATH, "penyesuaian"),
  journalExport(KAS_MASUK_PATH, "kas_masuk"),
  journalExport(KAS_KELUAR_PATH, "kas_keluar"),
  journalExport(TRANSFER_PATH, "transfer"),
  journalExport(BIAYA_PATH, "biaya"),
].flat();
