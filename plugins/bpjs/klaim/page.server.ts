import { listTransferOptions } from "@nadi/master/contract.server";
import { formatRupiah, type PlainDate } from "@nadi/platform/format";
import { integer, optional, text } from "@nadi/platform/schema";
import { form, outsideForm, screenAction, type Context } from "@nadi/platform/server";
import { openChart } from "@nadi/rekam-medis/contract.server";
import * as v from "valibot";
import { connectedSince } from "../koneksi/koneksi.server";
import { draftKlaim, loadEpisode, type Episode } from "./episode.server";
import { billUpgrade, finalizeKlaim, groupKlaim, holdKlaim, reopenKlaim, sendKlaim } from "./klaim.server";
import { payKlaim, undoPayment } from "./payment.server";
import { listProblems } from "./problems.server";
import {
  HoldForm,
  KlaimForm,
  PayForm,
  sumOf,
  type Grouping,
  type KlaimDraft,
  type StatusKlaim,
} from "./schema";

export interface KlaimPage extends Pick<Episode, "noSep" | "upgrade"> {
  visit: Record<"id" | "nama" | "no_rm" | "poli_nama", string>;
  pulang: PlainDate | null;
  status: StatusKlaim;
  catatan: string | null;
  hasil: Grouping | null;
  tagihan: number;
  disetujui: number | null;
  no_fpk: string | null;
  dibayar: number | null;
  isConnected: boolean;
  /** Only for those who code, since it holds diagnoses. */
  coding: { form: KlaimDraft; written: string[]; problems: string[]; recordPath: string } | null;
  accounts: { value: string; label: string }[];
  history: { id: string; waktu: Date; uraian: string; petugas: string | null }[];
}

async function loadCoding(ctx: Context, episode: Episode): Promise<KlaimPage["coding"]> {
  await openChart(ctx, episode.visit.pasien_id);
  const draft = await draftKlaim(ctx, episode);
  const written = await ctx
    .db("diagnosa")
    .whereIn("kunjungan_id", episode.visitIds)
    .orderBy(["kunjungan_id", "urutan"])
    .select<{ kode: string | null; nama: string }[]>("kode", "nama");
  return {
    form: draft,
    written: [...new Set(written.map(({ kode, nama }) => `${kode ?? "Tanpa kode:"} ${nama}`))],
    problems: episode.klaim?.penagihan_id ? [] : await listProblems(ctx, episode, draft),
    recordPath: `/admin/pelayanan/laporan-rm/${episode.visit.id}`,
  };
}

export async function loadKlaimPage(ctx: Context, kunjunganId: string): Promise<KlaimPage> {
  const episode = await loadEpisode(ctx, kunjunganId);
  const { noSep, upgrade, klaim } = episode;
  const { id, nama, no_rm, poli_nama } = episode.visit;
  return {
    ...{ noSep, upgrade, visit: { id, nama, no_rm, poli_nama }, pulang: episode.keluar && episode.pulang },
    ...{
      status: klaim?.status ?? "draft",
      catatan: klaim?.catatan ?? null,
      hasil: klaim?.hasil ?? null,
      disetujui: klaim?.disetujui ?? null,
      no_fpk: klaim?.no_fpk ?? null,
      dibayar: klaim?.dibayar ?? null,
    },
    tagihan: klaim?.penagihan_id ? klaim.tagihan : sumOf(episode.parts),
    isConnected: Boolean(await connectedSince(ctx, "eklaim")),
    coding: ctx.can("bpjs.klaim") ? await loadCoding(ctx, episode) : null,
    accounts: ctx.can("bpjs.keuangan") ? await listTransferOptions(ctx) : [],
    history: await ctx
      .db("bpjs_klaim_riwayat")
      .where({ kunjungan_id: id })
      .orderBy("id", "desc")
      .select<KlaimPage["history"]>("id", "waktu", "uraian", "petugas"),
  };
}

const [coder, finance] = [{ permission: "bpjs.klaim" }, { permission: "bpjs.keuangan" }];
const [Nothing, Reason] = [v.object({}), v.object({ alasan: text() })];
const VISIT = "id_kunjungan";

export const klaimAction = screenAction({
  group: outsideForm(
    KlaimForm,
    (gate, input, { id }) =>
      groupKlaim(gate, id(VISIT), input).then(() => ({ message: "Klaim dikelompokkan." })),
    coder,
  ),
  finalize: outsideForm(
    Nothing,
    (gate, _input, { id }) =>
      finalizeKlaim(gate, id(VISIT)).then(() => ({ message: "Klaim final, dan dibukukan sebagai piutang." })),
    coder,
  ),
  send: outsideForm(
    Nothing,
    (gate, _input, { id }) => sendKlaim(gate, id(VISIT)).then(() => ({ message: "Klaim diajukan." })),
    coder,
  ),
  reopen: outsideForm(
    Reason,
    (gate, { alasan }, { id }) =>
      reopenKlaim(gate, id(VISIT), alasan).then(() => ({ message: "Klaim dibuka kembali." })),
    coder,
  ),
  hold: form(HoldForm, (ctx, input, { id }) => holdKlaim(ctx, id(VISIT), input), coder),
  upgrade: form(
    v.object({ persen: optional(integer({ max: 75 })) }),
    async (ctx, { persen }, { id }) => ({
      message: `${formatRupiah(await billUpgrade(ctx, id(VISIT), persen))} masuk ke tagihan pasien.`,
    }),
    coder,
  ),
  pay: form(
    PayForm,
    (ctx, input, { id }) =>
      payKlaim(ctx, id(VISIT), input).then(() => ({ message: "Pembayaran dibukukan." })),
    finance,
  ),
  unpay: form(Reason, (ctx, { alasan }, { id }) => undoPayment(ctx, id(VISIT), alasan), finance),
});
