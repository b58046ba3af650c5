import { dokterOfUser } from "@nadi/master/contract.server";
import {
  conflict,
  insertOne,
  invalid,
  RecordModel,
  requireUser,
  signDocument,
  updateVersioned,
  withdrawDocument,
  type Context,
} from "@nadi/platform/server";
import { addRecordEntry, retractRecordEntry } from "@nadi/rekam-medis/contract.server";
import type * as v from "valibot";
import { listCitra } from "../citra/citra.server";
import { isHeld } from "../citra/schema";
import { kritisChanged } from "../contract";
import { lockOrder, patchOrder } from "../order/query.server";
import { isAwaited, type Order } from "../order/schema";
import { studiPath } from "../paths";
import type { Hasil, HasilForm } from "./schema";

export const HASIL_DOCUMENT = "radiologi_hasil";

type Input = v.InferOutput<typeof HasilForm>;

/** The order's columns that the report's form edits. */
class Reading extends RecordModel {
  static override tableName = "radiologi_order";

  temuan!: string | null;
  kesan!: string | null;
  kritis!: boolean;
}

/** The signed versions, newest first. */
export async function listHasil(ctx: Context, orderId: string): Promise<Hasil[]> {
  return ctx.db("radiologi_hasil").where({ order_id: orderId }).orderBy("versi", "desc").select<Hasil[]>("*");
}

/** The newest version no longer stands, on its QR code's page and on the timeline. */
export async function withdrawHasil(ctx: Context, order: Order, alasan: string): Promise<Hasil | undefined> {
  const [latest] = await listHasil(ctx, order.id);
  if (!latest) return undefined;
  await withdrawDocument(ctx, { jenis: HASIL_DOCUMENT, sourceId: latest.id }, alasan);
  await retractRecordEntry(ctx, { jenis: HASIL_DOCUMENT, id: latest.id }, alasan);
  return latest;
}

async function signVersion(ctx: Context, order: Order, pasienId: string, input: Input): Promise<void> {
  const { temuan, kesan, kritis, alasan } = input;
  if ((await listCitra(ctx, order.id)).some(isHeld))
    throw conflict("Ada citra yang masih ditahan. Minta radiografer mengonfirmasi atau mencabutnya dahulu.");
  const before = await withdrawHasil(ctx, order, `Diralat: ${alasan}`);
  const versi = (before?.versi ?? 0) + 1;
  const id = await insertOne(ctx.db, "radiologi_hasil", {
    ...{ order_id: order.id, versi, temuan, kesan, kritis },
    alasan_ralat: before ? alasan : null,
    penanda_nama: requireUser(ctx).nama,
    no_sip: (await dokterOfUser(ctx))?.no_sip ?? null,
  });
  await signDocument(ctx, {
    jenis: HASIL_DOCUMENT,
    sourceId: id,
    judul: "Hasil Pemeriksaan Penunjang",
    nomor: `${order.no_akses} versi ${versi}`,
  });
  await addRecordEntry(ctx, {
    pasienId,
    kunjunganId: order.kunjungan_id,
    plugin: "radiologi",
    sumber: { jenis: HASIL_DOCUMENT, id },
    kategori: "Radiologi",
    judul: `${order.nama}${before ? ` (ralat, versi ${versi})` : ""}${kritis ? ": temuan kritis" : ""}`,
    isi: `Kesan: ${kesan}\n\n${temuan}`,
    href: studiPath(order.kunjungan_id, order.id),
  });
}

/** Saves a preliminary reading, or signs it. A signed one changes only by a new signed version with a reason. */
export async function saveHasil(ctx: Context, input: Input): Promise<void> {
  const { id, version, temuan, kesan, kritis, sign } = input;
  const { order, visit } = await lockOrder(ctx, id, { anyBranch: true });
  if (sign) ctx.require("radiologi.verify");
  if (isAwaited(order.status)) throw conflict("Pemeriksaan ini belum dikerjakan.");
  const isChanged = temuan !== order.temuan || kesan !== order.kesan || kritis !== order.kritis;
  if (order.status === "verified") {
    if (!sign || !input.alasan)
      throw invalid("alasan", "Hasil ini sudah ditandatangani. Tulis alasan ralatnya.");
    if (!isChanged) throw invalid("kesan", "Belum ada yang diubah.");
  }
  await updateVersioned(ctx, Reading, { id, version, patch: { temuan, kesan, kritis } });
  // The doctor hears of it at once, without waiting for the signature, and again if its words change.
  const alert = kritis && isChanged;
  await patchOrder(ctx, order, {
    status: sign ? "verified" : "reported",
    ...(isChanged && { pembaca_nama: requireUser(ctx).nama }),
    ...(sign && { diverifikasi_at: order.diverifikasi_at ?? ctx.now() }),
    ...(alert && { kritis_ke: order.kritis_ke + 1, kritis_diterima_at: null, kritis_diterima_nama: null }),
  });
  if (sign) await signVersion(ctx, order, visit.pasien_id, input);
  if (kritis || order.kritis) ctx.publish(kritisChanged);
}
