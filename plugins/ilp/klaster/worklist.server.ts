import { OPEN_STATUSES, POLI_TAHAP, worklistActions, type WorklistRow } from "@nadi/kunjungan/contract";
import { listWorklist } from "@nadi/kunjungan/contract.server";
import type { LoadedSlot } from "@nadi/platform/plugin";
import { choice, date, optional, text } from "@nadi/platform/schema";
import { loadSlot, readQuery, type Context } from "@nadi/platform/server";
import type { Tab } from "@nadi/platform/ui";
import { workspacePath } from "@nadi/rekam-medis/contract.server";
import * as v from "valibot";
import { KLASTER_LABELS, type Klaster } from "./klaster";
import { isRestrictedSql } from "../entry/sql.server";
import { listAlerts, type Alert } from "./alerts.server";
import { skriningPath, KIA_TAB } from "./paths";
import type { Visit } from "./visit.server";

const TABS = {
  antrean: { label: "Dalam antrean", statuses: OPEN_STATUSES },
  selesai: { label: "Sudah diperiksa", statuses: ["done"] },
};

const Query = v.object({
  status: optional(choice(["antrean", "selesai"])),
  klaster: optional(choice(KLASTER_LABELS)),
  tanggal: optional(date()),
  q: optional(text()),
});

export interface QueueRow extends WorklistRow {
  klaster: Klaster;
  klaster_poli: Klaster;
  alerts: Alert[];
  href: string;
}

export interface Queue {
  rows: QueueRow[];
  tabs: Tab[];
  tanggal: string;
  actions: LoadedSlot;
}

/** The poli queues, by cluster. The KIA list has cluster 2's patients, and everyone in a poli of that cluster. */
export async function loadQueue(ctx: Context, params: URLSearchParams, kind: "kia" | "ilp"): Promise<Queue> {
  const { status, klaster, tanggal, q } = readQuery(Query, params);
  const all = await listWorklist(ctx, { tahap: POLI_TAHAP, tanggal, filter: q });
  const query = ctx
    .db("kunjungan_ilp as v")
    .whereIn(
      "id",
      all.map(({ id }) => id),
    )
    .select<(Visit & { dibatasi: boolean })[]>(
      "*",
      ctx.db.raw(`${isRestrictedSql("v.pasien_id")} as dibatasi`),
    );
  if (kind === "kia") query.whereRaw("2 in (klaster, klaster_poli)");
  else if (klaster) query.where({ klaster });
  const visits = await query;
  const alerts = await listAlerts(
    ctx,
    visits.filter(({ dibatasi }) => !dibatasi),
  );
  const rows = all.flatMap((row) => {
    const visit = visits.find(({ id }) => id === row.id);
    if (!visit) return [];
    const href = kind === "kia" ? workspacePath(row.id, KIA_TAB) : skriningPath(row.id);
    return {
      ...row,
      href,
      klaster: visit.klaster,
      klaster_poli: visit.klaster_poli,
      alerts: alerts.get(row.id) ?? [],
    };
  });
  const inTab = (statuses: readonly string[]): QueueRow[] =>
    rows.filter(({ tahap_status }) => statuses.includes(tahap_status));
  return {
    rows: inTab(TABS[status ?? "antrean"].statuses),
    tabs: Object.entries(TABS).map(([value, { label, statuses }]) => ({
      value,
      label,
      count: inTab(statuses).length,
    })),
    tanggal: tanggal ?? ctx.today(),
    actions: await loadSlot(ctx, worklistActions, { tahap: POLI_TAHAP }),
  };
}
