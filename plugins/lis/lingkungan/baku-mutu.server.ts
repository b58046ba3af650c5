import { defineListExport, defineMasterList, defineSetUp, RecordModel } from "@nadi/platform/server";
import manifest from "../manifest";
import { BakuMutuForm, MATRIKS, type BakuMutu, type Parameter } from "./schema";

class BakuMutuModel extends RecordModel {
  static override tableName = "lab_baku_mutu";
  static override jsonAttributes = ["parameter"];

  nama!: string;
  matriks!: string;
  peraturan!: string;
  harga!: number;
  parameter!: Parameter[];
  aktif!: boolean;
}

export const bakuMutuList = defineMasterList({
  noun: "Baku mutu",
  model: BakuMutuModel,
  schema: BakuMutuForm,
  query: (ctx) =>
    ctx
      .db("lab_baku_mutu")
      .select<BakuMutu[]>("id", "version", "aktif", "nama", "matriks", "peraturan", "harga", "parameter"),
  search: ["nama", "peraturan"],
  sort: { nama: "nama" },
});

export const bakuMutuExport = defineListExport(bakuMutuList, {
  manifest,
  screen: "/admin/master/lingkungan",
  columns: {
    nama: "Jenis sampel",
    matriks: { label: "Matriks", labels: MATRIKS },
    peraturan: "Peraturan",
    harga: { label: "Harga", kind: "rupiah" },
  },
});

const parameters = (...rows: [nama: string, satuan: string | null, batas: string][]): Parameter[] =>
  rows.map(([nama, satuan, batas]) => ({ nama, satuan, batas, metode: null }));

/** A start only: the lab checks each limit against the regulation in force. */
const STARTER = [
  {
    nama: "Air minum",
    matriks: "air",
    peraturan: "Permenkes 2/2023",
    harga: 350_000,
    parameter: parameters(
      ["E. coli", "CFU/100 mL", "0"],
      ["Total koliform", "CFU/100 mL", "0"],
      ["Bau", null, "Tidak berbau"],
      ["Kekeruhan", "NTU", "<3"],
      ["TDS", "mg/L", "<300"],
      ["pH", null, "6,5-8,5"],
      ["Besi (Fe)", "mg/L", "0,2"],
      ["Mangan (Mn)", "mg/L", "0,1"],
      ["Nitrat", "mg/L", "20"],
      ["Nitrit", "mg/L", "3"],
    ),
  },
  {
    nama: "Air limbah domestik",
    matriks: "limbah",
    peraturan: "Permen LHK 68/2016",
    harga: 500_000,
    parameter: parameters(
      ["pH", null, "6-9"],
      ["BOD", "mg/L", "30"],
      ["COD", "mg/L", "100"],
      ["TSS", "mg/L", "30"],
      ["Minyak dan lemak", "mg/L", "5"],
      ["Amonia", "mg/L", "10"],
      ["Total koliform", "per 100 mL", "3000"],
    ),
  },
] as const;

export const starterBakuMutu = defineSetUp(async (ctx) => {
  if (await ctx.db("lab_baku_mutu").first<unknown>("id")) return;
  await BakuMutuModel.query(ctx.db).insert([...STARTER]);
});
