import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { getPasien } from "@nadi/pasien/contract.server";
import { conflict, form, outsideForm, screenAction, type Context } from "@nadi/platform/server";
import {
  getBanner,
  isSigned,
  openChart,
  workspacePath,
  type Banner,
} from "@nadi/rekam-medis/contract.server";
import * as v from "valibot";
import { adoptNumbers } from "../kiriman/adopt.server";
import { markVisit } from "../kiriman/follow.server";
import { listHeld, type Held } from "../kiriman/ledger.server";
import { NUMBER_NAMES, NumbersForm, numbersFor, type NumberName } from "../kiriman/numbers";
import { bpjsOutboxes } from "../kiriman/outbox.server";
import type { DeliveryState } from "../kiriman/status";
import { visitPath } from "../paths";
import { loadExtrasForm, saveDoctorFields, type ExtrasForm } from "../pcare/form/extras.server";
import { DoctorFields } from "../pcare/form/schema";
import { pcareOutbox } from "../pcare/kirim/deliver.server";
import { followInNote, otherDestination } from "../pcare/rujukan/destination.server";
import { findReferral } from "../pcare/rujukan/letter.server";
import { numberOf, type Peserta } from "../peserta/peserta";
import { lastKnown, membershipSource } from "../peserta/peserta.server";

export interface VisitPage {
  visit: Pick<
    KunjunganSummary,
    "id" | "nama" | "no_rm" | "tanggal" | "poli_id" | "poli_nama" | "pasien_id" | "penjamin_nama"
  >;
  peserta: Peserta | null;
  deliveries: (DeliveryState & { id: string; label: string; held?: string; done?: string })[];
  numbers: { name: NumberName; nomor: string | null; isOurs: boolean }[];
  /** Only for those who may read the medical record. */
  clinical: {
    banner: Banner;
    recordPath: string;
    /** Null until the note is signed: before that, its own form asks. */
    extras: ExtrasForm | null;
    isReferred: boolean;
    referral: { nomor: string; faskes: string | null } | null;
    /** The note's destination, when PCare is told another. */
    otherDestination: string | undefined;
  } | null;
}

async function loadClinical(ctx: Context, visit: KunjunganSummary): Promise<VisitPage["clinical"]> {
  await openChart(ctx, visit.pasien_id, visitPath(visit.id));
  const referral = await findReferral(ctx, visit.id);
  const extras = (await isSigned(ctx, visit.id)) ? await loadExtrasForm(ctx, visit.id) : null;
  return {
    banner: await getBanner(ctx, visit.id),
    recordPath: workspacePath(visit.id),
    extras,
    isReferred: extras !== null && visit.cara_pulang === "rujuk",
    referral: referral ? { nomor: referral.nomor, faskes: referral.rujukan.faskes_nama } : null,
    otherDestination: await otherDestination(ctx, visit.id, extras?.rujukan ?? null),
  };
}

const AT_PCARE = ["pendaftaran", "kunjungan", "obat", "tindakan"];

/** What PCare holds of a visit, in words. */
function describeHeld(held: Held[]): string {
  const count = (kind: string): number => held.filter(({ jenis, nomor }) => jenis === kind && nomor).length;
  const parts = [
    ...["pendaftaran", "kunjungan"].filter(count),
    ...["obat", "tindakan"].filter(count).map((kind) => `${count(kind)} ${kind}`),
  ];
  return parts.length > 0 ? `Di PCare: ${parts.join(", ")}` : "Tidak ada di PCare";
}

/** For what was left until after the signature, or changes after it. */
export async function completeVisit(ctx: Context, kunjunganId: string, fields: DoctorFields): Promise<void> {
  const visit = await getKunjungan(ctx, kunjunganId);
  await openChart(ctx, visit.pasien_id);
  const before = await loadExtrasForm(ctx, visit.id);
  if (!before) throw conflict("Kunjungan ini tidak dikirim ke PCare.");
  await saveDoctorFields(ctx, visit.id, fields);
  if (fields.rujukan) await followInNote(ctx, visit.id, before.rujukan, fields.rujukan);
}

export async function loadVisitPage(ctx: Context, kunjunganId: string): Promise<VisitPage> {
  const visit = await getKunjungan(ctx, kunjunganId);
  const { id, nama, no_rm, tanggal, poli_id, poli_nama, pasien_id, penjamin_nama } = visit;
  const held = await listHeld(ctx, id);
  const deliveries: VisitPage["deliveries"] = [];
  for (const outbox of bpjsOutboxes.enabled(ctx)) {
    const found = await outbox.find(ctx, id);
    if (!found) continue;
    const isPcare = outbox.name === pcareOutbox.name;
    // A service that was disconnected meanwhile still holds the visit.
    const isHeld = held.some(({ jenis, nomor }) => nomor && AT_PCARE.includes(jenis) === isPcare);
    deliveries.push({
      ...{ id: outbox.name, label: outbox.label, status: found.status, message: found.message },
      held: isPcare ? describeHeld(held) : undefined,
      done:
        !isHeld && (visit.status === "cancelled" || visit.penjamin_jenis !== "bpjs")
          ? "Dibatalkan"
          : undefined,
    });
  }
  const usual = numbersFor(await membershipSource(ctx));
  const numbers = NUMBER_NAMES.flatMap((name) => {
    const row = held.find(({ jenis, nomor }) => jenis === name && nomor);
    return row || usual.includes(name)
      ? [{ name, nomor: row?.nomor ?? null, isOurs: Boolean(row && row.status !== "adopted") }]
      : [];
  });
  const nomor = numberOf(await getPasien(ctx, pasien_id));
  return {
    visit: { id, nama, no_rm, tanggal, poli_id, poli_nama, pasien_id, penjamin_nama },
    peserta: nomor ? ((await lastKnown(ctx, nomor))?.isi ?? null) : null,
    deliveries,
    numbers,
    clinical: ctx.can("rekam-medis.read") ? await loadClinical(ctx, visit) : null,
  };
}

export const visitAction = screenAction({
  // It does not wait its turn behind the branch's other deliveries, because the patient is waiting.
  send: outsideForm(v.object({}), async (gate, _input, { id }) => {
    const visit = await gate.transact(async (ctx) => {
      const found = await getKunjungan(ctx, id("id_kunjungan"));
      await markVisit(ctx, found.id);
      return found;
    });
    await pcareOutbox.deliverNow(gate, visit.id);
  }),
  adopt: form(NumbersForm, async (ctx, numbers, { id }) => {
    await adoptNumbers(ctx, id("id_kunjungan"), numbers);
    return { message: "Nomor dicatat." };
  }),
  complete: form(
    DoctorFields,
    async (ctx, fields, { id }) => {
      await completeVisit(ctx, id("id_kunjungan"), fields);
      return { message: "Data PCare disimpan." };
    },
    { permission: "rekam-medis.examine" },
  ),
});
