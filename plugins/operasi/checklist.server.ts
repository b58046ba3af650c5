import { defineChecklistStep, hasRows } from "@nadi/platform/server";
import { KAMAR_PATH } from "./paths";

export const operasiStep = defineChecklistStep({
  label: "Siapkan kamar operasi",
  hint: "Isi kamarnya, tarif operasi di Tarif Tindakan, lalu paketnya. Dokter memilih dari paket itu.",
  path: KAMAR_PATH,
  order: 46,
  isDone: async (ctx) => (await hasRows(ctx, "operasi_kamar")) && hasRows(ctx, "operasi_paket"),
});
