import type { Recipient, Sellable } from "@nadi/inventori/contract";
import {
  defineRecipientSource,
  getSellables,
  issueConsumables,
  returnStock,
  takeStock,
} from "@nadi/inventori/contract.server";
import { conflict, insertOne, invalid, orNotFound, type Context } from "@nadi/platform/server";
import { retractRecordEntry } from "@nadi/rekam-medis/contract.server";
import { removeCharge, setCharge } from "@nadi/tagihan/contract.server";
import type * as v from "valibot";
import { operasiChanged } from "../contract";
import { addToTimeline, lockOperasi, rowsOf } from "../operasi/query.server";
import { describeTindakan, type Operasi, type ReasonedInput } from "../operasi/schema";
import type { Pemakaian, PemakaianForm, PemakaianLine } from "./schema";

const SOURCE = "operasi_pemakaian";

type Item = Pick<Sellable, "nama" | "harga" | "kena_ppn"> & { id: string | null; satuan: string | null };

export const listPemakaian = (ctx: Context, operasiId: string): Promise<Pemakaian[]> =>
  rowsOf(ctx, SOURCE, operasiId);

async function itemOf(ctx: Context, line: PemakaianLine, field: string): Promise<Item> {
  if (ctx.hasPlugin("inventori")) {
    const [item] = line.varian_id ? await getSellables(ctx, [line.varian_id]) : [];
    if (!item) throw invalid(`${field}.qty`, "Barang ini tidak ada dalam daftar produk.");
    return item;
  }
  if (!line.nama) throw invalid(`${field}.nama`, "Wajib diisi");
  if (line.harga === null && line.jenis !== "paket") throw invalid(`${field}.harga`, "Wajib diisi");
  return { id: null, nama: line.nama, satuan: null, harga: line.harga ?? 0, kena_ppn: false };
}

async function recordLine(
  ctx: Context,
  operasi: Operasi,
  { qty, jenis, no_seri }: PemakaianLine,
  item: Item,
): Promise<void> {
  const { nama, satuan } = item;
  const id = await insertOne(ctx.db, SOURCE, {
    operasi_id: operasi.id,
    varian_id: item.id,
    nama,
    satuan,
    qty,
    jenis,
    no_seri,
  });
  const sumber = { jenis: SOURCE, id };
  if (jenis !== "paket") {
    await setCharge(ctx, {
      ...{ kunjunganId: operasi.kunjungan_id, sumber, nama, satuan, qty },
      kategori: "obat",
      itemId: item.id,
      harga: item.harga,
      stockSourceId: item.id ? id : undefined,
      // Goods used on an inpatient are part of the care, which bears no VAT.
      kenaPpn: item.kena_ppn && operasi.poli_jenis !== "rawat_inap",
    });
  }
  if (item.id) {
    const [lokasiId] = await ctx
      .db("operasi_kamar")
      .where({ id: operasi.kamar_id })
      .pluck<(string | null)[]>("lokasi_id");
    const withdrawal = {
      sumber,
      lokasiId,
      keterangan: `Operasi ${operasi.nomor}`,
      lines: [{ varianId: item.id, qty }],
    };
    await (jenis === "paket"
      ? issueConsumables(ctx, { ...withdrawal, unit: "Kamar Operasi" })
      : takeStock(ctx, withdrawal));
  }
  if (jenis === "implan")
    await addToTimeline(ctx, operasi, {
      sumber,
      judul: `Implan: ${nama}`,
      facts: [
        ["No. seri atau lot", no_seri],
        ["Operasi", describeTindakan(operasi)],
      ],
    });
}

/** Takes each line from stock, and charges those that the package does not include. */
export async function recordPemakaian(
  ctx: Context,
  { id, lines }: v.InferOutput<typeof PemakaianForm>,
): Promise<void> {
  const operasi = await lockOperasi(ctx, id);
  if (!operasi.masuk_at) throw conflict("Bahan dicatat setelah sign in.");
  for (const [index, line] of lines.entries()) {
    const field = `lines[${index}]`;
    if (line.jenis === "implan" && !line.no_seri)
      throw invalid(`${field}.no_seri`, "Implan perlu nomor seri atau lot.");
    await recordLine(ctx, operasi, line, await itemOf(ctx, line, field));
  }
  ctx.publish(operasiChanged);
}

export async function withdrawPemakaian(ctx: Context, { id, alasan }: ReasonedInput): Promise<void> {
  const row = await orNotFound(ctx.db(SOURCE).where({ id }).select<Pemakaian[]>("*"));
  const operasi = await lockOperasi(ctx, row.operasi_id);
  const changed = await ctx.db(SOURCE).where({ id, alasan_batal: null }).update({ alasan_batal: alasan });
  if (changed === 0) throw conflict("Pemakaian ini sudah dibatalkan.");
  const sumber = { jenis: SOURCE, id };
  await removeCharge(ctx, { kunjunganId: operasi.kunjungan_id, sumber, alasan });
  // The user's own reason may speak of the patient, and the stock card is read by the store.
  if (row.varian_id && ctx.hasPlugin("inventori"))
    await returnStock(ctx, { sumber, alasan: "pemakaian di kamar operasi dibatalkan" });
  await retractRecordEntry(ctx, sumber, alasan);
  ctx.publish(operasiChanged);
}

/** Tells a recall who carries an implant, or was given a batch. */
export const pemakaianRecipients = defineRecipientSource({
  jenis: SOURCE,
  find: (ctx, ids) =>
    ctx
      .db("operasi_pemakaian as dipakai")
      .join("operasi", "operasi.id", "dipakai.operasi_id")
      .join("kunjungan", "kunjungan.id", "operasi.kunjungan_id")
      .join("pasien", "pasien.id", "kunjungan.pasien_id")
      .whereIn("dipakai.id", ids)
      .select<Recipient[]>(
        "dipakai.id as sumberId",
        "pasien.nama",
        "no_rm as noRm",
        "telepon",
        "operasi.nomor as dokumen",
      ),
});
