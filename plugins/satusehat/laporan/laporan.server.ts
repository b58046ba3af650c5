import type { PlainDate } from "@nadi/platform/format";
import {
  defineExport,
  deliverySql,
  pageOf,
  periodOf,
  sql,
  toDataColumns,
  whereContains,
  type Context,
} from "@nadi/platform/server";
import { RESTRICTED_TEXT, unlessRestricted } from "@nadi/rekam-medis/contract.server";
import type { Knex } from "knex";
import { IS_DUE } from "../facts/due";
import { explain, HEADINGS, PER_VISIT, type Explained, type Kendala } from "../kendala";
import { bulkSend, markVisits } from "../kirim/mark.server";
import { outbox } from "../kirim/outbox.server";
import { findKoneksi, getActiveKoneksi } from "../koneksi/koneksi.server";
import manifest from "../manifest";
import { REPORT_PATH } from "../paths";
import { ReportQuery, STATES, type State } from "./status";

export interface VisitRow {
  id: string;
  tanggal: PlainDate;
  no_rm: string;
  nama: string;
  poli_nama: string;
  status: State;
  jumlah: number;
  kendala: Kendala[];
  /** Why the last try failed, while it waits for the next. */
  gangguan: string | null;
  remote_id: string | null;
}

export interface Cause extends Explained {
  id: string;
  kunjungan: number;
}

type Filters = Partial<ReportQuery>;

/** SQL for the key that a cause `c` is grouped by. */
const CAUSE_KEY = `case when c ->> 'jenis' in ('${PER_VISIT.join("', '")}') then c ->> 'jenis' else md5(c::text) end`;

/** The period's visits that are due, or that were sent and taken back. */
async function periodRows(ctx: Context, filters: Filters): Promise<{ rows: Knex.Raw }> {
  const { from, to } = periodOf(ctx, filters);
  const rows = ctx.db.raw(
    `(select k.id, k.tanggal, k.waktu, k.poli_nama, :no_rm as no_rm, :nama as nama, coalesce(s.jumlah, 0) as jumlah,
             case when o.status = 'pending' then 'pending' when o.status = 'stuck' then 'held'
                  else coalesce(s.status, 'unsent') end as status,
             case when o.status = 'pending' then '[]' when o.status = 'stuck'
                  then jsonb_build_array(jsonb_build_object('jenis', 'sambungan', 'sasaran', '', 'nama', o.message))
                  else coalesce(s.kendala, '[]') end as kendala,
             case when o.status = 'pending' and o.attempts > 0 then o.message end as gangguan,
             (select remote_id from satusehat_kiriman where tujuan = :tujuan and ref = 'Encounter/' || k.id) as remote_id
        from kunjungan_ringkas k
        left join lateral (select * from satusehat_kunjungan where kunjungan_id = k.id and tujuan = :tujuan limit 1) s on true
        left join lateral ${deliverySql(outbox.name, "k")} o on true
       where k.cabang_id = :cabang and k.tanggal between :from and :to and (s.id is not null or ${IS_DUE})) as visit`,
    {
      from,
      to,
      cabang: ctx.cabang.id,
      tujuan: (await findKoneksi(ctx))?.tujuan ?? "",
      no_rm: unlessRestricted(ctx, "k.no_rm"),
      nama: unlessRestricted(ctx, "k.nama"),
    },
  );
  // Wrapped, since awaiting a query would run it.
  return { rows };
}

function narrowed(ctx: Context, rows: Knex.Raw, { status, sebab, q }: Filters): Knex.QueryBuilder {
  const query = ctx.db.from(rows);
  if (status && status in STATES) query.where({ status });
  if (sebab)
    query.whereRaw(`exists (select from jsonb_array_elements(kendala) c where ${CAUSE_KEY} = ?)`, [sebab]);
  if (q) whereContains(query, ["nama", "no_rm"], q);
  return query;
}

async function listCauses(ctx: Context, rows: Knex.Raw): Promise<Cause[]> {
  const groups = await sql<{ id: string; kunjungan: number; contoh: Kendala }>(
    ctx.db,
    `select ${CAUSE_KEY} as id, count(distinct visit.id) as kunjungan, min(c::text)::jsonb as contoh
       from ?, jsonb_array_elements(kendala) c group by 1 order by 2 desc, 3`,
    [rows],
  );
  return groups.map(({ id, kunjungan, contoh }) => {
    const isGathered = PER_VISIT.includes(contoh.jenis);
    return { id, kunjungan, ...(isGathered ? { text: HEADINGS[contoh.jenis] } : explain(contoh)) };
  });
}

