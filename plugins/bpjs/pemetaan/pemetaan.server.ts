import {
  conflict,
  defineRegistry,
  listDocuments,
  notFound,
  type Context,
  type Contribution,
  type Courier,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import { openClient, type Client } from "../client/client.server";
import type { Layanan } from "../client/services";
import { connectedSince } from "../koneksi/koneksi.server";
import { pemetaanSaved } from "./events";
import { searchTermOf, suggest, type Kode } from "./suggest";

interface Definition {
  /** Such as `pcare.poli`. */
  jenis: string;
  label: string;
  layanan: Layanan;
  /** Our rows, as `id` and `nama`. */
  own(ctx: Context): Knex.QueryBuilder;
  /** BPJS's whole list, where it gives one. */
  all?(client: Client): Promise<Kode[]>;
  /** Otherwise its search, which needs three letters. */
  search?(client: Client, term: string): Promise<Kode[]>;
  /** A row can be given the tariff that BPJS pays outside capitation. */
  isClaimable?: boolean;
}

export interface Mapping extends Contribution, Definition {
  find(ctx: Context, lokalId: string | null): Promise<Kode | undefined>;
  /** Every code, by our id. */
  codes(ctx: Context): Promise<Map<string, Kode>>;
  /** Our ids for one of BPJS's codes. */
  idsOf(ctx: Context, kode: string): Promise<string[]>;
}

export interface MappingRow {
  id: string;
  nama: string;
  kode: string | null;
  nama_bpjs: string | null;
  tarif_klaim: number | null;
}

export interface MappingPage extends Awaited<ReturnType<typeof listDocuments<MappingRow>>> {
  jenis: string;
  label: string;
  isClaimable: boolean;
  isConnected: boolean;
}

const mappings = defineRegistry<Definition>("bpjs.mappings");
const SHORTEST_TERM = 3;

/** A list of ours whose rows need BPJS's codes. List it in `definePlugin`, and show it with `MappingTable`. */
export function defineMapping(definition: Definition): Mapping {
  const rows = (ctx: Context): Knex.QueryBuilder =>
    ctx.db("bpjs_pemetaan").where({ jenis: definition.jenis });
  return {
    ...mappings.add(definition),
    ...definition,
    find: async (ctx, lokal_id) => rows(ctx).where({ lokal_id }).first<Kode | undefined>("kode", "nama"),
    async codes(ctx) {
      const found = await rows(ctx).select<(Kode & { lokal_id: string })[]>("lokal_id", "kode", "nama");
      return new Map(found.map(({ lokal_id, ...code }) => [lokal_id, code]));
    },
    idsOf: async (ctx, kode) => rows(ctx).where({ kode }).pluck<string[]>("lokal_id"),
  };
}

/** SQL that joins the code of our row `id`, as `map`. Under row-level security a plain join on a cast cannot use the index. */
export function joinMapping({ jenis }: Definition, id: string): string {
  return `left join lateral (select * from bpjs_pemetaan where jenis = '${jenis}' and lokal_id = ${id}::text offset 0) map on true`;
}

/** Stops a delivery until the row is mapped, which retries it. */
export function mapped(code: Kode | undefined, name: string): Kode {
  if (!code) throw conflict(`${name} belum punya kode BPJS. Minta admin memetakannya di pengaturan BPJS.`);
  return code;
}

function definitionOf(jenis: string): Definition {
  const found = mappings.all().find(({ item }) => item.jenis === jenis);
  if (!found) throw notFound();
  return found.item;
}

function rowsOf(ctx: Context, definition: Definition): Knex.QueryBuilder {
  return ctx.db
    .from(definition.own(ctx).as("own"))
    .joinRaw(joinMapping(definition, "own.id"))
    .select("own.id", "own.nama", "map.kode", "map.nama as nama_bpjs", "map.tarif_klaim");
}

export async function loadMapping(ctx: Context, jenis: string, query: URLSearchParams): Promise<MappingPage> {
  const definition = definitionOf(jenis);
  const list = await listDocuments<MappingRow>(ctx, query, {
    rows: rowsOf(ctx, definition),
    search: ["nama", "kode", "nama_bpjs"],
    tabs: {
      semua: { label: "Semua", order: "nama" },
      belum: { label: "Belum dipetakan", where: "kode is null", order: "nama" },
    },
  });
  const { label, isClaimable = false, layanan } = definition;
  return { ...list, jenis, label, isClaimable, isConnected: Boolean(await connectedSince(ctx, layanan)) };
}

export interface MappingChange {
  id: string;
  /** Null takes the mapping away. */
  kode: string | null;
  nama: string | null;
  tarif_klaim?: number | null;
}

export async function saveMapping(ctx: Context, jenis: string, changes: MappingChange[]): Promise<void> {
  const definition = definitionOf(jenis);
  const known = await ctx.db
    .from(definition.own(ctx).as("own"))
    .whereRaw("id::text = any(?)", [changes.map(({ id }) => id)])
    .pluck<string[]>("id");
  for (const { id: lokal_id, kode, nama, tarif_klaim } of changes) {
    if (!known.includes(lokal_id)) throw notFound();
    if (!kode) await ctx.db("bpjs_pemetaan").where({ jenis, lokal_id }).delete();
    else
      await ctx
        .db("bpjs_pemetaan")
        .insert({
          jenis,
          lokal_id,
          kode,
          nama: nama ?? kode,
          tarif_klaim: (definition.isClaimable && tarif_klaim) || null,
        })
        .onConflict(["klinik_id", "jenis", "lokal_id"])
        .merge();
  }
  ctx.emit(pemetaanSaved, { jenis, ids: known });
}

export async function searchCodes(courier: Courier, jenis: string, typed: string): Promise<Kode[]> {
  const definition = definitionOf(jenis);
  const client = await openClient(courier, definition.layanan);
  if (definition.search) return typed.length < SHORTEST_TERM ? [] : definition.search(client, typed);
  const rows = (await definition.all?.(client)) ?? [];
  return rows.filter(({ kode, nama }) => `${kode} ${nama}`.toLowerCase().includes(typed.toLowerCase()));
}

/** A likely code for each unmapped row of the page that the address asks for. Nothing is saved. */
export async function suggestCodes(
  courier: Courier,
  jenis: string,
  query: URLSearchParams,
): Promise<(Kode & { id: string })[]> {
  const definition = definitionOf(jenis);
  const rows = (await courier.transact((ctx) => loadMapping(ctx, jenis, query))).data.filter(
    ({ kode }) => !kode,
  );
  if (rows.length === 0) return [];
  const client = await openClient(courier, definition.layanan);
  const all = await definition.all?.(client);
  const suggestions = [];
  for (const { id, nama } of rows) {
    const found = suggest(nama, all ?? (await definition.search?.(client, searchTermOf(nama))) ?? []);
    if (found) suggestions.push({ id, ...found });
  }
  return suggestions;
}
