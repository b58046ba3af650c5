import { id, text } from "@nadi/platform/schema";
import {
  outsideForm,
  screenAction,
  type Context,
  type Courier,
  type Delivery,
  type Outcome,
} from "@nadi/platform/server";
import * as v from "valibot";
import { lookUp } from "../client/look-up.server";
import type { DeliveryState } from "../kiriman/status";
import { connectedSince } from "../koneksi/koneksi.server";
import { sepPrintPath } from "../paths";
import type { Mapping } from "../pemetaan/pemetaan.server";
import { dpjpMapping, poliRsMapping } from "../vclaim/mappings.server";
import { loadCase, type SepCase } from "./case.server";
import { sendSepNow, sepOutbox } from "./deliver.server";
import { PengajuanForm, SepForm, SuratForm, type Referral } from "./schema";
import { deleteSep, listPengajuan, requestLeave, saveSep } from "./sep.server";
import { draftLetter, draftSep, suggestSep } from "./suggest.server";
import { deleteSurat, saveSurat } from "./surat.server";

type Option = { value: string; label: string };

export interface SepPage extends Pick<
  SepCase,
  "kartu" | "peserta" | "noSep" | "isAdopted" | "isMember" | "surat"
> {
  visit: Pick<
    SepCase["visit"],
    "id" | "nama" | "no_rm" | "tanggal" | "poli_nama" | "poli_jenis" | "no_antrean" | "tgl_kontrol"
  >;
  isConnected: boolean;
  isAsked: boolean;
  dischargedOn: string | null;
  form: SepForm;
  letterDraft: Pick<SuratForm, "poli_id" | "prb">;
  delivery: DeliveryState | null;
  granted: string[];
  dokter: Option[];
  poli: Option[];
  referrals: Referral[];
  hasFingerprint: boolean | null;
  failure: string | null;
}

const optionsOf = (ctx: Context, mapping: Mapping): Promise<Option[]> =>
  ctx.db.from(mapping.own(ctx).as("own")).orderBy("nama").select<Option[]>("id as value", "nama as label");

async function loadOwn(ctx: Context, sepCase: SepCase): Promise<SepPage> {
  const { kartu, peserta, noSep, isAdopted, isMember, wish, held } = sepCase;
  const { id, nama, no_rm, tanggal, poli_nama, poli_jenis, no_antrean, tgl_kontrol } = sepCase.visit;
  const delivery = await sepOutbox.find(ctx, id);
  const discharge = held.find(({ jenis, status }) => jenis === "sep_pulang" && status === "sent");
  const isAsked = wish?.alasan_batal === null;
  return {
    ...{
      kartu,
      peserta,
      noSep,
      isAdopted,
      isMember,
      isAsked,
      referrals: [],
      hasFingerprint: null,
      failure: null,
    },
    visit: { id, nama, no_rm, tanggal, poli_nama, poli_jenis, no_antrean, tgl_kontrol },
    surat: sepCase.surat.filter(({ alasan_batal }) => !alasan_batal),
    isConnected: Boolean(await connectedSince(ctx, "vclaim")),
    dischargedOn: (discharge?.isi as { tglPulang: string } | undefined)?.tglPulang ?? null,
    form: isAsked ? wish.isian : await draftSep(ctx, sepCase),
    letterDraft: await draftLetter(ctx, sepCase),
    delivery: delivery ? { status: delivery.status, message: delivery.message } : null,
    granted: await listPengajuan(ctx, id),
    dokter: await optionsOf(ctx, dpjpMapping),
    poli: await optionsOf(ctx, poliRsMapping),
  };
}

export async function loadSepPage(courier: Courier, kunjunganId: string): Promise<SepPage> {
  const [sepCase, page] = await courier.transact(async (ctx) => {
    const found = await loadCase(ctx, kunjunganId);
    return [found, await loadOwn(ctx, found)] as const;
  });
  if (!page.isConnected || !page.isMember || page.isAsked || page.noSep) return page;
  const { data, failure } = await lookUp(() => suggestSep(courier, sepCase, page.form));
  return { ...page, ...data, failure };
}

function outcomeOf(delivery: Delivery | undefined, done: string): Outcome {
  if (delivery?.status === "sent") return { message: done };
  return {
    message:
      delivery?.status === "stuck"
        ? "Disimpan, tetapi belum diterima BPJS."
        : "Disimpan, dan dikirim begitu BPJS menjawab.",
  };
}

export const sepAction = screenAction({
  save: outsideForm(SepForm, async (gate, form, args) => {
    const kunjunganId = args.id("id_kunjungan");
    const delivery = await saveSep(gate, kunjunganId, form);
    return {
      ...outcomeOf(delivery, "SEP diterima BPJS."),
      print: delivery?.status === "sent" ? sepPrintPath(kunjunganId) : undefined,
    };
  }),
  remove: outsideForm(v.object({ alasan: text() }), async (gate, { alasan }, args) =>
    outcomeOf(await deleteSep(gate, args.id("id_kunjungan"), alasan), "SEP dihapus."),
  ),
  send: outsideForm(v.object({}), async (gate, _input, args) => {
    const { visit } = await gate.transact((ctx) => loadCase(ctx, args.id("id_kunjungan")));
    await gate.transact((ctx) => sepOutbox.mark(ctx, visit.id));
    return outcomeOf(await sendSepNow(gate, visit.id), "Diterima BPJS.");
  }),
  leave: outsideForm(PengajuanForm, async (gate, form, args) => {
    await requestLeave(gate, args.id("id_kunjungan"), form);
    return {
      message:
        form.jenis === "2" ? "Sidik jari dibebaskan." : "Diajukan. Buat SEP setelah BPJS menyetujuinya.",
    };
  }),
  surat: outsideForm(SuratForm, async (gate, form, args) =>
    outcomeOf(await saveSurat(gate, args.id("id_kunjungan"), form), "Surat diterima BPJS."),
  ),
  removeSurat: outsideForm(v.object({ id: id(), alasan: text() }), async (gate, input, args) =>
    outcomeOf(await deleteSurat(gate, args.id("id_kunjungan"), input), "Surat dihapus."),
  ),
});
