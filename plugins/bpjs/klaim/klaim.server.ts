import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { kunjunganMoved, penjaminChanged } from "@nadi/kunjungan/contract";
import { getKunjungan, lockKunjungan } from "@nadi/kunjungan/contract.server";
import { defineSourceDocument } from "@nadi/master/contract.server";
import { addDays, formatRupiah } from "@nadi/platform/format";
import { conflict, defineCheck, listen, type Context, type Courier } from "@nadi/platform/server";
import { dischargeUndone } from "@nadi/rawat-inap/contract";
import { chargeUpgrade } from "@nadi/rawat-inap/contract.server";
import { catatanReopened } from "@nadi/rekam-medis/contract";
import { getVitals } from "@nadi/rekam-medis/contract.server";
import { startCollecting, withdrawCollection } from "@nadi/tagihan/contract.server";
import { lookUp } from "../client/look-up.server";
import { KLAIM_PATH, klaimPath } from "../paths";
import { refuseIfClaimed } from "../sep/sep.server";
import { finalizeAtEklaim, groupAtEklaim, openEklaim, reopenAtEklaim, sendAtEklaim } from "./eklaim.server";
import { basisOf, loadEpisode, type Episode } from "./episode.server";
import { classMismatch, listProblems } from "./problems.server";
import { changeKlaim, lockKlaim, type Klaim } from "./row.server";
import { AWAITING, PAYABLE, STATUS_KLAIM, sumOf, type KlaimForm, type StatusKlaim } from "./schema";

const OPEN: StatusKlaim[] = ["draft", "grouped"];

const CHANGED_MEANWHILE = "Orang lain baru saja mengubah klaim ini. Muat ulang, lalu kelompokkan lagi.";
/** Claims go to BPJS a month at a time, and are then verified. Ageing counts from this day. */
const DAYS_TO_PAYMENT = 60;
const KLAIM_SOURCE = "bpjs_klaim";

/** Keeps the coder's form first, so that neither an outage nor a refusal loses it. */
export async function groupKlaim(courier: Courier, kunjunganId: string, form: KlaimForm): Promise<void> {
  const { episode, facts } = await courier.transact(async (ctx) => {
    await lockKunjungan(ctx, kunjunganId);
    const found = await loadEpisode(ctx, kunjunganId);
    if (found.klaim && !OPEN.includes(found.klaim.status))
      throw conflict("Klaim ini sudah final. Buka kembali dahulu.");
    const [typed, billed] = [sumOf(form.tarif_rs), sumOf(found.parts)];
    if (typed !== billed)
      throw conflict(
        `Rincian tarif berjumlah ${formatRupiah(typed)}, padahal tagihannya ${formatRupiah(billed)}.`,
      );
    await ctx
      .db("bpjs_klaim")
      .insert({
        kunjungan_id: kunjunganId,
        no_sep: found.noSep,
        status: "draft",
        isian: JSON.stringify(form),
        tagihan: billed,
        hasil: null,
        tarif: null,
      })
      .onConflict(["klinik_id", "kunjungan_id"])
      .merge();
    const admittedFrom = found.stay?.asal_id
      ? (await getKunjungan(ctx, found.stay.asal_id)).poli_jenis
      : null;
    return {
      episode: found,
      facts: {
        zone: ctx.cabang.zona,
        now: ctx.now(),
        admittedFrom,
        vitals: await getVitals(ctx, kunjunganId),
      },
    };
  });
  const hasil = await groupAtEklaim(await openEklaim(courier, kunjunganId), episode, form, facts);
  await courier.transact(async (ctx) => {
    const klaim = await lockKlaim(ctx, kunjunganId, OPEN);
    if (!isDeepStrictEqual(klaim.isian, form)) throw conflict(CHANGED_MEANWHILE);
    const grouped = { ...hasil, dasar: basisOf(episode) };
    await changeKlaim(
      ctx,
      kunjunganId,
      { status: "grouped", hasil: grouped, tarif: hasil.tarif },
      `Dikelompokkan: ${hasil.cbg_kode}, ${formatRupiah(hasil.tarif)}`,
    );
  });
}

async function lockReady(ctx: Context, kunjunganId: string): Promise<Episode & { klaim: Klaim }> {
  const klaim = await lockKlaim(ctx, kunjunganId, ["grouped"]);
  const episode = await loadEpisode(ctx, kunjunganId);
  const problems = await listProblems(ctx, episode, klaim.isian);
  if (problems.length > 0) throw conflict(problems.join(" "));
  return { ...episode, klaim };
}

