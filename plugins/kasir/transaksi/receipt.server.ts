import type { MetodeBayar } from "@nadi/master/contract";
import { listMetodeBayar } from "@nadi/master/contract.server";
import { defineSeries, insertOne, invalid, signDocument, type Context } from "@nadi/platform/server";
import { kasirChanged } from "../contract";
import { strukKey } from "../struk/links.server";
import { JENIS_TRANSAKSI, type Penjualan } from "./schema";

export const strukSeries = defineSeries({
  id: "struk",
  label: "Struk kasir",
  pattern: "{KLINIK}-{CABANG}-{YY}{MM}-{N5}",
});

/** Cash by default. `at` starts the names of its fields. */
export async function metodeOf(ctx: Context, id: string | null | undefined, at = ""): Promise<MetodeBayar> {
  const metode = (await listMetodeBayar(ctx)).find((each) => (id ? each.id === id : each.jenis === "tunai"));
  if (!metode) throw invalid(`${at}metode_bayar_id`, "Cara bayar ini tidak tersedia.");
  return metode;
}

/** A static code tells the clinic nothing by itself, so the payer's reference is the only proof. */
export function requireReference(metode: MetodeBayar, referensi: string | null | undefined, at = ""): void {
  if (metode.jenis === "qris" && !referensi)
    throw invalid(`${at}referensi`, "Isi nomor referensi dari bukti bayar QRIS.");
}

type NewReceipt = Pick<
  Penjualan,
  "jenis" | "laci_id" | "nomor" | "tagihan_id" | "jumlah" | "diterima" | "kas"
> &
  Partial<Pick<Penjualan, "pelunasan_id" | "mutasi_id" | "alasan">> & {
    membatalkan_id?: string;
    disetujui_oleh?: string;
  };

/** Gives its id. */
export async function appendReceipt(ctx: Context, receipt: NewReceipt): Promise<string> {
  const row = { ...receipt, cabang_id: ctx.cabang.id, tanggal: ctx.today() };
  const id = await insertOne(ctx.db, "transaksi_kasir", row);
  if (!receipt.membatalkan_id)
    await signDocument(ctx, {
      ...strukKey(id),
      judul: `Struk ${JENIS_TRANSAKSI[receipt.jenis]}`,
      nomor: receipt.nomor,
    });
  ctx.publish(kasirChanged);
  return id;
}
