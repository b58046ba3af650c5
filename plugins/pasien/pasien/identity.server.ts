import { addMonths, type PlainDate } from "@nadi/platform/format";
import { invalid } from "@nadi/platform/server";
import type { NewPasien, Pasien } from "../contract";

export type Identity = Omit<
  Pasien,
  "id" | "version" | "no_rm" | "meninggal" | "ibu_id" | "wilayah_kode" | "wilayah_nama"
>;

/** What is stored for a patient, however they are entered. */
export function toIdentity(input: NewPasien, today: PlainDate): Identity {
  const estimatedOn = input.umurPada && input.umurPada < today ? input.umurPada : today;
  const estimate = input.umur == null ? null : addMonths(estimatedOn, -12 * input.umur);
  const tgl_lahir = input.tgl_lahir ?? estimate;
  if (!tgl_lahir) throw invalid("tgl_lahir", "Isi tanggal lahir, atau perkiraan umur");
  if (tgl_lahir > today) throw invalid("tgl_lahir", "Tanggal lahir tidak boleh setelah hari ini");
  return {
    nama: input.nama,
    tgl_lahir,
    lahir_perkiraan: !input.tgl_lahir,
    jenis_kelamin: input.jenis_kelamin,
    nik: input.nik ?? null,
    no_bpjs: input.no_bpjs ?? null,
    telepon: input.telepon ?? null,
    alamat: input.alamat ?? null,
  };
}
