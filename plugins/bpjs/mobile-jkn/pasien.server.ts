import type { Pasien } from "@nadi/pasien/contract";
import { createPasien, fillTelepon, findByCardNumber } from "@nadi/pasien/contract.server";
import { cutText } from "@nadi/platform/format";
import { phone } from "@nadi/platform/schema";
import type { Context } from "@nadi/platform/server";
import * as v from "valibot";
import { card, day, digits, fields, filled, loose, nik } from "./fields";
import { refuse, unknownPatient } from "./inbound.server";

const BAD_BIRTH_DATE = "Format Tanggal Lahir Tidak Sesuai";

export const NewMember = fields({
  nomorkartu: card,
  nik,
  nomorkk: digits("Nomor KK", 16),
  nama: filled("Nama"),
  jeniskelamin: v.pipe(loose, v.regex(/^[LP]$/, "Jenis Kelamin Belum Dipilih")),
  tanggallahir: day("Tanggal Lahir", BAD_BIRTH_DATE),
  nohp: loose,
  alamat: filled("Alamat"),
  kodeprop: filled("Kode Propinsi"),
  namaprop: filled("Nama Propinsi"),
  kodedati2: filled("Kode Dati 2"),
  namadati2: filled("Dati 2"),
  kodekec: filled("Kode Kecamatan"),
  namakec: filled("Kecamatan"),
  kodekel: filled("Kode Kelurahan"),
  namakel: filled("Kelurahan"),
  rw: filled("RW"),
  rt: filled("RT"),
});

/** By card, or else by NIK. */
async function findMember(
  ctx: Context,
  numbers: { nomorkartu: string; nik: string },
): Promise<Pasien | undefined> {
  return (
    (await findByCardNumber(ctx, numbers.nomorkartu))[0] ?? (await findByCardNumber(ctx, numbers.nik))[0]
  );
}

/** The patient who books. An SEP needs a phone, so one who has none gets the booking's, unless it is malformed. */
export async function admitMember(
  ctx: Context,
  member: Record<"nomorkartu" | "nik" | "nohp", string>,
): Promise<string> {
  const pasien = await findMember(ctx, member);
  if (!pasien) throw unknownPatient();
  const given = v.safeParse(phone(), member.nohp);
  if (given.success) await fillTelepon(ctx, pasien.id, given.output);
  return pasien.id;
}

/** BPJS's region codes are its own, so the address is kept in words. */
export async function addMember(
  ctx: Context,
  member: v.InferOutput<typeof NewMember>,
): Promise<{ norm: string }> {
  if (member.tanggallahir > ctx.today()) throw refuse(BAD_BIRTH_DATE);
  if (await findMember(ctx, member)) throw refuse("Data Peserta Sudah Pernah Dientrikan");
  const { alamat, rt, rw, namakel, namakec, namadati2, namaprop } = member;
  const { no_rm } = await createPasien(ctx, {
    nama: member.nama,
    nik: member.nik,
    no_bpjs: member.nomorkartu,
    tgl_lahir: member.tanggallahir,
    jenis_kelamin: member.jeniskelamin === "L" ? "L" : "P",
    telepon: member.nohp || null,
    alamat: cutText([alamat, `RT ${rt}/RW ${rw}`, namakel, namakec, namadati2, namaprop].join(", "), 300),
  });
  return { norm: no_rm };
}
