import type { Janji } from "@nadi/kunjungan/contract";
import { bookUnchecked, cancelJanji, getJanji, listSesi } from "@nadi/kunjungan/contract.server";
import { addDays, instantInZone, type PlainDate } from "@nadi/platform/format";
import {
  conflict,
  hashToken,
  inCabang,
  invalid,
  notFound,
  randomToken,
  type Cabang,
  type Context,
} from "@nadi/platform/server";
import { janjiBookedOnSitus } from "../contract";
import type { Situs } from "../situs/schema";
import { findSitus } from "../situs/situs.server";
import { listTempat, takesJanji, type Tempat } from "./praktik.server";
import type { Booking } from "./schema";

export interface OpenDay {
  tanggal: PlainDate;
  /** The times that are still free, as `HH:MM`. */
  jam: string[];
}

/** All that the holder of a booking's link may know. */
export interface Bukti extends Pick<
  Janji,
  "id" | "kode" | "tanggal" | "jam" | "status" | "poli_nama" | "dokter_nama"
> {
  nama: string;
  cabang: Cabang;
  canCancel: boolean;
}

/** The link stops working this long after the appointment's day. */
const LINK_DAYS = 7;

export const takesBookings = (ctx: Context, situs: Situs): boolean =>
  situs.terima_janji && ctx.hasPlugin("kunjungan");

/** The days on which the doctor practises there, full ones included. */
export async function listOpenDays(
  ctx: Context,
  situs: Situs,
  { dokter, poli, cabang }: Tempat,
): Promise<OpenDay[]> {
  const there = inCabang(ctx, cabang);
  const [from, to] = [there.today(), addDays(there.today(), situs.hari_janji)];
  const days = new Map<PlainDate, string[]>();
  for (const { tanggal, slots, cuti } of await listSesi(there, {
    from,
    to,
    dokterId: dokter.id,
    poliId: poli.id,
  })) {
    const free = slots
      .filter(({ jam, sisa }) => sisa > 0 && instantInZone(tanggal, jam, cabang.zona) > ctx.now())
      .map(({ jam }) => jam);
    if (!cuti) days.set(tanggal, [...(days.get(tanggal) ?? []), ...free]);
  }
  return [...days].map(([tanggal, jam]) => ({ tanggal, jam }));
}

/** Gives the token of the booking's link. It answers a patient and a stranger alike. */
export async function bookOnSitus(anywhere: Context, booking: Booking): Promise<string> {
  const { dokter_id, poli_id, tanggal, nama, kode_referal } = booking;
  const situs = await findSitus(anywhere);
  if (!situs?.terbit || !takesBookings(anywhere, situs)) throw notFound();
  const tempat = (await listTempat(anywhere))
    .filter(takesJanji)
    .find(({ dokter, poli }) => dokter.id === dokter_id && poli.id === poli_id);
  if (!tempat) throw conflict("Jadwal dokter ini baru saja berubah. Pilih dokter lain.");
  const ctx = inCabang(anywhere, tempat.cabang);
  if (tanggal > addDays(ctx.today(), situs.hari_janji))
    throw invalid("tanggal", `Janji temu dapat dibuat paling jauh ${situs.hari_janji} hari ke depan.`);

  const janji = await bookUnchecked(ctx, booking, "situs");
  const token = randomToken();
  await ctx.db("situs_janji").insert({
    janji_id: janji.id,
    token_hash: hashToken(token),
    nama,
    kode_referal,
  });
  ctx.emit(janjiBookedOnSitus, { janjiId: janji.id, nama, kodeReferal: kode_referal });
  return token;
}

export async function findBukti(ctx: Context, token: string): Promise<Bukti | undefined> {
  if (!ctx.hasPlugin("kunjungan")) return undefined;
  const booked = await ctx
    .db("situs_janji")
    .join("janji", "janji.id", "janji_id")
    .where({ token_hash: hashToken(token) })
    .where("tanggal", ">=", addDays(ctx.today(), -LINK_DAYS))
    .first<{ janji_id: string; nama: string; cabang_id: string } | undefined>(
      "janji_id",
      "nama",
      "cabang_id",
    );
  const cabang = ctx.branches.find(({ id }) => id === booked?.cabang_id);
  if (!booked || !cabang) return undefined;
  const there = inCabang(ctx, cabang);
  const { id, kode, tanggal, jam, status, poli_nama, dokter_nama } = await getJanji(there, booked.janji_id);
  const canCancel = status === "booked" && tanggal >= there.today();
  return { id, kode, tanggal, jam, status, poli_nama, dokter_nama, nama: booked.nama, cabang, canCancel };
}

export async function cancelOnSitus(ctx: Context, token: string): Promise<void> {
  const bukti = await findBukti(ctx, token);
  if (!bukti) throw notFound();
  if (bukti.status === "cancelled") return;
  if (!bukti.canCancel) throw conflict("Janji temu ini tidak dapat dibatalkan lagi.");
  await cancelJanji(inCabang(ctx, bukti.cabang), bukti.id, "Dibatalkan pasien lewat situs");
}
