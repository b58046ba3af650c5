import { addDays } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { kontakQuery } from "./segmen.server";

/** A visit this many days before the date is taken as the follow-up, as in the report of follow-ups. */
const GRACE_DAYS = 7;
const MISSED_DAYS = 90;

export const DUE_TABS = {
  dekat: {
    label: "7 hari ke depan",
    where: "tgl_kontrol between :today and :today::date + 7",
    order: "tgl_kontrol",
  },
  terlewat: { label: "Terlewat", where: "tgl_kontrol < :today", order: "tgl_kontrol" },
  nanti: { label: "Sesudahnya", where: "tgl_kontrol > :today::date + 7", order: "tgl_kontrol" },
};

/**
 * Rows of `Kontak` with `kunjungan_id`, `tgl_kontrol`, `poli`, `dokter` and `tgl_janji`: this branch's
 * follow-ups that the patient has not come for yet.
 */
export function dueQuery(ctx: Context): Knex.QueryBuilder {
  const rows = kontakQuery(ctx)
    .join("kunjungan_ringkas as k", "k.pasien_id", "kontak.id")
    .where("k.cabang_id", ctx.cabang.id)
    .whereNot("k.status", "cancelled")
    .where("k.tgl_kontrol", ">=", addDays(ctx.today(), -MISSED_DAYS))
    .whereRaw(
      `not exists (select from kunjungan later where later.pasien_id = k.pasien_id and later.poli_id = k.poli_id
         and later.status <> 'cancelled' and later.tanggal > k.tanggal and later.tanggal >= k.tgl_kontrol - ${GRACE_DAYS})`,
    )
    .select(
      "kontak.*",
      "k.id as kunjungan_id",
      "k.tgl_kontrol",
      "k.poli_nama as poli",
      "k.dokter_nama as dokter",
    )
    .select(
      ctx.db.raw(
        `(select min(tanggal) from janji where pasien_id = k.pasien_id and poli_id = k.poli_id and status = 'booked') as tgl_janji`,
      ),
    );
  return ctx.db.from(rows.as("due"));
}
