import type { PlainDate } from "@nadi/platform/format";
import { choice, date, file, id, list, optional, rupiah, text } from "@nadi/platform/schema";
import * as v from "valibot";
import type { JenisJurnal } from "./jenis";

export const MAX_LAMPIRAN_MB = 5;
export const LAMPIRAN_ACCEPT = ".pdf,.jpg,.jpeg,.png,.webp";

export const lampiran = (): ReturnType<typeof file> =>
  file({ accept: ["pdf", "jpg", "png", "webp"], maxMegabytes: MAX_LAMPIRAN_MB });

export const jurnalHead = {
  tanggal: date(),
  keterangan: text({ max: 300 }),
  referensi: optional(text({ max: 60 })),
};

export const JurnalForm = v.object({
  ...jurnalHead,
  jenis: optional(choice(["umum", "penyesuaian"])),
  /** A line that is blank throughout is ignored. */
  baris: list(
    v.object({
      akun_id: optional(id()),
      debit: optional(rupiah()),
      kredit: optional(rupiah()),
      catatan: optional(text()),
    }),
    { max: 200 },
  ),
});

export type JurnalInput = v.InferOutput<typeof JurnalForm>;

export const ReversalForm = v.object({
  /** By default the journal's own day, or today if that is closed. */
  tanggal: optional(date()),
  alasan: text({ required: "Alasan wajib diisi" }),
});

export const LampiranForm = v.object({ lampiran: lampiran() });

export interface Jurnal {
  id: string;
  nomor: string;
  tanggal: PlainDate;
  jenis: JenisJurnal;
  keterangan: string;
  pihak: string | null;
  referensi: string | null;
  cabang_id: string;
  cabang: string;
  kode_cabang: string;
  kategori_biaya_id: string | null;
  kategori: string | null;
  peristiwa_id: string | null;
  total: number;
  membalik_id: string | null;
  /** The number of the journal that reversed it. */
  dibalik_oleh: string | null;
}

export interface Baris {
  id: string;
  jurnal_id: string;
  akun_id: string;
  kode: string;
  nama: string;
  debit: number;
  kredit: number;
  pos: string;
  catatan: string | null;
}

export interface Lampiran {
  jurnal_id: string;
  nama: string;
  url: string;
}
