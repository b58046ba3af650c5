/** What a new clinic can start with. docs/operator.md says how a preset is applied. */
export interface Preset {
  id: string;
  nama: string;
  description: string;
  /** What they require is added. Ids that this build lacks are ignored. */
  plugins: string[];
  /** Names by code, beside the standard roles. The manifests give each code its permissions. */
  roles: Record<string, string>;
  /** By plugin id. Each plugin reads its own part, with the schema in its `preset.server.ts`. */
  parts: Record<string, unknown>;
}

const FRONT_DESK = ["master", "pasien", "kunjungan", "antrean", "tagihan", "kasir", "keuangan"];
const OUTPATIENT = [...FRONT_DESK, "rekam-medis", "inventori", "farmasi", "bpjs", "satusehat"];

const poli = (kode: string, nama: string, jenis: string): object => ({ kode, nama, jenis });
const PRIMARY_POLI = [
  poli("A", "Poli Umum", "umum"),
  poli("B", "Poli Gigi", "gigi"),
  poli("C", "Poli KIA", "kia"),
];

const CARE_ROLES = { bidan: "Bidan", "dokter-gigi": "Dokter Gigi", "perekam-medis": "Perekam Medis" };

export const presets: Preset[] = [
  {
    id: "klinik-pratama",
    nama: "Klinik pratama",
    description: "Poli umum, gigi dan KIA, dengan tarif umum dan daftar obat generik.",
    plugins: [...OUTPATIENT, "lis", "ilp", "odontogram"],
    roles: CARE_ROLES,
    parts: {
      master: { poli: PRIMARY_POLI, tarif: "all" },
      inventori: { obat: true },
      lis: { katalog: true },
    },
  },
  {
    id: "rumah-sakit",
    nama: "Rumah sakit",
    description:
      "Poli spesialis, IGD, rawat inap, kamar operasi dan radiologi, dengan tarif umum dan obat generik.",
    plugins: [
      ...OUTPATIENT,
      "lis",
      "odontogram",
      "radiologi",
      "ugd",
      "rawat-inap",
      "operasi",
      "invoice",
      "hrd",
    ],
    roles: { ...CARE_ROLES, casemix: "Casemix", radiografer: "Radiografer" },
    parts: {
      master: {
        poli: [
          ...PRIMARY_POLI,
          poli("D", "Poli Penyakit Dalam", "spesialis"),
          poli("E", "Poli Anak", "spesialis"),
          poli("F", "Poli Bedah", "spesialis"),
          poli("G", "Poli Kandungan", "spesialis"),
        ],
        tarif: "hospital",
      },
      inventori: { obat: true },
      lis: { katalog: true },
      radiologi: { katalog: true },
    },
  },
  {
    id: "laboratorium",
    nama: "Laboratorium",
    description: "Pendaftaran, antrean dan kasir dengan katalog pemeriksaan, tanpa farmasi.",
    plugins: [...FRONT_DESK, "lis", "invoice"],
    roles: {},
    parts: {
      master: {
        poli: [poli("L", "Laboratorium", "penunjang")],
        tarif: ["EKG"],
      },
      lis: { katalog: true },
    },
  },
  {
    id: "klinik-gigi",
    nama: "Klinik gigi",
    description: "Poli gigi dengan tarif perawatan gigi dan daftar obat generik.",
    plugins: [...OUTPATIENT, "odontogram"],
    roles: { "dokter-gigi": "Dokter Gigi" },
    parts: {
      master: {
        poli: [poli("G", "Poli Gigi", "gigi")],
        tarif: [
          "Konsultasi dokter gigi",
          "Cabut gigi tetap",
          "Tambal gigi komposit",
          "Pembersihan karang gigi",
          "Insisi abses",
          "Angkat jahitan",
        ],
      },
      inventori: { obat: true },
    },
  },
];
