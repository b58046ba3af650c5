import { pasienPath } from "@nadi/pasien/contract";
import { workspacePath } from "@nadi/rekam-medis/contract";
import { JENIS_KODE } from "./pemetaan/schema";
import { CODING_PATH, KARYAWAN_PATH, MAPPING_PATH, SETUP_PATH } from "./paths";

export const HEADINGS = {
  pasien_nik: "NIK pasien belum diisi",
  pasien_asing: "Pasien tidak ditemukan di SatuSehat; periksa NIK-nya",
  nakes_nik: "NIK tenaga kesehatan belum diisi",
  nakes_asing: "Tenaga kesehatan tidak ditemukan di SatuSehat",
  dokter: "Pemeriksanya belum terdaftar sebagai karyawan",
  catatan: "Catatan dokter belum ditandatangani",
  diagnosa: "Diagnosis belum berkode ICD-10",
  obat: "Obat belum berkode",
  obat_produk: "Obat belum berkode produk aktual",
  lab: "Tes lab belum berkode",
  spesimen: "Spesimen belum berkode",
  radiologi: "Pemeriksaan radiologi belum berkode",
  tindakan: "Tindakan belum berkode",
  ditolak: "Ditolak SatuSehat",
  sambungan: "Sambungan",
};

export type JenisKendala = keyof typeof HEADINGS;

/** Why something was not sent. `sasaran` is the row to mend, and `nama` its name or the service's own words. */
export interface Kendala {
  jenis: JenisKendala;
  sasaran: string;
  nama: string;
}

export interface Explained {
  text: string;
  fix?: { label: string; to: string };
}

/** These are mended one visit at a time, so the report gathers each kind under one heading. */
export const PER_VISIT: JenisKendala[] = ["pasien_nik", "pasien_asing", "catatan", "diagnosa"];

const withWords = (path: string, params: Record<string, string>): string =>
  `${path}?${new URLSearchParams(params).toString()}`;

export function explain({ jenis, sasaran, nama }: Kendala): Explained {
  if (PER_VISIT.includes(jenis) && !sasaran) return { text: HEADINGS[jenis] };
  const staff = { label: "Buka karyawan", to: withWords(KARYAWAN_PATH, { filter: nama }) };
  const mapping = (status: string): Explained["fix"] => ({
    label: "Petakan",
    to: withWords(MAPPING_PATH, { status, q: nama }),
  });
  switch (jenis) {
    case "pasien_nik":
    case "pasien_asing":
      return {
        text: HEADINGS[jenis],
        fix: { label: "Buka pasien", to: pasienPath(sasaran) },
      };
    case "catatan":
      return { text: HEADINGS[jenis], fix: { label: "Buka catatan", to: workspacePath(sasaran) } };
    case "diagnosa":
      return {
        text: HEADINGS[jenis],
        fix: { label: "Beri kode", to: withWords(CODING_PATH, { kunjungan: sasaran }) },
      };
    case "nakes_nik":
      return { text: `NIK ${nama} belum diisi`, fix: staff };
    case "nakes_asing":
      return { text: `${nama} tidak ditemukan di SatuSehat; periksa NIK-nya`, fix: staff };
    case "dokter":
      return {
        text: HEADINGS[jenis],
        fix: { label: staff.label, to: KARYAWAN_PATH },
      };
    case "obat_produk":
      return { text: `Penyerahan ${nama} memerlukan kode KFA produk aktual (93…)`, fix: mapping("obat") };
    case "ditolak":
      return { text: `SatuSehat menolak ${nama}` };
    case "sambungan":
      return { text: nama, fix: { label: "Buka pengaturan", to: SETUP_PATH } };
    default:
      return { text: `${nama} belum punya kode ${JENIS_KODE[jenis].sistem}`, fix: mapping(jenis) };
  }
}
