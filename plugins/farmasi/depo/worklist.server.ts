import { DEPO, type Depo } from "@nadi/inventori/contract";
import { lokasiOfDepo } from "@nadi/inventori/contract.server";
import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { placesOf, whereMatches } from "@nadi/kunjungan/contract.server";
import { choice, date, optional, text } from "@nadi/platform/schema";
import { readQuery, screenAction, screenLoader, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { callForm } from "../apotek/forms.server";
import { listResep, type ResepRow } from "../apotek/worklist.server";
import type { Instruksi } from "../instruksi/types";
import { prosesPath, unitDosePath } from "../paths";
import { depoOf } from "./depo";
import { laciQuery } from "./laci.server";
import { needsOf, type Need } from "./needs.server";
import { DEPO_TABS, type DepoPage, type DepoRow, type DepoTab } from "./tasks";

export const DepoQuery = v.object({
  status: optional(choice(DEPO_TABS)),
  depo: optional(choice(DEPO)),
  tanggal: optional(date()),
  q: optional(text()),
});

function patientRow(visit: KunjunganSummary, needs: Need[]): DepoRow {
  const orders = needs.flatMap((need) => need.orders);
  const unreviewed = orders.filter(({ reviewed_at }) => !reviewed_at);
  const short = needs.filter(({ perlu }) => perlu > 0);
  const excess = needs.filter(({ lebih }) => lebih > 0);
  const isToDo = (need: Need): boolean => need.perlu > 0 || need.orders.some((order) => !order.reviewed_at);
  const shown = [needs.filter(isToDo), excess].find((some) => some.length > 0) ?? needs;
  return {
    ...{ id: visit.id, kunjungan_id: visit.id, nama: visit.nama, no_rm: visit.no_rm },
    depo: depoOf(visit.poli_jenis),
    tempat: visit.poli_nama,
    isi: shown.map(({ laci }) => laci.nama).join(", "),
    cito: unreviewed.some(({ cito }) => cito),
    sejak: unreviewed[0]?.created_at ?? null,
    href: unitDosePath(visit.id),
    dosis: { telaah: unreviewed.length, kirim: short.length, kembali: excess.length },
  };
}

/** Patients with a running order, or with a drawer that does not come out even. */
async function listPatients(ctx: Context, filter: string | null): Promise<DepoRow[]> {
  const orders = await ctx
    .db("instruksi_obat")
    .where({ cabang_id: ctx.cabang.id })
    .whereRaw("(sampai is null or sampai > ?)", [ctx.now()])
    .orderBy(["created_at", "id"])
    .select<Instruksi[]>("*");
  const drawers = await laciQuery(ctx).whereRaw(
    "laci.id = any(?::uuid[] || array(select id from laci_obat where cabang_id = ? and sisa <> 0))",
    [orders.map(({ laci_id }) => laci_id), ctx.cabang.id],
  );
  const needs = await needsOf(ctx, drawers, orders);
  const visits = ctx
    .db("kunjungan_ringkas as k")
    .whereIn(
      "k.id",
      drawers.map(({ kunjungan_id }) => kunjungan_id),
    )
    .select<KunjunganSummary[]>("k.*");
  whereMatches(visits, filter);
  return (await visits).map((visit) =>
    patientRow(
      visit,
      needs.filter(({ laci }) => laci.kunjungan_id === visit.id),
    ),
  );
}

function resepRow({ id, kunjungan_id, nama, no_rm, depo, asal, status, ...resep }: ResepRow): DepoRow {
  return {
    ...{ id, kunjungan_id, nama, no_rm, depo },
    tempat: asal,
    isi: `${depo === "rawat_jalan" ? "Resep" : "Resep pulang"} ${resep.nomor}, ${resep.obat} obat`,
    cito: false,
    sejak: resep.closed_at ?? resep.sent_at,
    href: prosesPath(kunjungan_id, id),
    resep: status,
  };
}

/** Cito first, then the longest wait, then ward by ward. */
function byUrgency(a: DepoRow, b: DepoRow): number {
  const since = ({ sejak }: DepoRow): number => sejak?.getTime() ?? Number.MAX_SAFE_INTEGER;
  return (
    Number(b.cito) - Number(a.cito) ||
    since(a) - since(b) ||
    a.tempat.localeCompare(b.tempat, "id", { numeric: true })
  );
}

export async function loadDepo(ctx: Context, asked: v.InferOutput<typeof DepoQuery>): Promise<DepoPage> {
  const { depo, q: filter } = asked;
  const [tab, tanggal] = [asked.status ?? "open", asked.tanggal ?? ctx.today()];
  const patients = (await listPatients(ctx, filter)).filter((row) => !depo || row.depo === depo);
  const prescriptions = async (of: "open" | "handed_over"): Promise<DepoRow[]> =>
    (await listResep(ctx, { tab: of, tanggal, filter, depo })).map(resepRow);
  const lists: Record<DepoTab, DepoRow[]> = {
    open: [
      ...patients.filter(({ dosis }) => dosis && dosis.telaah + dosis.kirim > 0),
      ...(await prescriptions("open")),
    ],
    kembali: patients.filter(({ dosis }) => dosis?.kembali),
    pasien: patients,
    handed_over: await prescriptions("handed_over"),
  };
  const places = await placesOf(
    ctx,
    lists[tab].flatMap((row) => (row.depo !== "rawat_jalan" && row.kunjungan_id) || []),
  );
  const rows = lists[tab].map((row) => ({
    ...row,
    tempat: places.get(row.kunjungan_id ?? "") ?? row.tempat,
  }));
  const stores = [];
  for (const each of depo ? [depo] : (Object.keys(DEPO) as Depo[]))
    stores.push(`${DEPO[each]}: stok ${(await lokasiOfDepo(ctx, each)).nama}`);
  return {
    ...{ tab, tanggal, stores },
    tabs: (Object.keys(DEPO_TABS) as DepoTab[]).map((value) => ({
      value,
      label: DEPO_TABS[value],
      count: lists[value].length,
    })),
    rows: tab === "handed_over" ? rows : rows.sort(byUrgency),
  };
}

/**
 * The loader of a screen that shows `<DepoWorklist>`: for one depot, or else for all. The screen's access is
 * `{ read: "farmasi.read", write: "farmasi.dispense" }`.
 */
export function depoLoader(depo?: Depo): ReturnType<typeof screenLoader<DepoPage>> {
  return screenLoader((ctx, { query }) =>
    loadDepo(ctx, { ...readQuery(DepoQuery, query), ...(depo && { depo }) }),
  );
}

export const depoAction = screenAction({ call: callForm });
