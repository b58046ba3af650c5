import { PasienInput } from "@nadi/pasien/contract";
import type { PlainDate } from "@nadi/platform/format";
import { date, flag, phone, text, time } from "@nadi/platform/schema";
import * as v from "valibot";

export const BookForm = v.object({
  nama: PasienInput.entries.nama,
  jenis_kelamin: PasienInput.entries.jenis_kelamin,
  tgl_lahir: date(),
  telepon: phone(),
  tanggal: date(),
  sesi: text({ required: "Wajib dipilih" }),
  jam: time(),
  izin: v.pipe(flag(), v.value(true, "Mintalah izin pasien dahulu")),
});

export interface FreeSession {
  id: string;
  dokter_id: string;
  poli_id: string;
  nama: string;
  jam: string[];
}

/** All that an affiliator learns of a referral: no name, poli, doctor or bill. */
export interface OwnReferral {
  id: string;
  inisial: string;
  tanggal: PlainDate;
  status: "booked" | "arrived" | "missed";
  komisi: number;
}
