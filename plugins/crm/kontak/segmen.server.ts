import { addDays, addMonths } from "@nadi/platform/format";
import { conflict, notFound, orNotFound, sql, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import type { Kriteria, Segmen } from "./schema";

const LAST_VISIT = `(select max(tanggal) from kunjungan where pasien_id = p.id and status <> 'cancelled')`;
const CONSENT = `(select setuju from persetujuan_terkini where pasien_id = p.id and jenis = 'pemasaran')`;
const LAST_NOTE = `(select isi from catatan_kontak where pasien_id = p.id order by id desc limit 1)`;

// The columns above are looked up for each row that is shown. To choose among all patients, these read a table once.
const LAST_VISITS = `(select pasien_id, max(tanggal) as terakhir from kunjungan where status <> 'cancelled' group by 1) latest`;

/** A condition on a row of `Kontak`. */
export const answered = (setuju: boolean): string =>
  `id in (select pasien_id from persetujuan_terkini where jenis = 'pemasaran' and setuju = ${setuju})`;

const BIG_SPENDERS = `(select k.pasien_id from kunjungan k join tagihan t on t.kunjungan_id = k.id join pelunasan l on l.tagihan_id = t.id
  where k.cabang_id in (select id from cabang) and k.tanggal > ? group by 1 having sum(l.total) >= ?)`;

function whereBirthday(ctx: Context, rows: Knex.QueryBuilder, when: Kriteria["ulang_tahun"]): void {
  const today = ctx.today();
  if (when === "bulan") return void rows.whereRaw("to_char(p.tgl_lahir, 'MM') = ?", [today.slice(5, 7)]);
  const dates = Array.from({ length: when === "hari" ? 1 : 7 }, (_, days) => addDays(today, days));
  // In a common year, 29 February is kept on the 28th.
  const isLastOfFebruary = (date: string): boolean => addDays(date, 1).endsWith("03-01");
  const days = dates.flatMap((date) => (isLastOfFebruary(date) ? [date.slice(5), "02-29"] : date.slice(5)));
  rows.whereRaw("to_char(p.tgl_lahir, 'MM-DD') = any(?)", [days]);
}

function narrow(ctx: Context, rows: Knex.QueryBuilder, kriteria: Kriteria): void {
  const {
    umur_min,
    umur_max,
    jenis_kelamin,
    wilayah,
    penjamin_id,
    poli_id,
    belanja_min,
    ulang_tahun,
    absen_min,
    absen_max,
  } = kriteria;
  const today = ctx.today();
  const visited = (where: object): Knex.QueryBuilder =>
    ctx.db("kunjungan").where(where).whereNot({ status: "cancelled" }).select("pasien_id");
  if (umur_min != null) rows.where("p.tgl_lahir", "<=", addMonths(today, -12 * umur_min));
  if (umur_max != null) rows.where("p.tgl_lahir", ">", addMonths(today, -12 * (umur_max + 1)));
  if (jenis_kelamin) rows.where({ jenis_kelamin });
  if (wilayah) rows.whereRaw("coalesce(p.domisili_wilayah_kode, p.wilayah_kode) ^@ ?", [wilayah]);
  if (penjamin_id) rows.whereIn("p.id", visited({ penjamin_id }));
  if (poli_id) rows.whereIn("p.id", visited({ poli_id }));
  if (belanja_min) rows.whereRaw(`p.id in ${BIG_SPENDERS}`, [addMonths(today, -12), belanja_min]);
  if (ulang_tahun) whereBirthday(ctx, rows, ulang_tahun);
  if (absen_min == null && absen_max == null) return;
  const absent = ctx.db.fromRaw(LAST_VISITS).select("pasien_id");
  if (absen_min != null) absent.where("terakhir", "<=", addDays(today, -absen_min));
  if (absen_max != null) absent.where("terakhir", ">=", addDays(today, -absen_max));
  rows.whereIn("p.id", absent);
}

function livingPatients(ctx: Context): Knex.QueryBuilder {
  return ctx
    .db("pasien as p")
    .whereRaw("not meninggal and digabung_ke is null")
    .select(
      ctx.db.raw(`p.id, nama, no_rm, tgl_lahir, jenis_kelamin, lower(email) as email, seluler as whatsapp,
        ${CONSENT} as setuju, ${LAST_NOTE} as catatan`),
    );
}

/** Rows of `Kontak`, as `kontak`: the living patients of all branches who meet the criteria. */
export function kontakQuery(ctx: Context, kriteria: Kriteria = {}): Knex.QueryBuilder {
  const rows = livingPatients(ctx).select(ctx.db.raw(`${LAST_VISIT} as terakhir`));
  narrow(ctx, rows, kriteria);
  return ctx.db.from(rows.as("kontak"));
}

/** The same rows, for a list that is filtered or ordered by `terakhir`. */
export function byLastVisitQuery(ctx: Context, kriteria: Kriteria = {}): Knex.QueryBuilder {
  const rows = livingPatients(ctx)
    .joinRaw(`left join ${LAST_VISITS} on latest.pasien_id = p.id`)
    .select("terakhir");
  narrow(ctx, rows, kriteria);
  return ctx.db.from(rows.as("kontak"));
}

export interface Reach {
  pasien: number;
  /** Addresses, not patients: a family that shares a number gets one message. */
  whatsapp: number;
  email: number;
}

export async function countReach(ctx: Context, kriteria: Kriteria): Promise<Reach> {
  const { pasien } = await kontakQuery(ctx, kriteria).count({ pasien: "*" }).first<Pick<Reach, "pasien">>();
  const addresses = await kontakQuery(ctx, kriteria)
    .whereRaw(answered(true))
    .first<Omit<Reach, "pasien">>(
      ctx.db.raw("count(distinct whatsapp) as whatsapp, count(distinct email) as email"),
    );
  return { pasien, ...addresses };
}

export async function listSegmen(ctx: Context): Promise<Segmen[]> {
  return ctx.db("segmen").orderBy("nama").select<Segmen[]>("id", "nama", "kriteria");
}

export async function kriteriaOf(ctx: Context, id: string | null): Promise<Kriteria> {
  return id
    ? (await orNotFound<Segmen>(ctx.db("segmen").where({ id }), "Segmen tidak ditemukan.")).kriteria
    : {};
}

export async function saveSegmen(ctx: Context, nama: string, kriteria: Kriteria): Promise<string> {
  if (kriteria.poli_id) await orNotFound(ctx.db("poli").where({ id: kriteria.poli_id }));
  if (kriteria.penjamin_id) await orNotFound(ctx.db("penjamin").where({ id: kriteria.penjamin_id }));
  const used = Object.fromEntries(Object.entries(kriteria).filter(([, value]) => value != null));
  return (
    await orNotFound(
      ctx
        .db("segmen")
        .insert({ nama, kriteria: JSON.stringify(used) })
        .returning<{ id: string }[]>("id"),
    )
  ).id;
}

export async function deleteSegmen(ctx: Context, id: string): Promise<void> {
  const [nama] = await ctx.db("kampanye").where({ segmen_id: id }).pluck<string[]>("nama");
  if (nama) throw conflict(`Segmen ini dipakai kampanye ${nama}.`);
  if ((await ctx.db("segmen").where({ id }).delete()) === 0) throw notFound();
}

interface Choice {
  value: string;
  label: string;
}

const SAMPLED_PATIENTS = 10_000;

/** The regencies and districts are those in which the most of the newest patients live. */
export async function listSegmenChoices(
  ctx: Context,
): Promise<Record<"wilayah" | "poli" | "penjamin", Choice[]>> {
  return {
    wilayah: await sql<Choice>(
      ctx.db,
      `select value, label from (
         select left(kode, digits) as value, min(array_to_string(nama[2:level], ', ')) as label, sum(count) as count
           from (select coalesce(domisili_wilayah_kode, wilayah_kode) as kode, coalesce(domisili_wilayah_nama, wilayah_nama) as nama, count(*)
                   from (select * from pasien order by id desc limit ${SAMPLED_PATIENTS}) newest group by 1, 2) homes,
                (values (2, 5), (3, 8)) levels(level, digits)
          where length(kode) >= digits group by 1 order by 3 desc limit 150) places order by label`,
    ),
    poli: await sql<Choice>(
      ctx.db,
      `select poli.id as value, poli.nama || case when (select count(*) from cabang) > 1 then ', ' || cabang.nama else '' end as label
         from poli join cabang on cabang.id = poli.cabang_id order by 2`,
    ),
    penjamin: await sql<Choice>(ctx.db, "select id as value, nama as label from penjamin order by nama"),
  };
}
