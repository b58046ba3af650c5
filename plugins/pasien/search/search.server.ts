import { normalizeText, parseDate } from "@nadi/platform/format";
import {
  DEFAULT_PAGE_SIZE,
  paginate,
  sql,
  type Context,
  type ListPage,
  type ListQuery,
} from "@nadi/platform/server";
import type { Pasien } from "../contract";
import { followMerges, pasienQuery } from "../pasien/query.server";
import { nameWordsOf, numberOf } from "./typed.server";

/** Counting and scanning stop at these, which keeps a search as fast in a million patients as in a thousand. */
const MAX_HITS = 200;
const MAX_SCANNED = 10_000;

export const SORT = {
  created_at: "id",
  id: "id",
  pasien_id: "id",
  nama: "nama",
  no_rm: "no_rm",
  tgl_lahir: "tgl_lahir",
};

interface Hits {
  /** The best first. */
  ids: string[];
  capped: boolean;
}

export interface PasienPage extends ListPage<Pasien> {
  /** There may be more matches than `total`: the search should be narrowed. */
  capped: boolean;
}

async function rarestWord(ctx: Context, words: string[]): Promise<string> {
  if (words.length === 1) return words.join();
  const count = `select ?::text as word, count(*) as hits from (select from pasien_token where token ^@ ? order by token limit ${MAX_HITS}) found`;
  const [rarest] = await sql<{ word: string }>(
    ctx.db,
    `select word from (${words.map(() => count).join(" union all ")}) counts order by hits, length(word) desc limit 1`,
    words.flatMap((word) => [word, word]),
  );
  return rarest?.word ?? "";
}

/** Patients with a name word that starts with each typed word. A name that is exactly what was typed comes first. */
export async function findByName(ctx: Context, typed: string): Promise<Hits> {
  const words = nameWordsOf(typed);
  if (words.length === 0) return { ids: [], capped: false };
  // The last entry scanned is let through, to tell that the scan was cut short.
  const rows = await sql<{ pasien_id: string; is_last: boolean }>(
    ctx.db,
    `select pasien_id, place = :scanned as is_last
       from (select pasien_id, nama_norm, row_number() over (order by token, pasien_id) as place
               from pasien_token where token ^@ :word order by token, pasien_id limit :scanned) entries
      where place = :scanned or ' ' || nama_norm like all (:patterns)
      order by is_last desc, nama_norm = :whole desc, nama_norm ^@ :whole desc, place limit :most`,
    {
      word: await rarestWord(ctx, words),
      scanned: words.length === 1 ? 2 * MAX_HITS : MAX_SCANNED,
      patterns: words.map((word) => `% ${word}%`),
      whole: normalizeText(typed),
      most: MAX_HITS + 1,
    },
  );
  return {
    ids: rows.flatMap(({ pasien_id, is_last }) => (is_last ? [] : [pasien_id])),
    capped: rows.length > MAX_HITS || rows.some(({ is_last }) => is_last),
  };
}

/** By record number, old record number, NIK, card, phone or birth date, in that order. */
async function findByNumber(ctx: Context, typed: string): Promise<string[]> {
  const { digits, isLong, bindings } = numberOf(typed);
  const birth = parseDate(typed);
  const lookups = [
    "select id from pasien where no_rm in (:typed, :upper)",
    digits && "select pasien_id from pasien_token where token = :record",
    "select pasien_id from pasien_alias where no_rm in (:typed, :upper)",
    digits && "select pasien_id from pasien_alias where token = :record",
    isLong && "select id from pasien where nik ^@ :digits order by nik",
    isLong && "select id from pasien where no_bpjs ^@ :digits order by no_bpjs",
    isLong && "select pasien_id from pasien_token where token ^@ :phone order by token",
    birth && "select id from pasien where tgl_lahir = :birth",
  ].filter(Boolean);
  const ranked = lookups.map(
    (lookup, rank) => `select *, ${rank} as rank from (${lookup} limit ${MAX_HITS + 1}) found`,
  );
  const rows = await sql<{ id: string }>(ctx.db, `${ranked.join(" union all ")} order by rank, id`, {
    ...bindings,
    birth,
  });
  return rows.map(({ id }) => id);
}

export async function findPasien(ctx: Context, typed: string): Promise<Hits> {
  const byName = await findByName(ctx, typed);
  const found = await followMerges(ctx, [...(await findByNumber(ctx, typed)), ...byName.ids]);
  return { ids: found.slice(0, MAX_HITS), capped: byName.capped || found.length > MAX_HITS };
}

/** Finds by name words, record number, NIK, card, phone or birth date. Without a filter, the newest come first. */
export async function searchPasien(ctx: Context, list: Partial<ListQuery>): Promise<PasienPage> {
  if (!list.filter) {
    const descending = list.sortBy ? list.descending : true;
    return {
      ...(await paginate<Pasien>(pasienQuery(ctx), { ...list, descending }, { sort: SORT })),
      capped: false,
    };
  }
  const { ids, capped } = await findPasien(ctx, list.filter);
  if (list.sortBy)
    return { ...(await paginate<Pasien>(pasienQuery(ctx).whereIn("id", ids), list, { sort: SORT })), capped };

  const page = list.page ?? 1;
  const size = list.rowsPerPage ?? DEFAULT_PAGE_SIZE;
  const shown = ids.slice((page - 1) * size, page * size);
  const data = await pasienQuery(ctx)
    .whereIn("id", shown)
    .orderByRaw("array_position(?::uuid[], id)", [shown]);
  return { data, total: ids.length, current_page: page, capped };
}
