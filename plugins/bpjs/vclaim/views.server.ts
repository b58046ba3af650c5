import { route } from "../client/client.server";
import type { View } from "./view.server";

const CODES = { Kode: "kode", Nama: "nama" };
const VISIT = {
  "No. SEP": "noSep",
  "Tanggal SEP": "tglSep",
  Pulang: "tglPlgSep",
  Poli: "poli",
  Diagnosis: "diagnosa",
  Rujukan: "noRujukan",
};

const whole = (title: string, name: string): View => ({
  title,
  filters: [],
  path: () => `referensi/${name}`,
  columns: CODES,
});
const searched = (title: string, name: string, key: string): View => ({
  title,
  key,
  filters: ["q"],
  path: ({ q }) => route`referensi/${name}/${q}`,
  columns: CODES,
});

/** VClaim's reference and monitoring screens, by the last segment of their address. */
export const VIEWS = {
  diagnosa: searched("Referensi Diagnosa", "diagnosa", "diagnosa"),
  poli: searched("Referensi Poli", "poli", "poli"),
  dokter: searched("Referensi Dokter", "dokter", "list"),
  kamar: whole("Referensi Kamar", "ruangrawat"),
  "kelas-rawat": whole("Referensi Kelas Rawat", "kelasrawat"),
  spesialistik: whole("Referensi Spesialistik", "spesialistik"),
  "cara-keluar": whole("Referensi Cara Keluar", "carakeluar"),
  "pasca-pulang": whole("Referensi Pasca Pulang", "pascapulang"),
  klaim: {
    title: "Monitoring Klaim",
    day: "tanggal pulang",
    key: "klaim",
    filters: ["tanggal", "jenis", "status"],
    path: ({ tanggal, jenis, status }) =>
      route`Monitoring/Klaim/Tanggal/${tanggal}/JnsPelayanan/${jenis}/Status/${status}`,
    columns: {
      "No. SEP": "noSEP",
      Peserta: "peserta.nama",
      "No. FPK": "noFPK",
      "INA-CBG": "Inacbg.kode",
      Status: "status",
    },
    amounts: { "Tarif RS": "biaya.byTarifRS", Diajukan: "biaya.byPengajuan", Disetujui: "biaya.bySetujui" },
  },
  kunjungan: {
    title: "Monitoring Kunjungan",
    day: "tanggal SEP",
    key: "sep",
    filters: ["tanggal", "jenis"],
    path: ({ tanggal, jenis }) => route`Monitoring/Kunjungan/Tanggal/${tanggal}/JnsPelayanan/${jenis}`,
    columns: { Peserta: "nama", "No. kartu": "noKartu", ...VISIT },
  },
  "histori-pelayanan-peserta": {
    title: "Histori Pelayanan Peserta",
    key: "histori",
    filters: ["kartu", "periode"],
    path: ({ kartu, from, to }) =>
      route`monitoring/HistoriPelayanan/NoKartu/${kartu}/tglMulai/${from}/tglAkhir/${to}`,
    columns: { Peserta: "namaPeserta", Faskes: "ppkPelayanan", ...VISIT },
  },
  "klaim-jasa-raharja": {
    title: "Klaim Jasa Raharja",
    key: "jaminan",
    filters: ["periode", "jenis"],
    path: ({ jenis, from, to }) =>
      route`monitoring/JasaRaharja/JnsPelayanan/${jenis}/tglMulai/${from}/tglAkhir/${to}`,
    columns: {
      "No. SEP": "sep.noSEP",
      Peserta: "sep.peserta.nama",
      Kejadian: "jasaRaharja.tglKejadian",
      "No. register": "jasaRaharja.noRegister",
      Status: "jasaRaharja.ketStatusDijamin",
    },
    amounts: {
      Plafon: "jasaRaharja.plafon",
      Dijamin: "jasaRaharja.biayaDijamin",
      Dibayar: "jasaRaharja.jmlDibayar",
    },
  },
  "finger-print": {
    title: "Monitoring Sidik Jari",
    filters: ["tanggal"],
    path: ({ tanggal }) => route`SEP/FingerPrint/List/Peserta/TglPelayanan/${tanggal}`,
    columns: { "No. kartu": "noKartu", "No. SEP": "noSEP" },
  },
} satisfies Record<string, View>;