/** Makes the tariff a receivable, which also freezes the bill. */
export async function finalizeKlaim(courier: Courier, kunjunganId: string): Promise<void> {
  const { klaim: before } = await courier.transact((ctx) => lockReady(ctx, kunjunganId));
  await finalizeAtEklaim(await openEklaim(courier, kunjunganId), before.no_sep, before.isian);
  await courier.transact(async (ctx) => {
    const { klaim, visit, shares } = await lockReady(ctx, kunjunganId);
    // Grouping reopens E-Klaim's side, so what was made final there would no longer be.
    if (!isDeepStrictEqual(klaim, before)) throw conflict(CHANGED_MEANWHILE);
    const penagihan_id = await startCollecting(ctx, {
      // A claim can be made final more than once, and each time is a document of its own.
      sumber: { jenis: KLAIM_SOURCE, id: randomUUID() },
      nomor: klaim.no_sep,
      debitur: visit.penjamin_nama,
      jatuh_tempo: addDays(ctx.today(), DAYS_TO_PAYMENT),
      tautan: klaimPath(kunjunganId),
      piutangIds: shares.map(({ id }) => id),
      tarif: klaim.tarif ?? 0,
    });
    const tagihan = shares.reduce((sum, { jumlah }) => sum + jumlah, 0);
    await changeKlaim(
      ctx,
      kunjunganId,
      { penagihan_id, tagihan, status: "final" },
      "Final, dan dibukukan sebagai piutang",
    );
  });
}

/** Also resubmits one that BPJS held, when its papers alone were wanting. */
export async function sendKlaim(courier: Courier, kunjunganId: string): Promise<void> {
  const from: StatusKlaim[] = ["final", "pending", "dispute"];
  const { no_sep } = await courier.transact((ctx) => lockKlaim(ctx, kunjunganId, from));
  await sendAtEklaim(await openEklaim(courier, kunjunganId), no_sep);
  await courier.transact(async (ctx) => {
    const { pernah_ditahan } = await lockKlaim(ctx, kunjunganId, from);
    await changeKlaim(
      ctx,
      kunjunganId,
      { status: "sent", catatan: null },
      pernah_ditahan ? "Diajukan ulang" : "Diajukan",
    );
  });
}

export async function holdKlaim(
  ctx: Context,
  kunjunganId: string,
  { status, alasan }: { status: "pending" | "dispute"; alasan: string },
): Promise<void> {
  await lockKlaim(ctx, kunjunganId, AWAITING);
  await changeKlaim(
    ctx,
    kunjunganId,
    { status, catatan: alasan, pernah_ditahan: true },
    `${STATUS_KLAIM[status]}: ${alasan}`,
  );
}

/** The books go first: grouping again reopens E-Klaim's side too, should this call fail. */
export async function reopenKlaim(courier: Courier, kunjunganId: string, alasan: string): Promise<void> {
  const client = await openEklaim(courier, kunjunganId);
  const noSep = await courier.transact(async (ctx) => {
    const { penagihan_id, no_sep } = await lockKlaim(ctx, kunjunganId, ["final", ...PAYABLE]);
    if (penagihan_id) await withdrawCollection(ctx, penagihan_id);
    const undone = { penagihan_id: null, hasil: null, tarif: null, disetujui: null, no_fpk: null };
    await changeKlaim(ctx, kunjunganId, { ...undone, status: "draft" }, `Dibuka kembali: ${alasan}`);
    return no_sep;
  });
  await lookUp(() => reopenAtEklaim(client, noSep));
}

/** Gives rawat-inap the grouper's tariffs, from which it works out what the patient pays. */
export async function billUpgrade(ctx: Context, kunjunganId: string, persen: number | null): Promise<number> {
  const { tarif, hasil } = await lockKlaim(ctx, kunjunganId, ["grouped"]);
  const tarif_kelas_1 = hasil?.tarif_kelas_1;
  if (!tarif_kelas_1) throw conflict("Kelompokkan ulang dahulu, agar tarif kelas 1 diketahui.");
  const episode = await loadEpisode(ctx, kunjunganId);
  const mismatch = classMismatch(episode);
  if (mismatch) throw conflict(mismatch);
  const tarif_kelas_2 = episode.upgrade?.hak === "2" ? tarif : null;
  return chargeUpgrade(ctx, kunjunganId, { tarif_kelas_1, tarif_kelas_2, persen });
}

const keepClaimed = (ctx: Context, { kunjunganId }: { kunjunganId: string }): Promise<void> =>
  refuseIfClaimed(ctx, kunjunganId);

export const inacbgContributions = [
  listen(catatanReopened, keepClaimed),
  listen(dischargeUndone, keepClaimed),
  listen(penjaminChanged, keepClaimed),
  listen(kunjunganMoved, keepClaimed),
  defineSourceDocument(KLAIM_SOURCE, () =>
    Promise.resolve([{ label: "Klaim INA-CBG", path: KLAIM_PATH, permission: "bpjs.klaim.read" }]),
  ),
  defineCheck("Piutang setiap klaim INA-CBG sesuai tarif dan statusnya", async (ctx) =>
    ctx
      .db("bpjs_klaim as klaim")
      .whereNotNull("penagihan_id")
      .whereRaw(
        `(select coalesce(sum(sisa), 0) from piutang where penagihan_id = klaim.penagihan_id)
                 <> case when dibayar is null then tarif else 0 end`,
      )
      .pluck<string[]>("no_sep"),
  ),
];
