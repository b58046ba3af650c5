import { addDays, instantInZone, type PlainDate } from "@nadi/platform/format";
import { choice, date, optional, text } from "@nadi/platform/schema";
import { DEFAULT_PAGE_SIZE, ListQuery, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { HASIL, type UgdVisit } from "../contract";
import { listQuery } from "../papan/board.server";

const TABS = {
  selesai: { label: "Selesai", where: "keluar_at >= :from and keluar_at < :until" },
  catatan: {
    label: "Belum ditandatangani",
    where: `k.status = 'active' and ditangani_at is not null
            and not exists (select from catatan where kunjungan_id = k.id and status = 'signed')`,
  },
  identitas: {
    label: "Belum teridentifikasi",
    where:
      "k.pasien_id = any(array(select id from pasien where tanpa_identitas)) and k.status <> 'cancelled'",
  },
};

export const FinishedQuery = v.object({
  status: optional(choice(Object.keys(TABS) as (keyof typeof TABS)[])),
  tgl_awal: optional(date()),
  tgl_akhir: optional(date()),
  hasil: optional(choice(HASIL)),
  q: optional(text()),
  page: ListQuery.entries.page,
});

export interface Finished {
  tab: string;
  tabs: { value: string; label: string; count: number }[];
  period: { from: PlainDate; to: PlainDate };
  rows: UgdVisit[];
  total: number;
}

/** Those who left the unit in a period, the last first. What is still to be done is listed whatever its day. */
export async function listFinished(
  ctx: Context,
  filter: Partial<v.InferOutput<typeof FinishedQuery>>,
): Promise<Finished> {
  const period = { from: filter.tgl_awal ?? addDays(ctx.today(), -1), to: filter.tgl_akhir ?? ctx.today() };
  const startOf = (day: PlainDate): Date => instantInZone(day, "00:00", ctx.cabang.zona);
  const bounds = { from: startOf(period.from), until: startOf(addDays(period.to, 1)) };
  const { query } = await listQuery(ctx, filter.q ?? null);
  query.whereNotNull("keluar_at").where(filter.hasil ? { hasil: filter.hasil } : {});
  const tabs = [];
  for (const [value, { label, where }] of Object.entries(TABS)) {
    const { count } = await query
      .clone()
      .whereRaw(where, bounds)
      .clearSelect()
      .count({ count: "*" })
      .first<{ count: number }>();
    tabs.push({ value, label, count });
  }
  const tab = filter.status ?? "selesai";
  const rows = await query
    .whereRaw(TABS[tab].where, bounds)
    .orderBy("keluar_at", "desc")
    .offset(((filter.page ?? 1) - 1) * DEFAULT_PAGE_SIZE)
    .limit(DEFAULT_PAGE_SIZE);
  return { tab, tabs, period, rows, total: tabs.find(({ value }) => value === tab)?.count ?? 0 };
}
