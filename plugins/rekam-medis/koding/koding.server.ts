import { getKunjungan, lockOwnKunjungan } from "@nadi/kunjungan/contract.server";
import { conflict, invalid, type Context, type ListPage } from "@nadi/platform/server";
import { recordEdited } from "../topic";
import { unlessRestricted } from "../akses/guard.server";
import { oldestFirst, visitsInRange, type ListedVisit, type VisitListQuery } from "../arsip/lists.server";
import { describeContent, type Line } from "../catatan/content";
import { applyKoding, listVersi } from "../catatan/ledger.server";
import { icdQuery, type Icd10 } from "../diagnosa/icd10.server";
import { snapshotIcd9 } from "../diagnosa/icd9.server";
import { addRecordEntry } from "../linimasa/entries.server";
import { listTindakan, type Tindakan } from "../tindakan/list.server";
import type { KodingForm } from "./schema";

/** Without the offset, PostgreSQL would first list the uncoded procedures of all years. */
const UNCODED = `(exists (select from diagnosa d where d.kunjungan_id = k.id and d.kode is null)
  or exists (select from tindakan t
              where t.kunjungan_id = k.id and t.alasan_batal is null and t.kategori = 'tindakan' and t.icd9_kode is null offset 0))`;

const SUMMARY = `concat_ws('; ',
  (select string_agg(coalesce(d.kode, d.nama || ' (tanpa kode)'), ', ' order by urutan) from diagnosa d where d.kunjungan_id = k.id),
  (select string_agg(coalesce(t.icd9_kode, t.nama || ' (tanpa kode)'), ', ' order by t.id) from tindakan t
    where t.kunjungan_id = k.id and t.alasan_batal is null and t.kategori = 'tindakan'))`;

export function listForCoder(
  ctx: Context,
  list: VisitListQuery,
  isCoded: boolean,
): Promise<ListPage<ListedVisit>> {
  const query = visitsInRange(ctx, list)
    .where("c.status", "signed")
    .whereRaw(`${UNCODED} = ?`, [!isCoded])
    .select({ keterangan: unlessRestricted(ctx, SUMMARY) });
  return oldestFirst(query, list);
}

interface CodedDiagnosa {
  /** The doctor's code, or the doctor's words. */
  tertulis: string;
  nama: string;
  kode: string | null;
}

export interface Coding {
  id: string;
  nama: string;
  note: Line[];
  diagnosa: CodedDiagnosa[];
  tindakan: Tindakan[];
}

export async function getCoding(ctx: Context, id: string): Promise<Coding> {
  const [latest] = await listVersi(ctx, id);
  if (!latest || latest.jenis === "withdrawn") throw conflict("Catatan kunjungan ini belum ditandatangani.");
  return {
    id,
    nama: (await getKunjungan(ctx, id)).nama,
    note: describeContent(latest.isi),
    diagnosa: await ctx
      .db("diagnosa")
      .where({ kunjungan_id: id })
      .orderBy("urutan")
      .select<CodedDiagnosa[]>("nama", "kode", ctx.db.raw("coalesce(kode_dokter, nama) as tertulis")),
    tindakan: (await listTindakan(ctx, id)).filter(
      ({ kategori }) => kategori === "tindakan" || kategori === "penunjang",
    ),
  };
}

/** Codes are for reports and claims. What the doctor signed stays as it is, so they can be set at any time. */
export async function saveKoding(
  ctx: Context,
  { kunjungan_id, diagnosa, tindakan }: KodingForm,
): Promise<void> {
  const visit = await lockOwnKunjungan(ctx, kunjungan_id);
  const stored = await getCoding(ctx, kunjungan_id);
  for (const [index, { tertulis, kode }] of diagnosa.entries()) {
    const before = stored.diagnosa.find((row) => row.tertulis === tertulis);
    if (!before) throw conflict("Dokter baru saja mengubah diagnosisnya. Buka kunjungan ini lagi.");
    if (!kode || kode === before.kode) continue;
    const listed = (await icdQuery(ctx, "icd10").where({ kode })) as Icd10[];
    if (listed.length === 0)
      throw invalid(`diagnosa[${index}].kode`, `Kode ${kode} tidak ada dalam daftar ICD-10.`);
    await ctx
      .db("koding")
      .insert({ kunjungan_id, tertulis, kode })
      .onConflict(["klinik_id", "kunjungan_id", "tertulis"])
      .merge(["kode"]);
  }
  await applyKoding(ctx, kunjungan_id);
  ctx.emit(recordEdited, { kunjunganId: kunjungan_id });
  for (const [index, { id, icd9 }] of tindakan.entries())
    await ctx
      .db("tindakan")
      .where({ id, kunjungan_id })
      .update(await snapshotIcd9(ctx, icd9, `tindakan[${index}].icd9`));
  const after = await getCoding(ctx, kunjungan_id);
  const coded = [
    ...after.diagnosa,
    ...after.tindakan.map(({ nama, icd9_kode }) => ({ nama, kode: icd9_kode })),
  ];
  await addRecordEntry(ctx, {
    pasienId: visit.pasien_id,
    kunjunganId: kunjungan_id,
    plugin: "rekam-medis",
    sumber: { jenis: "koding", id: kunjungan_id },
    kategori: "Koding",
    judul: coded.map(({ nama, kode }) => `${nama}: ${kode ?? "belum dikode"}`).join("; "),
  });
}
