import type { NewObservasi } from "@nadi/rekam-medis/contract.server";
import type { Arrival } from "./kedatangan/arrival.server";

export type Readings = Omit<NewObservasi, "kunjungan_id">;

export interface DemoCase {
  /** Minutes before the end of the day's data. */
  ago: number;
  arrival: Arrival;
  readings?: Readings;
  /** What the doctor wrote. Without it the patient still waits. */
  seen?: { penilaian: string; instruksi: string };
  outcome?: { jenis: "pulang" | "rawat"; kode: string };
}

const person = (nama: string, jenis_kelamin: "L" | "P", tgl_lahir: string): Arrival => ({
  identitas: "baru",
  force: true,
  nama,
  jenis_kelamin,
  tgl_lahir,
});

const STABLE: Readings = {
  napas: "18",
  spo2: "98",
  oksigen: "udara",
  sistolik: "122",
  diastolik: "78",
  nadi: "84",
  suhu: "36.8",
  kesadaran: "A",
};

export const CASES: DemoCase[] = [
  {
    ago: 200,
    arrival: {
      ...person("Wahyu Nugraha", "L", "1994-03-08"),
      kategori: "4",
      keluhan: "Diare lima kali sejak malam",
      kasus: "non_trauma",
      cara_datang: "sendiri",
    },
    readings: STABLE,
    seen: { penilaian: "Gastroenteritis akut tanpa dehidrasi", instruksi: "Oralit, observasi satu jam" },
    outcome: { jenis: "pulang", kode: "A09.9" },
  },
  {
    ago: 150,
    arrival: {
      ...person("Sumiati", "P", "1955-08-21"),
      kategori: "2",
      keluhan: "Sesak dan demam tiga hari",
      kasus: "non_trauma",
      cara_datang: "ambulans",
      tempat: "Observasi 2",
    },
    readings: {
      ...STABLE,
      napas: "24",
      spo2: "93",
      oksigen: "oksigen",
      oksigen_lpm: "3",
      nadi: "108",
      suhu: "38.6",
    },
    seen: { penilaian: "Pneumonia komunitas", instruksi: "Oksigen 3 L/menit, foto toraks, darah lengkap" },
    outcome: { jenis: "rawat", kode: "J18.9" },
  },
  {
    ago: 55,
    arrival: {
      identitas: "tanpa",
      jenis_kelamin: "L",
      umur: 30,
      kategori: "1",
      keluhan: "Tidak sadar sesudah jatuh dari motor",
      kasus: "kll",
      cara_datang: "polisi",
      tempat: "Resusitasi 1",
    },
    readings: {
      ...STABLE,
      napas: "22",
      oksigen: "oksigen",
      oksigen_lpm: "10",
      sistolik: "98",
      diastolik: "60",
      nadi: "118",
      kesadaran: "V",
      gcs_e: 3,
      gcs_v: 4,
      gcs_m: 5,
    },
    seen: {
      penilaian: "Cedera kepala sedang",
      instruksi: "Pasang kolar, dua jalur infus, GCS tiap 15 menit",
    },
  },
  {
    ago: 38,
    arrival: {
      ...person("Nabila Azzahra", "P", "2020-06-02"),
      kategori: "3",
      keluhan: "Demam tinggi dan muntah",
      kasus: "non_trauma",
      cara_datang: "sendiri",
      tempat: "Anak 1",
    },
    readings: { napas: "28", nadi: "128", suhu: "39.2", spo2: "98", kesadaran: "A" },
  },
  {
    ago: 21,
    arrival: {
      ...person("Rudi Hartanto", "L", "1988-11-30"),
      kategori: "4",
      keluhan: "Luka sayat di telapak tangan",
      kasus: "kerja",
      cara_datang: "sendiri",
    },
    readings: STABLE,
  },
  {
    ago: 3,
    arrival: {
      ...person("Lestari Handayani", "P", "1979-02-14"),
      keluhan: "Nyeri ulu hati",
      cara_datang: "umum",
    },
  },
];
