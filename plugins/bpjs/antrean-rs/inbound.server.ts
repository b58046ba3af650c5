import type { Context, Contribution } from "@nadi/platform/server";
import type * as v from "valibot";
import { card, day, fields, filled, loose } from "../mobile-jkn/fields";
import { defineInbound, defineTokenCall } from "../mobile-jkn/inbound.server";
import { addMember, NewMember } from "../mobile-jkn/pasien.server";
import { Session, sessionStatus, takeNumber, Wish } from "./booking.server";
import { hospitalOperations, memberOperations } from "./operations.server";
import {
  cancel,
  checkIn,
  findTicket,
  pharmacyNumber,
  pharmacyStatus,
  remaining,
  type Found,
} from "./ticket.server";

const Ticket = fields({ kodebooking: filled("Kode Booking"), keterangan: loose });

function post<Input>(
  path: string,
  summary: string,
  input: v.GenericSchema<unknown, Input>,
  handle: (ctx: Context, input: Input) => Promise<unknown>,
): Contribution {
  return defineInbound("rs", { method: "POST", path, summary, input, handle });
}

const onTicket = (
  path: string,
  summary: string,
  handle: (ctx: Context, found: Found, note: string) => Promise<unknown>,
): Contribution =>
  post(path, summary, Ticket, async (ctx, { kodebooking, keterangan }) =>
    handle(ctx, await findTicket(ctx, kodebooking), keterangan),
  );

export const rsInbound = [
  defineTokenCall("rs"),
  post("antrean/status", "status antrean rumah sakit", Session, sessionStatus),
  post("antrean/ambil", "ambil antrean rumah sakit", Wish, takeNumber),
  onTicket("antrean/sisa", "sisa antrean", remaining),
  onTicket("antrean/batal", "batal antrean rumah sakit", cancel),
  onTicket("antrean/checkin", "check-in", checkIn),
  post("peserta", "pasien baru rumah sakit", NewMember, addMember),
  post(
    "operasi/rs",
    "jadwal operasi",
    fields({ tanggalawal: day("Tanggal Awal"), tanggalakhir: day("Tanggal Akhir") }),
    hospitalOperations,
  ),
  post("operasi/pasien", "jadwal operasi peserta", fields({ nopeserta: card }), memberOperations),
  onTicket("farmasi/ambil", "ambil antrean farmasi", pharmacyNumber),
  onTicket("farmasi/status", "status antrean farmasi", pharmacyStatus),
];
