import { formatDate, type PlainDate } from "@nadi/platform/format";
import { choice, date, id, optional, text } from "@nadi/platform/schema";
import {
  defineApi,
  defineExport,
  invalid,
  ListQuery,
  paginate,
  rupiahColumn,
  toDataColumns,
  whereContains,
  type Context,
  type Contribution,
  type ListPage,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import * as v from "valibot";
import manifest from "../manifest";
import { BANDS, TABS, type Aged, type Ageing, type OpenItem, type Party } from "./umur";

const Filters = v.object({
  tanggal: optional(date()),
  tab: optional(choice(TABS)),
  pihak_id: optional(id()),
  q: optional(text()),
});

export const AgeingQuery = v.object({ ...ListQuery.entries, ...Filters.entries });

type Filters = v.InferOutput<typeof Filters>;
type AgeingInput = v.InferOutput<typeof AgeingQuery>;

const inBand = (index: number): string =>
  [
    index > 0 && `umur > ${BANDS[index - 1]?.upTo}`,
    index < BANDS.length - 1 && `umur <= ${BANDS[index]?.upTo}`,
  ]
    .filter(Boolean)
    .join(" and ");

const AGED = [
  ...BANDS.map(({ name }, at) => `coalesce(sum(sisa) filter (where ${inBand(at)}), 0)::bigint as ${name}`),
  "coalesce(sum(sisa), 0)::bigint as sisa",
].join(", ");

const dayOf = (ctx: Context, { tanggal }: Filters): PlainDate =>
  tanggal && tanggal < ctx.today() ? tanggal : ctx.today();

/** `source` is SQL for the `OpenItem`s of `:cabangId` at the end of `:tanggal`, without their `umur`. */
function itemsOf(ctx: Context, source: string, filters: Filters): Knex.QueryBuilder {
  const rows = ctx.db.from(
    ctx.db.raw(
      `(select *, :tanggal::date - coalesce(jatuh_tempo, tanggal) as umur from (${source}) open) as items`,
      {
        tanggal: dayOf(ctx, filters),
        cabangId: ctx.cabang.id,
      },
    ),
  );
  if (filters.pihak_id) rows.where({ pihak_id: filters.pihak_id });
  if (filters.q) whereContains(rows, ["pihak", "dokumen"], filters.q);
  return rows;
}

function partiesOf(ctx: Context, items: Knex.QueryBuilder): Knex.QueryBuilder {
  const sums = ctx.db.raw(`pihak_id as id, min(pihak) as pihak, count(*) as dokumen, ${AGED},
    coalesce(sum(sisa) filter (where jenis = 'lama'), 0)::bigint as lama`);
  return ctx.db.from(items.clone().groupBy("pihak_id").select(sums).as("parties")).select("*");
}

const totalsOf = (ctx: Context, items: Knex.QueryBuilder): Promise<Aged> =>
  items.clone().first<Aged>(ctx.db.raw(AGED));

/** The largest or the oldest first, unless another order is asked for. */
function pageOf<Row>(rows: Knex.QueryBuilder, input: AgeingInput, first: string): Promise<ListPage<Row>> {
  const sort = { [first]: first, pihak: "pihak", sisa: "sisa" };
  const isAsked = input.sortBy !== null && input.sortBy in sort;
  return paginate<Row>(rows, isAsked ? input : { ...input, sortBy: first, descending: true }, { sort });
}

export async function loadAgeing(ctx: Context, source: string, input: AgeingInput): Promise<Ageing> {
  const items = itemsOf(ctx, source, input);
  const tanggal = dayOf(ctx, input);
  const tab = input.tab ?? (input.pihak_id ? "dokumen" : "pihak");
  const parties = tab === "pihak" ? await pageOf<Party>(partiesOf(ctx, items), input, "sisa") : null;
  const documents =
    tab === "dokumen" ? await pageOf<OpenItem>(items.clone().select("*"), input, "umur") : null;
  const [party = null] = input.pihak_id ? ((await partiesOf(ctx, items)) as Party[]) : [];
  return {
    tanggal,
    isToday: tanggal === ctx.today(),
    tab,
    totals: await totalsOf(ctx, items),
    party,
    parties: parties?.data ?? [],
    items: documents?.data ?? [],
    total: (parties ?? documents)?.total ?? 0,
  };
}

const PARTY_COLUMNS = toDataColumns({
  pihak: "Pihak",
  ...Object.fromEntries(BANDS.map(({ name, label }) => [name, rupiahColumn(label)])),
  sisa: rupiahColumn("Jumlah"),
});

const ITEM_COLUMNS = toDataColumns({
  pihak: "Pihak",
  dokumen: "Dokumen",
  tanggal: { label: "Tanggal", kind: "date" },
  jatuh_tempo: { label: "Jatuh tempo", kind: "date" },
  umur: { label: "Umur (hari)", kind: "number" },
  sisa: rupiahColumn("Sisa"),
});

/** An ageing screen's API call, at its own path, and its export. */
export function ageingCalls(screen: string, summary: string, source: string): Contribution[] {
  const call = defineApi({
    method: "GET",
    path: screen.slice(1),
    summary,
    access: "keuangan.read",
    input: AgeingQuery,
    async handle(ctx, input) {
      const { tanggal, tab, totals, parties, items, total } = await loadAgeing(ctx, source, input);
      return { data: tab === "pihak" ? parties : items, total, current_page: input.page, tanggal, totals };
    },
  });
  const file = defineExport({
    manifest,
    screen,
    input: Filters,
    async sheet(ctx, filters) {
      const items = itemsOf(ctx, source, filters);
      if (filters.pihak_id && !(await items.clone().first<object | undefined>("id")))
        throw invalid("pihak_id", "Pihak ini tidak memiliki sisa pada tanggal itu.");
      const isByParty = filters.tab !== "dokumen";
      return {
        columns: isByParty ? PARTY_COLUMNS : ITEM_COLUMNS,
        query: isByParty
          ? partiesOf(ctx, items).orderBy(["pihak", "id"])
          : items.clone().select("*").orderBy(["pihak", "tanggal", "id"]),
        summary: async () => ({
          notes: [`${ctx.cabang.nama} · Per ${formatDate(dayOf(ctx, filters))}`],
          totals: await totalsOf(ctx, items),
        }),
      };
    },
  });
  return [call, ...file];
}
