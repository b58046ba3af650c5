import { PasienInput } from "@nadi/pasien/contract";
import { date, flag, id, optional, phone, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const KODE_REFERAL = /^[\w-]{1,40}$/;

const PICK_TIME = "Pilih jam kedatangan";

export const BookingForm = v.object({
  dokter_id: id(),
  poli_id: id(),
  tanggal: date(),
  jam: v.pipe(v.optional(v.string(), ""), v.regex(/^\d\d:\d\d$/, PICK_TIME)),
  nama: PasienInput.entries.nama,
  tgl_lahir: date(),
  jenis_kelamin: PasienInput.entries.jenis_kelamin,
  telepon: phone(),
  keluhan: optional(text({ max: 200 })),
  kode_referal: optional(
    v.pipe(text(), v.regex(KODE_REFERAL, "Kode hanya berisi huruf dan angka"), v.toUpperCase()),
  ),
  setuju: v.pipe(
    flag(),
    v.check((isTicked) => isTicked, "Centang persetujuan ini untuk melanjutkan"),
  ),
});

export type Booking = Omit<v.InferOutput<typeof BookingForm>, "setuju">;
