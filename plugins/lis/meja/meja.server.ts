/** What the four screens of one visit's lab work share. */
import { describeKunjungan, type KunjunganSummary } from "@nadi/kunjungan/contract";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { pasienPath } from "@nadi/pasien/contract";
import type { Context, RequestArgs } from "@nadi/platform/server";
import { getBanner, type Banner } from "@nadi/rekam-medis/contract.server";
import { openWork } from "../access.server";
import { findWaitingValues } from "../alat/waiting.server";
import type { Run } from "../hasil/choose.server";
import { loadYardsticks, type Previous } from "../hasil/context.server";
import { findHolds } from "../hasil/holds.server";
import type { ReadRules } from "../hasil/nilai";
import { describeRange, type DeltaRules, type FlagRules } from "../hasil/tanda";
import type { Limits } from "../katalog/types";
import type { Kritis } from "../kritis/schema";
import { openKritis } from "../kritis/kritis.server";
import { idsOf, listItems } from "../order/query.server";
import type { OrderRow } from "../order/rows";
import { orderRows } from "../order/rows.server";
import { STEP_STATUSES, type Item } from "../order/types";
import { stepPath, type Istilah, type Step } from "../paths";
import { listLampiran } from "../rujukan/lampiran.server";
import type { Lampiran } from "../rujukan/schema";
import { istilahOf } from "../settings.server";

export interface Meja {
  step: Step;
  kunjunganId: string;
  pasienId: string;
  banner: Omit<Banner, "allergy"> & Partial<Pick<Banner, "allergy">>;
  istilah: Istilah;
  orders: OrderRow[];
  counts: Record<string, number>;
  kategori: { id: string; nama: string }[];
  kategoriId: string | null;
  kritis: Kritis[];
  lampiran: Lampiran[];
}

export interface OpenedMeja {
  meja: Meja;
  visit: KunjunganSummary;
  /** The tests of the chosen category that are not cancelled. */
  items: Item[];
  showsHistory: boolean;
}

async function bannerOf(ctx: Context, visit: KunjunganSummary): Promise<Meja["banner"]> {
  if (ctx.hasPlugin("rekam-medis") && ctx.can("rekam-medis.read")) return getBanner(ctx, visit.id);
  return {
    nama: visit.nama,
    noRm: visit.no_rm,
    tanggalLahir: visit.tgl_lahir,
    isAgeEstimated: visit.lahir_perkiraan,
    jenisKelamin: visit.jenis_kelamin,
    deceased: visit.meninggal,
    to: ctx.can("pasien.read") ? pasienPath(visit.pasien_id) : undefined,
    ageOn: visit.tanggal,
    penjamin: visit.penjamin_nama,
    kunjungan: describeKunjungan(visit),
  };
}

export async function openMeja(ctx: Context, { id, params }: RequestArgs, step: Step): Promise<OpenedMeja> {
  const visit = await getKunjungan(ctx, id("id_kunjungan"));
  const kategoriId = params.kategori_id ? id("kategori_id") : null;
  // Drawing blood shows no result, so a restricted record does not stop it.
  const showsHistory =
    step !== "sampel" && (await openWork(ctx, visit.pasien_id, stepPath(step, visit.id, kategoriId)));
  const live = (await listItems(ctx, visit.id)).filter(({ status }) => status !== "cancelled");
  const items = live.filter((item) => !kategoriId || item.kategori_id === kategoriId);
  const counts = Object.entries(STEP_STATUSES).map(
    ([name, statuses]) => [name, items.filter(({ status }) => statuses.includes(status)).length] as const,
  );
  const meja: Meja = {
    step,
    kunjunganId: visit.id,
    pasienId: visit.pasien_id,
    banner: await bannerOf(ctx, visit),
    istilah: istilahOf(ctx),
    orders: await orderRows(ctx).where("o.kunjungan_id", visit.id).orderBy("o.id", "desc"),
    counts: Object.fromEntries(counts),
    kategori: [...new Map(live.map((item) => [item.kategori_id, item.kategori]))].map(([key, nama]) => ({
      id: key,
      nama,
    })),
    kategoriId,
    kritis: step === "sampel" ? [] : await openKritis(ctx).where("o.kunjungan_id", visit.id),
    lampiran:
      step === "sampel"
        ? []
        : await listLampiran(
            ctx,
            live.map(({ order_id }) => order_id),
          ),
  };
  return { meja, visit, items, showsHistory };
}

/** A test with all that its result is judged by. */
export interface BenchRow extends Item {
  rules: ReadRules & FlagRules & DeltaRules;
  limits: Limits;
  previous: Previous | null;
  /** Why it may not be signed yet. */
  ditahan: string | null;
  /** An analyzer's value for it that waits in the inbox. */
  tertunda: string | null;
  /** Newest first. */
  runs: Run[];
}

/** A long stay's finished orders are left out while another is open, unless `everything` is asked for. */
export async function benchRows(
  ctx: Context,
  { meja, visit, items: all, showsHistory }: OpenedMeja,
  { everything = false } = {},
): Promise<BenchRow[]> {
  const open = idsOf(meja.orders.filter(({ selesai_at }) => !selesai_at));
  const items = everything || open.length === 0 ? all : all.filter(({ order_id }) => open.includes(order_id));
  const yardstick = await loadYardsticks(ctx, visit, items);
  const holds = await findHolds(ctx, items);
  const waiting = await findWaitingValues(ctx, items);
  const runs = await ctx
    .db("lab_hasil")
    .whereIn("item_id", idsOf(items))
    .orderBy("id", "desc")
    .select<Run[]>("*");
  return items.map((item) => {
    const { tes, limits, previous } = yardstick(item);
    return {
      ...item,
      ...(!item.hasil_id && { satuan: tes.satuan, rentang: describeRange(tes, limits) }),
      rules: tes,
      limits,
      previous: showsHistory ? previous : null,
      ditahan: holds.get(item.id) ?? null,
      tertunda: waiting.get(item.id) ?? null,
      runs: runs.filter(({ item_id }) => item_id === item.id),
    };
  });
}
