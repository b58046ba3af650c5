import { formatTime } from "@nadi/platform/format";
import { conflict, type Context, type Refusal } from "@nadi/platform/server";
import { operasiQuery } from "../operasi/query.server";
import type { Operasi } from "../operasi/schema";

export interface Booking extends Pick<Operasi, "id" | "pasien_id" | "operator_id" | "anestesi_id"> {
  kamar_id: string;
  mulai: Date;
  selesai: Date;
}

/** The database refuses an overlap by itself. This finds whom it is with, to tell the user or to displace them. */
export async function findClashes(ctx: Context, booking: Booking): Promise<Operasi[]> {
  const wanted = [booking.kamar_id, booking.operator_id, booking.anestesi_id].filter((id) => id !== null);
  return operasiQuery(ctx)
    .whereNot("o.id", booking.id)
    .whereNotIn("o.status", ["requested", "cancelled"])
    .where("o.selesai", ">", booking.mulai)
    .whereRaw("tstzrange(o.mulai, o.selesai) && tstzrange(?, ?)", [booking.mulai, booking.selesai])
    .whereRaw("(array[o.kamar_id, o.operator_id, o.anestesi_id] && ? or k.pasien_id = ?)", [
      wanted,
      booking.pasien_id,
    ])
    .orderBy("o.mulai");
}

function whoIsTaken(booking: Booking, other: Operasi): string | null {
  const doctors = [booking.operator_id, booking.anestesi_id];
  if (other.kamar_id === booking.kamar_id) return other.kamar_nama;
  if (doctors.includes(other.operator_id)) return other.operator_nama;
  if (other.anestesi_id && doctors.includes(other.anestesi_id)) return other.anestesi_nama;
  return "Pasien ini";
}

export function clashRefusal(ctx: Context, booking: Booking, clashes: Operasi[], code?: string): Refusal {
  const clock = (instant: Date | null): string => (instant ? formatTime(instant, ctx.cabang.zona) : "");
  const sentences = clashes.map(
    (other) =>
      `${whoIsTaken(booking, other)} sudah terjadwal pukul ${clock(other.mulai)}–${clock(other.selesai)} untuk ${other.nama} (${other.nomor}${other.cito ? ", cito" : ""}).`,
  );
  return conflict(sentences.join(" "), { code });
}
