import { getPenjamin } from "@nadi/master/contract.server";
import { getProfil } from "@nadi/pasien/contract.server";
import { defineHakKelasSource } from "@nadi/rawat-inap/contract.server";
import { kelasOf } from "../sep/rules";
import { lastKnown } from "./peserta.server";

/** The class in BPJS's last answer about the patient's card or NIK. */
export const hakKelasSource = defineHakKelasSource(async (ctx, { pasienId, penjaminId }) => {
  if ((await getPenjamin(ctx, penjaminId)).jenis !== "bpjs") return undefined;
  const { no_bpjs, nik } = await getProfil(ctx, pasienId);
  const nomor = no_bpjs ?? nik;
  const kelas = nomor && (await lastKnown(ctx, nomor))?.isi.kelas;
  return kelas ? kelasOf(kelas) : undefined;
});
