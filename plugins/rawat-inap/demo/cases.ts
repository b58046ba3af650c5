import type { KelasRawat } from "@nadi/tagihan/contract";
import type { DietForm } from "../diet/schema";

export const RATES: { kelas: KelasRawat; kamar: number; visite: number }[] = [
  { kelas: "3", kamar: 200_000, visite: 60_000 },
  { kelas: "2", kamar: 300_000, visite: 80_000 },
  { kelas: "1", kamar: 500_000, visite: 110_000 },
  { kelas: "vip", kamar: 900_000, visite: 175_000 },
  { kelas: "intensif", kamar: 1_500_000, visite: 225_000 },
];

export const ROOMS = [
  { bangsal: "Anggrek", nama: "101", kelas: "3", untuk: "L", beds: "A, B, C" },
  { bangsal: "Anggrek", nama: "102", kelas: "3", untuk: "P", beds: "A, B, C" },
  { bangsal: "Anggrek", nama: "103", kelas: "2", beds: "A, B" },
  { bangsal: "Anggrek", nama: "104", kelas: "2", beds: "A, B" },
  { bangsal: "Cempaka", nama: "201", kelas: "1", beds: "A, B" },
  { bangsal: "Cempaka", nama: "202", kelas: "vip", beds: "A" },
  { bangsal: "Cempaka", nama: "203", kelas: "1", beds: "A, B" },
  { bangsal: "ICU", nama: "1", kelas: "intensif", untuk: "campur", beds: "A, B" },
  { bangsal: "Mawar", nama: "301", kelas: "2", untuk: "P", beds: "A, B, C" },
];

/** An invented inpatient. `indikasi` tells the cases apart. */
export interface Case {
  nama: string;
  jenis_kelamin: "L" | "P";
  umur: number;
  indikasi: string;
  kelas: KelasRawat;
  /** Set for a BPJS patient. */
  hak?: KelasRawat;
  no_bpjs?: string;
  /** Days before today. */
  comes: number;
  leaves?: number;
  diet?: Partial<DietForm>;
  worsens?: true;
  mayGo?: true;
  waits?: "reserved" | "plain";
  labour?: "running" | "born";
}

export const CASES: Case[] = [
  {
    nama: "Baso Daeng Rate",
    jenis_kelamin: "L",
    umur: 34,
    indikasi: "Diare akut dengan dehidrasi",
    kelas: "3",
    hak: "3",
    no_bpjs: "0000004000011",
    comes: 3,
    leaves: 1,
  },
  {
    nama: "Rosmiati Tahir",
    jenis_kelamin: "P",
    umur: 41,
    indikasi: "Dispepsia dengan muntah berulang",
    kelas: "2",
    comes: 2,
    leaves: 0,
  },
  {
    nama: "Syamsuddin Lewa",
    jenis_kelamin: "L",
    umur: 67,
    indikasi: "Pneumonia komunitas",
    kelas: "3",
    hak: "3",
    no_bpjs: "0000004000012",
    comes: 2,
    worsens: true,
    diet: { bentuk: "lunak", khusus: ["TKTP"] },
  },
  {
    nama: "Hasniah Mappiare",
    jenis_kelamin: "P",
    umur: 58,
    indikasi: "Ulkus kaki diabetik",
    kelas: "1",
    hak: "2",
    no_bpjs: "0000005000013",
    comes: 2,
    diet: { khusus: ["Diabetes"], kalori: 1700 },
  },
  {
    nama: "Rahmat Sampe",
    jenis_kelamin: "L",
    umur: 23,
    indikasi: "Demam berdarah dengue",
    kelas: "2",
    comes: 3,
    mayGo: true,
  },
  {
    nama: "Nurlaela Basri",
    jenis_kelamin: "P",
    umur: 29,
    indikasi: "Inpartu kala I, anak kedua",
    kelas: "2",
    hak: "2",
    comes: 0,
    labour: "born",
  },
  {
    nama: "Citra Pongtuluran",
    jenis_kelamin: "P",
    umur: 24,
    indikasi: "Inpartu kala I fase aktif",
    kelas: "2",
    comes: 0,
    labour: "running",
  },
  {
    nama: "Darwis Nyampa",
    jenis_kelamin: "L",
    umur: 52,
    indikasi: "Anemia berat, rencana transfusi",
    kelas: "vip",
    comes: 0,
    waits: "reserved",
  },
  {
    nama: "Marwah Saleh",
    jenis_kelamin: "P",
    umur: 36,
    indikasi: "Demam tifoid",
    kelas: "3",
    comes: 0,
    waits: "plain",
  },
];
