import { choice, optional, text } from "@nadi/platform/schema";
import { defineOutsideApi, wholePage } from "@nadi/platform/server";
import * as v from "valibot";
import { openClient, route, type Client } from "../client/client.server";
import type { Kode } from "../pemetaan/suggest";
import { KodeRow } from "./mappings.server";

const LISTS = {
  poli: (client, term) => client.list(route`referensi/poli/${term}`, KodeRow, "poli"),
  async faskes(client, term) {
    const levels = await Promise.all(
      [2, 1].map((level) => client.list(route`referensi/faskes/${term}/${level}`, KodeRow, "faskes")),
    );
    return [...new Map(levels.flat().map((row) => [row.kode, row])).values()];
  },
  propinsi: (client) => client.list("referensi/propinsi", KodeRow),
  kabupaten: (client, within) => client.list(route`referensi/kabupaten/propinsi/${within}`, KodeRow),
  kecamatan: (client, within) => client.list(route`referensi/kecamatan/kabupaten/${within}`, KodeRow),
} satisfies Record<string, (client: Client, term: string) => Promise<Kode[]>>;

export const referenceApi = defineOutsideApi({
  method: "GET",
  path: "bpjs/vclaim/referensi",
  summary: "Cari poli, faskes atau wilayah di VClaim",
  access: "bpjs.sep",
  input: v.object({ jenis: choice(Object.keys(LISTS) as (keyof typeof LISTS)[]), filter: optional(text()) }),
  async handle(gate, { jenis, filter }) {
    return wholePage(filter ? await LISTS[jenis](await openClient(gate, "vclaim"), filter) : []);
  },
});
