import { defineChecklistStep, hasRows } from "@nadi/platform/server";
import { SETUP_PATH } from "../paths";

export const satusehatStep = defineChecklistStep({
  label: "Sambungkan SatuSehat",
  hint: "Perlu kode akses dari Kemenkes. Pelayanan dapat dimulai lebih dulu.",
  path: SETUP_PATH,
  order: 70,
  isDone: (ctx) => hasRows(ctx, "satusehat_koneksi"),
});