/** A link to the patient or the note would tell who the unnamed row is. */
function withoutRestrictedTargets(row: VisitRow): VisitRow {
  if (row.no_rm !== RESTRICTED_TEXT) return row;
  const kendala = row.kendala.map((each) =>
    PER_VISIT.includes(each.jenis) ? { ...each, sasaran: "", nama: "" } : each,
  );
  return { ...row, kendala };
}

export interface ReportData {
  period: { from: PlainDate; to: PlainDate };
  counts: Record<State, number>;
  /** Without those that were taken back. */
  due: number;
  /** Whole percents sent in full, rounded down so that 100 means all. */
  share: number | null;
  gangguan: string | null;
  causes: Cause[];
  data: VisitRow[];
  total: number;
}

export async function loadReport(
  ctx: Context,
  filters: Filters & { page?: number | null },
): Promise<ReportData> {
  const { from, to } = periodOf(ctx, filters);
  const { rows } = await periodRows(ctx, filters);
  const tally = await sql<{ status: State; n: number; has_causes: boolean; gangguan: string | null }>(
    ctx.db,
    "select status, count(*) as n, bool_or(kendala <> '[]') as has_causes, max(gangguan) as gangguan from ? group by 1",
    [rows],
  );
  const counts = { held: 0, partial: 0, pending: 0, unsent: 0, sent: 0, withdrawn: 0 };
  for (const { status, n } of tally) counts[status] = n;
  const due = tally.reduce((sum, { n }) => sum + n, 0) - counts.withdrawn;
  const isNarrowed = Boolean(filters.status ?? filters.sebab ?? filters.q);
  // By the day first, so that only the page's days are read.
  const page = await pageOf<VisitRow>(
    narrowed(ctx, rows, filters).select("*").orderByRaw("tanggal desc, waktu desc, id desc"),
    { page: filters.page },
    isNarrowed ? undefined : due + counts.withdrawn,
  );
  return {
    ...page,
    data: page.data.map(withoutRestrictedTargets),
    period: { from, to },
    counts,
    due,
    share: due > 0 ? Math.floor((100 * counts.sent) / due) : null,
    gangguan: tally.find(({ gangguan }) => gangguan)?.gangguan ?? null,
    causes: tally.some(({ has_causes }) => has_causes) ? await listCauses(ctx, rows) : [],
  };
}

export async function sendPeriod(ctx: Context, filters: Filters): Promise<string> {
  await getActiveKoneksi(ctx);
  const { from, to } = periodOf(ctx, filters);
  return bulkSend.enqueue(ctx, { from, to });
}

/** Queues the visits that wait on one cause, or one visit. */
export async function resend(ctx: Context, filters: Filters & { id?: string | null }): Promise<number> {
  await getActiveKoneksi(ctx);
  const chosen = narrowed(ctx, (await periodRows(ctx, filters)).rows, filters).select("id");
  if (filters.id) chosen.where({ id: filters.id });
  return markVisits(ctx, (visits) => visits.whereIn("k.id", chosen));
}

const CAUSE_WORDS = `(select string_agg(distinct concat_ws(': ', ?::jsonb ->> (c ->> 'jenis'), nullif(c ->> 'nama', '')), '; ')
  from jsonb_array_elements(kendala) c) as sebab`;

export const reportExport = defineExport({
  manifest,
  screen: REPORT_PATH,
  input: ReportQuery,
  sheet: async (ctx, filters) => ({
    query: narrowed(ctx, (await periodRows(ctx, filters)).rows, filters)
      .select(
        "tanggal",
        "no_rm",
        "nama",
        "poli_nama",
        "status",
        "jumlah",
        "remote_id",
        ctx.db.raw(CAUSE_WORDS, [JSON.stringify(HEADINGS)]),
      )
      .orderBy(["waktu", "id"]),
    columns: toDataColumns({
      tanggal: { label: "Tanggal", kind: "date" },
      no_rm: "No. RM",
      nama: "Pasien",
      poli_nama: "Poli",
      status: {
        label: "Status",
        labels: Object.fromEntries(Object.entries(STATES).map(([state, { label }]) => [state, label])),
      },
      jumlah: { label: "Data terkirim", kind: "number" },
      remote_id: "ID Encounter",
      sebab: "Kendala",
    }),
  }),
});
