import { date, flag, id, optional } from "@nadi/platform/schema";
import {
  defineApi,
  ListQuery,
  orNotFound,
  paginate,
  whereContains,
  wholePage,
  type Context,
  type Contribution,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import * as v from "valibot";
import type { Dokter, Faskes, Karyawan, Penjamin, Poli, Tarif, Zat } from "./contract";
import { dokterQuery } from "./dokter/dokter.server";
import { faskesQuery } from "./faskes/faskes.server";
import { listPraktik } from "./jadwal/jadwal.server";
import { karyawanQuery } from "./karyawan/karyawan.server";
import { penjaminQuery } from "./penjamin/penjamin.server";
import { poliQuery } from "./poli/poli.server";
import { findOrderedTarif } from "./tarif/ordered.server";
import { tarifQuery } from "./tarif/tarif.server";
import { zatQuery } from "./zat/zat.server";

interface Lookup<Row> {
  /** The path, and the stem of the API's own names `<noun>_id` and `<noun>_nm`. */
  noun: string;
  query(ctx: Context): Knex.QueryBuilder;
  /** What the list offers. A row asked for by id is given whether or not it matches. */
  offered?(ctx: Context): object;
  search?: string[];
  extraFields?(row: Row): object;
  /** The ids that the list leaves out when it is asked with `langsung`. */
  indirect?(ctx: Context): Promise<string[]>;
}

const LookupQuery = v.object({ ...ListQuery.entries, langsung: flag() });

/** The list and the single record that a picker asks for. */
function lookupApi<Row extends { id: string; nama: string }>(lookup: Lookup<Row>): Contribution[] {
  const { noun, search = ["nama"] } = lookup;
  const rows = (ctx: Context): Knex.QueryBuilder => ctx.db.from(lookup.query(ctx).as("rows"));
  const toApi = (row: Row): object => ({
    [`${noun}_id`]: row.id,
    [`${noun}_nm`]: row.nama,
    ...row,
    ...lookup.extraFields?.(row),
  });
  const sort = { id: "id", nama: "nama", [`${noun}_id`]: "id", [`${noun}_nm`]: "nama" };
  return [
    defineApi({
      method: "GET",
      path: noun,
      summary: `Daftar ${noun}`,
      access: "master.read",
      input: lookup.indirect ? LookupQuery : ListQuery,
      async handle(ctx, list) {
        const offered = rows(ctx).where(lookup.offered?.(ctx) ?? {});
        if (lookup.indirect && "langsung" in list && list.langsung)
          offered.whereNotIn("id", await lookup.indirect(ctx));
        const page = await paginate<Row>(offered, list, { search, sort });
        return { ...page, data: page.data.map(toApi) };
      },
    }),
    defineApi({
      method: "GET",
      path: `${noun}/:id`,
      summary: `Satu ${noun}`,
      access: "master.read",
      async handle(ctx, _input, { id }) {
        return { data: toApi(await orNotFound<Row>(rows(ctx).where({ id: id("id") }))) };
      },
    }),
  ];
}

const active = (): object => ({ aktif: true });

function tarifFields(row: Tarif): object {
  return { tarif_sell: row.harga, tarif_bhp: row.bhp, tarif_active: row.aktif };
}

/** Unpaged: its callers keep the whole list, and fetch it again when it changes. */
const searchTarif = defineApi({
  method: "POST",
  path: "admin/master/tarif",
  summary: "Cari tarif",
  access: "master.read",
  input: v.object({ q: ListQuery.entries.filter, tarif_active: optional(flag()) }),
  async handle(ctx, { q, tarif_active }) {
    const query = tarifQuery(ctx).where(tarif_active === null ? {} : { aktif: tarif_active });
    if (q) whereContains(query, ["nama"], q);
    const rows = await query.orderBy("nama");
    return wholePage(
      rows.map((row) => ({ tarif_id: row.id, tarif_nm: row.nama, ...row, ...tarifFields(row) })),
    );
  },
});

const praktikOfDay = defineApi({
  method: "GET",
  path: "jadwal-dokter",
  summary: "Jadwal praktik pada satu hari",
  access: "master.read",
  input: v.object({ tanggal: optional(date()), dokter_id: optional(id()), poli_id: optional(id()) }),
  async handle(ctx, { tanggal, dokter_id, poli_id }) {
    const day = tanggal ?? ctx.today();
    return { data: await listPraktik(ctx, { from: day, to: day, dokterId: dokter_id, poliId: poli_id }) };
  },
});

export const masterApi = [
  praktikOfDay,
  searchTarif,
  lookupApi<Poli>({
    noun: "poli",
    query: poliQuery,
    offered: (ctx) => ({ aktif: true, cabang_id: ctx.cabang.id }),
  }),
  lookupApi<Dokter>({ noun: "dokter", query: dokterQuery, offered: active }),
  lookupApi<Karyawan>({
    noun: "karyawan",
    query: karyawanQuery,
    offered: active,
    search: ["nama", "profesi"],
  }),
  lookupApi<Faskes>({ noun: "faskes", query: faskesQuery, offered: active, search: ["nama", "kode"] }),
  lookupApi<Penjamin>({
    noun: "penjamin",
    query: penjaminQuery,
    offered: active,
    extraFields: (row) => ({
      penjamin_obat: Number(row.tambahan_obat),
      penjamin_tindakan: Number(row.tambahan_tindakan),
    }),
  }),
  lookupApi<Tarif>({
    noun: "tarif",
    query: tarifQuery,
    offered: active,
    extraFields: tarifFields,
    indirect: async (ctx) => [...(await findOrderedTarif(ctx)).keys()],
  }),
  lookupApi<Zat>({ noun: "zat", query: zatQuery, search: ["nama", "alias", "golongan"] }),
].flat();
