/** What waits on the bench, by tube. */
import { id, optional, text } from "@nadi/platform/schema";
import { invalid, sql, whereContains, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { recordResult } from "../hasil/record.server";
import type { JenisHasil } from "../katalog/types";
import { lockItems } from "../order/query.server";
import { WORKSHEET_ROWS, type ColumnForm } from "./schema";

export const WorksheetQuery = v.object({
  kategori: optional(id()),
  alat: optional(id()),
  tes: optional(id()),
  q: optional(text()),
});
type WorksheetQuery = v.InferOutput<typeof WorksheetQuery>;

export interface WorksheetRow {
  /** The tube's. */
  id: string;
  barcode: string;
  cito: boolean;
  diterima_at: Date;
  kunjungan_id: string;
  nama: string;
  no_rm: string;
  items: { id: string; kode: string; nama: string }[];
}

const PENDING = "i.cabang_id = ? and i.status = 'received' and i.rujuk_at is null and i.rumus is null";

/** Cito first, then the longest waiting. */
export async function listWorksheet(
  ctx: Context,
  { kategori, alat, tes, q }: WorksheetQuery,
): Promise<WorksheetRow[]> {
  const query = ctx
    .db("lab_item_ringkas as i")
    .joinRaw(
      "left join lateral (select * from kunjungan_ringkas where id = i.kunjungan_id limit 1) k on true",
    )
    .whereRaw(PENDING, [ctx.cabang.id])
    .where({ ...(kategori && { "i.kategori_id": kategori }), ...(tes && { "i.tes_id": tes }) });
  if (alat) query.whereIn("i.tes_id", ctx.db("lab_alat_kode").where({ alat_id: alat }).select("tes_id"));
  if (q) whereContains(query, ["i.barcode", "k.nama", "k.no_rm"], q);
  const tube = ["i.barcode", "i.cito", "i.diterima_at", "i.kunjungan_id", "k.nama", "k.no_rm"];
  return query
    .groupBy("i.sampel_id", ...tube)
    .select("i.sampel_id as id", ...tube)
    .select(
      ctx.db.raw(
        "json_agg(json_build_object('id', i.id, 'kode', i.kode, 'nama', i.nama) order by i.kategori_urutan, i.urutan) as items",
      ),
    )
    .orderByRaw("i.cito desc, i.diterima_at, i.barcode")
    .limit(WORKSHEET_ROWS) as Promise<WorksheetRow[]>;
}

export interface PendingTest {
  id: string;
  nama: string;
  jenis: JenisHasil;
  satuan: string | null;
  pilihan: string[];
  jumlah: number;
}

/** The tests that some tube waits for, and the one that is chosen even when none does. */
export function listPendingTests(ctx: Context, chosen: string | null): Promise<PendingTest[]> {
  return sql<PendingTest>(
    ctx.db,
    `select t.id, t.nama, t.jenis, t.satuan, t.pilihan, coalesce(waiting.jumlah, 0) as jumlah
       from lab_tes t
       left join (select i.tes_id, count(*) as jumlah from lab_item_ringkas i where ${PENDING} group by 1) waiting
         on waiting.tes_id = t.id
      where waiting.jumlah > 0 or t.id = ? order by t.nama`,
    [ctx.cabang.id, chosen],
  );
}

/** One test's values for many tubes, as a rack of sedimentation rates is read. Gives how many were saved. */
export async function saveColumn(ctx: Context, { hasil }: ColumnForm): Promise<number> {
  let saved = 0;
  for (const [index, { id: itemId, nilai }] of hasil.entries()) {
    if (nilai === null) continue;
    const field = `hasil[${index}].nilai`;
    const [item] = (await lockItems(ctx, [itemId])).items;
    if (item?.status !== "received" || item.jenis === "kultur")
      throw invalid(field, "Sudah diisi orang lain atau alat, atau sampelnya ditolak. Kosongkan baris ini.");
    const recorded = await recordResult(ctx, itemId, { nilai });
    if (!recorded.ok) throw invalid(field, recorded.message);
    saved += 1;
  }
  if (saved === 0) throw invalid("hasil[0].nilai", "Isi paling sedikit satu hasil.");
  return saved;
}
