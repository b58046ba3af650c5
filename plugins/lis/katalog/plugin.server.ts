import { defineListExport, definePresetPart, explainConstraint } from "@nadi/platform/server";
import * as v from "valibot";
import manifest from "../manifest";
import { KATALOG_PATH } from "../paths";
import { panelList } from "./lists.server";
import { installStarter } from "./starter.server";
import { tesList } from "./tes.server";

const harga = { label: "Harga", kind: "rupiah" } as const;

export const katalogParts = [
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
];
