/** Values that could not be placed, and what a person can do about them. */
import {
  audit,
  conflict,
  invalid,
  orNotFound,
  paginate,
  requireUser,
  sql,
  type Context,
  type ListPage,
  type ListQuery,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import { findTube } from "../sampel/tube.server";
import { lockAlat } from "./alat.server";
import {
  alatChanged,
  SEBAB,
  type Alat,
  type Kiriman,
  type InboxEntry,
  type KodeForm,
  type UnknownCode,
} from "./schema";
import { settle, type Assignment } from "./settle.server";

const ABOUT_CODES = ["kode", "satuan"];
/** One new mapping settles at most this many of the newest values; saving it again takes the next. */
const MOST_AT_ONCE = 200;

function entries(ctx: Context): Knex.QueryBuilder {
  const grouped = ctx
    .db("lab_kiriman as b")
    .join("lab_alat as a", "a.id", "b.alat_id")
    .where({ "a.cabang_id": ctx.cabang.id, "b.status": "waiting" })
    .whereNotIn("b.sebab", ABOUT_CODES)
    .groupBy("b.pesan_id", "b.alat_id", "b.diterima_at", "b.sampel", "b.kontrol", "b.sebab", "a.nama")
    .select("b.pesan_id", "b.alat_id", "b.diterima_at", "b.sampel", "b.kontrol", "b.sebab", "a.nama as alat")
    .select(
      ctx.db.raw(`min(b.id::text) as id, array_agg(b.id::text) as ids,
        left(string_agg(distinct b.keterangan, '; '), 300) as keterangan,
        left(string_agg(coalesce(nullif(b.nama, ''), b.kode) || ' ' || b.nilai, ', ' order by b.id), 300) as ringkasan`),
    );
  return ctx.db.from(grouped.as("entries"));
}

export function listInbox(ctx: Context, query: Partial<ListQuery>): Promise<ListPage<InboxEntry>> {
  const rules = { search: ["sampel", "alat"], sort: { waktu: "diterima_at" } };
  return paginate(entries(ctx), { ...query, descending: true }, rules);
}

export function listUnknownCodes(ctx: Context): Promise<UnknownCode[]> {
  return sql<UnknownCode>(
    ctx.db,
    `select distinct on (a.nama, b.kode) b.id, b.alat_id, a.nama as alat, b.kode, b.nama, b.nilai, b.satuan, b.sebab,
            count(*) over (partition by b.alat_id, b.kode) as jumlah, k.tes_id
       from lab_kiriman b
       join lab_alat a on a.id = b.alat_id
       left join lab_alat_kode k on (k.alat_id, k.kode) = (b.alat_id, b.kode)
      where a.cabang_id = ? and b.status = 'waiting' and b.sebab = any(?)
      order by a.nama, b.kode, b.diterima_at desc limit 300`,
    [ctx.cabang.id, ABOUT_CODES],
  );
}

async function lockWaiting(ctx: Context, ids: string[]): Promise<{ alat: Alat; waiting: Kiriman[] }> {
  const query = (): Knex.QueryBuilder => ctx.db("lab_kiriman").whereIn("id", ids);
  const { alat_id } = await orNotFound(query().select<Kiriman[]>("alat_id"));
  const alat = await lockAlat(ctx, alat_id);
  const waiting = await query()
    .where({ alat_id, status: "waiting" })
    .orderBy(["diterima_at", "id"])
    .select<Kiriman[]>("*");
  if (waiting.length === 0) throw conflict("Hasil ini sudah ditangani orang lain.");
  return { alat, waiting };
}

async function note(ctx: Context, waiting: Kiriman[], detail: object): Promise<void> {
  const [{ pesan_id, sampel }] = waiting as [Kiriman];
  await audit(ctx, { action: "update", entity: "lab_pesan", id: pesan_id, detail: { sampel, ...detail } });
}

/** Says what came of it, in words. */
function describe(settled: Kiriman[]): string {
  const placed = settled.filter(({ status }) => status === "recorded" || status === "control").length;
  const reasons = new Set(settled.flatMap(({ sebab }) => (sebab ? SEBAB[sebab].toLowerCase() : [])));
  return `${placed} hasil masuk.${reasons.size > 0 ? ` Masih menunggu: ${[...reasons].join(", ")}.` : ""}`;
}

/** A person says whose tube or which control the values are of, and so vouches for them. */
export async function assign(ctx: Context, ids: string[], to: Assignment): Promise<string> {
  const { alat, waiting } = await lockWaiting(ctx, ids);
  if (to.barcode !== undefined) {
    if (waiting.some(({ kontrol }) => kontrol))
      throw invalid("barcode", "Hasil kontrol tidak boleh masuk ke pasien.");
    if (!(await findTube(ctx, to.barcode))) throw invalid("barcode", "Tidak ada sampel dengan barcode ini.");
  }
  await ctx
    .db("lab_kiriman")
    .whereIn(
      "id",
      waiting.map(({ id }) => id),
    )
    .update({ utuh: true });
  const settled = await settle(
    ctx,
    alat,
    waiting.map((each) => ({ ...each, utuh: true })),
    to,
  );
  // A wrong tube or lot would otherwise swallow the values without a trace.
  const hasLanded = settled.some(
    ({ status, sebab }) => ["recorded", "control"].includes(status) || sebab === "kode" || sebab === "satuan",
  );
  if (!hasLanded) {
    const [{ sebab, keterangan }] = settled as [Kiriman];
    const why = [sebab && SEBAB[sebab], keterangan].filter(Boolean).join(": ");
    throw invalid(to.kontrolId ? "kontrol_id" : "barcode", `Tidak ada hasil yang dapat masuk. ${why}`);
  }
  await note(ctx, waiting, { dicocokkan_ke: to.barcode ?? to.kontrolId });
  return describe(settled);
}

export async function retry(ctx: Context, ids: string[]): Promise<string> {
  const { alat, waiting } = await lockWaiting(ctx, ids);
  return describe(await settle(ctx, alat, waiting));
}

export async function dismiss(ctx: Context, ids: string[], alasan: string): Promise<void> {
  const { waiting } = await lockWaiting(ctx, ids);
  await ctx
    .db("lab_kiriman")
    .whereIn(
      "id",
      waiting.map(({ id }) => id),
    )
    .update({ status: "dismissed", sebab: null, keterangan: `${alasan} (${requireUser(ctx).nama})` });
  await note(ctx, waiting, { dibuang: alasan });
  ctx.publish(alatChanged);
}

/** Maps a code, or with no test has it passed over, and settles the values that waited for that. */
export async function saveKode(ctx: Context, input: KodeForm): Promise<string> {
  const { alat_id, kode, tes_id } = input;
  const alat = await lockAlat(ctx, alat_id);
  if (
    tes_id &&
    !(await ctx.db("lab_tes").where({ id: tes_id }).whereNot({ jenis: "kultur" }).first<unknown>("id"))
  )
    throw invalid("tes_id", "Pemeriksaan ini tidak dapat diisi oleh alat.");
  await ctx.db("lab_alat_kode").insert(input).onConflict(["klinik_id", "alat_id", "kode"]).merge();
  const waiting = ctx.db("lab_kiriman").where({ alat_id, kode, status: "waiting" });
  if (!tes_id)
    await waiting.clone().update({ status: "skipped", sebab: null, keterangan: "Kode ini diabaikan" });
  const newest = await waiting
    .whereIn("sebab", [...ABOUT_CODES, "nilai"])
    .orderBy("diterima_at", "desc")
    .limit(MOST_AT_ONCE)
    .select<Kiriman[]>("*");
  const settled = await settle(ctx, alat, newest.toReversed());
  return settled.length > 0 ? `Kode disimpan. ${describe(settled)}` : "Kode disimpan.";
}

/** Passes over every code that is still unknown, such as the many indices that a lab does not report. */
export async function ignoreUnknownCodes(ctx: Context): Promise<void> {
  for (const { alat_id, kode, sebab } of await listUnknownCodes(ctx)) {
    if (sebab === "kode")
      await saveKode(ctx, { alat_id, kode, tes_id: null, satuan: null, faktor: "1", terjemahan: null });
  }
}

export async function removeKode(ctx: Context, alatId: string, id: string): Promise<void> {
  await lockAlat(ctx, alatId);
  await ctx.db("lab_alat_kode").where({ id, alat_id: alatId }).delete();
}
