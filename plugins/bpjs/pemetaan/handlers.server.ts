import { list, optional, rupiah, text } from "@nadi/platform/schema";
import { defineOutsideApi, form, wholePage } from "@nadi/platform/server";
import * as v from "valibot";
import { retryEverything } from "../kiriman/outbox.server";
import { saveMapping, searchCodes, suggestCodes } from "./pemetaan.server";

const Change = v.object({
  id: text(),
  kode: optional(text({ max: 40 })),
  nama: optional(text({ max: 300 })),
  tarif_klaim: optional(rupiah()),
});

/** The handler behind `MappingTable`. */
export const mappingForms = {
  map: form(
    v.object({ jenis: text(), rows: list(Change, { min: 1 }) }),
    async (ctx, { jenis, rows }) => {
      await saveMapping(ctx, jenis, rows);
      await retryEverything(ctx);
      return { message: "Pemetaan disimpan." };
    },
    { permission: "bpjs.map" },
  ),
};

export const mappingApi = [
  defineOutsideApi({
    method: "GET",
    path: "bpjs/pemetaan/cari",
    summary: "Cari kode di daftar BPJS",
    access: "bpjs.map",
    input: v.object({ jenis: text(), filter: optional(text()) }),
    async handle(gate, { jenis, filter }) {
      return wholePage(await searchCodes(gate, jenis, filter ?? ""));
    },
  }),
  defineOutsideApi({
    method: "GET",
    path: "bpjs/pemetaan/saran",
    summary: "Saran kode BPJS untuk baris yang belum dipetakan",
    access: "bpjs.map",
    input: v.object({ jenis: text() }),
    handle: async (gate, { jenis }, { query }) => ({ data: await suggestCodes(gate, jenis, query) }),
  }),
];
