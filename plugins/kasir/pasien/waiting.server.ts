import { OPEN_STATUSES, POLI_TAHAP, type KunjunganSummary } from "@nadi/kunjungan/contract";
import { findTahap } from "@nadi/kunjungan/contract.server";
import { instantInZone, ZONE_OFFSETS } from "@nadi/platform/format";
import { whereContains, type Context } from "@nadi/platform/server";
import type { RunningStay } from "@nadi/tagihan/contract";
import type { Knex } from "knex";
import { KASIR_TAHAP } from "../paths";

const MAX_ROWS = 200;
const SEARCHED = ["k.nama", "k.no_rm", "k.no_antrean"];
const SHOWN = ["id", "no_antrean", "nama", "no_rm", "penjamin_nama"] as const;

export interface BillRow extends Pick<KunjunganSummary, (typeof SHOWN)[number] | "tanggal" | "poli_nama"> {
  due: number;
  ditanggung: number;
  /** More charges may yet come. */
  with_dokter: boolean;
  since: Date;
}

export type StayRow = Pick<BillRow, "id" | "tanggal" | "nama" | "no_rm" | "penjamin_nama" | "due"> &
  Pick<RunningStay, "kelas" | "deposit_diminta"> & { deposit: number };

/** A stay's bill falls due on the day of discharge. */
function billDay(ctx: Context): string {
  const local = `rawat.selesai_at at time zone 'UTC' + interval '${ZONE_OFFSETS[ctx.cabang.zona]} minutes'`;
  return `coalesce((${local})::date, k.tanggal)`;
}

function bills(ctx: Context, filter?: string | null): Knex.QueryBuilder {
  const query = ctx
    .db("tagihan_ringkas as b")
    // With this many tables and no limit, PostgreSQL reads every visit first.
    .joinRaw("cross join lateral (select * from kunjungan_ringkas where id = b.kunjungan_id limit 1) k")
    .joinRaw("left join kunjungan_tahap poli on poli.kunjungan_id = k.id and poli.kode = ?", [POLI_TAHAP])
    .joinRaw("left join kunjungan_tahap own on own.kunjungan_id = k.id and own.kode = ?", [KASIR_TAHAP])
    .leftJoin("tagihan_rawat as rawat", "rawat.tagihan_id", "b.id")
    .where("k.cabang_id", ctx.cabang.id)
    .whereRaw("(rawat.id is null or rawat.selesai_at is not null)")
    .limit(MAX_ROWS)
    .select(
      ...SHOWN.map((column) => `k.${column}`),
      ctx.db.raw(
        `${billDay(ctx)} as tanggal, coalesce((select poli_nama from kunjungan_ringkas where id = rawat.kunjungan_id), k.poli_nama) as poli_nama`,
      ),
      "b.due",
      "b.ditanggung",
      ctx.db.raw(
        `rawat.id is null and exists (select from kunjungan_tahap where kode = ? and status = any(?)
                    and kunjungan_id = any(k.id || array(select id from kunjungan where induk_id = k.id))) as with_dokter`,
        [POLI_TAHAP, [...OPEN_STATUSES]],
      ),
      ctx.db.raw("greatest(own.since, poli.since, rawat.selesai_at) as since"),
    );
  if (filter) whereContains(query, SEARCHED, filter);
  return query;
}

/** Where no plugin examines, nobody has charged for the doctor's work, so the cashier must find it and do so. */
async function listUncharged(ctx: Context, filter?: string | null): Promise<BillRow[]> {
  if (findTahap(ctx, POLI_TAHAP)?.href) return [];
  const query = ctx
    .db("kunjungan_ringkas as k")
    .join("kunjungan_tahap as poli", "poli.kunjungan_id", "k.id")
    .where({ "k.cabang_id": ctx.cabang.id, "k.tanggal": ctx.today(), "k.induk_id": null })
    .where({ "poli.kode": POLI_TAHAP, "poli.status": "done" })
    .whereNot("k.status", "cancelled")
    .whereRaw("not exists (select from biaya where kunjungan_id = k.id and status <> 'removed')")
    .orderBy("poli.since")
    .limit(MAX_ROWS);
  if (filter) whereContains(query, SEARCHED, filter);
  return query.select<BillRow[]>(
    ...[...SHOWN, "tanggal", "poli_nama"].map((column) => `k.${column}`),
    ctx.db.raw("poli.since, 0 as due, 0 as ditanggung, false as with_dokter"),
  );
}

/** Read from the bills, not the day's stages, so that a debt stays in sight after its day. */
export async function listUnpaid(ctx: Context, filter?: string | null): Promise<BillRow[]> {
  const unpaid = await bills(ctx, filter)
    .whereRaw("b.id = any(array(select tagihan_id from biaya where status = 'open'))")
    .where("b.due", ">", 0)
    .orderByRaw("tanggal desc, with_dokter, since, k.id")
    .select<BillRow[]>();
  return [...(await listUncharged(ctx, filter)), ...unpaid];
}

/** Today's visits and discharges that a guarantor pays in full. */
export async function listCovered(ctx: Context, filter?: string | null): Promise<BillRow[]> {
  return bills(ctx, filter)
    .whereRaw(
      `b.kunjungan_id = any(array(
         select id from kunjungan where cabang_id = :cabangId and tanggal = :today
          union all
         select t.kunjungan_id from tagihan_rawat join tagihan t on t.id = tagihan_id where selesai_at >= :start))`,
      {
        cabangId: ctx.cabang.id,
        today: ctx.today(),
        start: instantInZone(ctx.today(), "00:00", ctx.cabang.zona),
      },
    )
    .where("b.due", 0)
    .where("b.ditanggung", ">", 0)
    .orderBy("k.id", "desc")
    .select<BillRow[]>();
}

/** The bills that still run, those furthest beyond their deposit first. */
export async function listRunning(ctx: Context, filter?: string | null): Promise<StayRow[]> {
  const query = ctx
    .db("tagihan_rawat as rawat")
    .joinRaw("cross join lateral (select due, deposit from tagihan_ringkas where id = rawat.tagihan_id) b")
    .join("kunjungan_ringkas as k", "k.id", "rawat.kunjungan_id")
    .where({ "k.cabang_id": ctx.cabang.id, "rawat.selesai_at": null })
    .orderByRaw("b.due - b.deposit desc, k.id");
  if (filter) whereContains(query, ["k.nama", "k.no_rm"], filter);
  return query.select<StayRow[]>(
    ...["k.id", "k.tanggal", "k.nama", "k.no_rm", "k.penjamin_nama"],
    ...["rawat.kelas", "rawat.deposit_diminta", "b.due", "b.deposit"],
  );
}
