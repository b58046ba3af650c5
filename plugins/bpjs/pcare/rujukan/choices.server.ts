import { getPasien } from "@nadi/pasien/contract.server";
import { choice, date, id, optional, text } from "@nadi/platform/schema";
import { defineOutsideApi, type Courier } from "@nadi/platform/server";
import * as v from "valibot";
import { code, openClient, route } from "../../client/client.server";
import { toPcareDate } from "../../client/dates";
import type { Kode } from "../../pemetaan/suggest";
import { numberOf } from "../../peserta/peserta";
import { checkPeserta } from "../../peserta/peserta.server";
import { rowOf } from "../mappings.server";
import { WITH_SUBSPECIALTY } from "./schema";

export interface Choice extends Kode {
  detail?: string;
}

const word = optional(text({ max: 20 }));
const Query = v.object({
  daftar: choice(["spesialis", "subspesialis", "sarana", "khusus", "tujuan", "club"]),
  spesialis: word,
  subspesialis: word,
  sarana: word,
  khusus: word,
  kelompok: word,
  tanggal: optional(date()),
  pasien_id: optional(id()),
});
type Query = v.InferOutput<typeof Query>;

const Destination = v.object({
  kdppk: code,
  nmppk: code,
  kelas: v.nullish(code),
  jadwal: v.nullish(code),
  kapasitas: v.nullish(code),
});
const Club = v.object({ clubId: code, nama: code });

async function destinationPath(courier: Courier, query: Query): Promise<string> {
  const { khusus, subspesialis, sarana, pasien_id } = query;
  const day = route`tglEstRujuk/${toPcareDate(query.tanggal ?? "")}`;
  if (!khusus) return route`spesialis/rujuk/subspesialis/${subspesialis ?? ""}/sarana/${sarana ?? 0}/` + day;
  const nomor = pasien_id && numberOf(await courier.transact((ctx) => getPasien(ctx, pasien_id)));
  const card = nomor && (await checkPeserta(courier, nomor))?.peserta.no_kartu;
  const specialty = WITH_SUBSPECIALTY.includes(khusus) ? route`subspesialis/${subspesialis ?? ""}/` : "";
  return route`spesialis/rujuk/khusus/${khusus}/` + specialty + route`noKartu/${card ?? ""}/` + day;
}

async function listChoices(courier: Courier, query: Query): Promise<Choice[]> {
  const client = await openClient(courier, "pcare");
  switch (query.daftar) {
    case "spesialis":
      return client.list("spesialis", rowOf("Spesialis"));
    case "subspesialis":
      return client.list(route`spesialis/${query.spesialis ?? ""}/subspesialis`, rowOf("SubSpesialis"));
    case "sarana":
      return client.list("spesialis/sarana", rowOf("Sarana"));
    case "khusus":
      return client.list("spesialis/khusus", rowOf("Khusus"));
    case "club":
      return (await client.list(route`kelompok/club/${query.kelompok ?? ""}`, Club)).map(
        ({ clubId, nama }) => ({ kode: clubId, nama }),
      );
    case "tujuan":
      return (await client.list(await destinationPath(courier, query), Destination)).map((row) => ({
        kode: row.kdppk,
        nama: row.nmppk,
        detail: [row.kelas && `kelas ${row.kelas}`, row.jadwal, row.kapasitas && `kapasitas ${row.kapasitas}`]
          .filter(Boolean)
          .join(", "),
      }));
  }
}

export const choicesApi = defineOutsideApi({
  method: "GET",
  path: "bpjs/pcare/pilihan",
  summary: "Daftar pilihan dari PCare: spesialis, faskes rujukan dan klub",
  access: "bpjs.read",
  input: Query,
  handle: async (gate, query) => ({ data: await listChoices(gate, query) }),
});
