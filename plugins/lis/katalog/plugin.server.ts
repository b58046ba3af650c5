import { defineListExport, definePresetPart, explainConstraint } from "@nadi/platform/server";
import * as v from "valibot";
import manifest from "../manifest";
import { KATALOG_PATH } from "../paths";
import { kategoriList, panelList, spesimenList } from "./lists.server";
import { installStarter } from "./starter.server";
import { labTarif } from "./tarif.server";
import { tesList } from "./tes.server";

const harga = { label: "Harga", kind: "rupiah" } as const;

export const katalogParts = [
  labTarif,
  ...["lab_tes", "lab_panel"].flatMap((table) => [
    explainConstraint(`${table}_kode`, "Kode ini sudah dipakai.", "kode"),
    explainConstraint(`${table}_tarif`, "Nama ini sudah dipakai.", "nama"),
  ]),
  ...["lab_tes", "lab_panel", "lab_spesimen", "lab_kategori"].map((table) =>
    explainConstraint(`${table}_nama`, "Nama ini sudah dipakai.", "nama"),
  ),
  definePresetPart(v.object({ katalog: v.literal(true) }), async (ctx) => ({
    "pemeriksaan laboratorium": await installStarter(ctx),
  })),
  ...defineListExport(tesList, {
    manifest,
    screen: KATALOG_PATH,
    columns: {
      kode: "Kode",
      nama: "Pemeriksaan",
      kategori: "Kategori",
      spesimen: "Spesimen",
      satuan: "Satuan",
      loinc: "LOINC",
      harga,
    },
  }),
  ...defineListExport(panelList, {
    manifest,
    screen: `${KATALOG_PATH}/panel`,
    columns: { kode: "Kode", nama: "Panel", isi: "Isi", harga },
  }),
  ...defineListExport(spesimenList, {
    manifest,
    screen: `${KATALOG_PATH}/spesimen`,
    columns: { nama: "Spesimen", tabung: "Tabung", snomed: "SNOMED CT" },
  }),
  ...defineListExport(kategoriList, {
    manifest,
    screen: `${KATALOG_PATH}/kategori`,
    columns: { nama: "Kategori", urutan: { label: "Urutan cetak", kind: "number" } },
  }),
];
