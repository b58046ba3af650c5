/** Keeps the note's destination and the one that PCare is told in step. */
import { faskesList } from "@nadi/master/contract.server";
import { text } from "@nadi/platform/schema";
import { form, type Context } from "@nadi/platform/server";
import { getClinicalSummary, redirectReferral } from "@nadi/rekam-medis/contract.server";
import * as v from "valibot";
import type { Kode } from "../../pemetaan/suggest";
import type { Rujukan } from "./schema";

interface Faskes {
  id: string;
  nama: string;
}

async function findFaskes(ctx: Context, { kode, nama }: Kode): Promise<Faskes | undefined> {
  return ctx
    .db("faskes")
    .whereRaw("(kode = ? or lower(nama) = lower(?))", [kode, nama])
    .orderByRaw("kode is not distinct from ? desc", [kode])
    .first<Faskes | undefined>("id", "nama");
}

/** The clinic's own row for a hospital that BPJS offered, made on first use. */
async function ensureFaskes(ctx: Context, hospital: Kode): Promise<Faskes> {
  const blank = { tingkat: null, alamat: null, telepon: null };
  const { id, nama } =
    (await findFaskes(ctx, hospital)) ??
    (await faskesList.create(ctx, { ...hospital, ...blank, jenis: "rumah-sakit" }));
  return { id, nama };
}

export const destinationForm = form(
  v.object({ kode: text({ max: 20 }), nama: text({ max: 120 }) }),
  async (ctx, input) => ({ data: await ensureFaskes(ctx, input) }),
);

function hospitalOf(rujukan?: Rujukan | null): Kode | undefined {
  return rujukan?.kdppk ? { kode: rujukan.kdppk, nama: rujukan.faskes_nama ?? rujukan.kdppk } : undefined;
}

/** The destination in the note, when PCare is told another. */
export async function otherDestination(
  ctx: Context,
  kunjunganId: string,
  rujukan: Rujukan | null,
): Promise<string | undefined> {
  const hospital = hospitalOf(rujukan);
  if (!hospital) return undefined;
  const { faskes } = (await getClinicalSummary(ctx, kunjunganId)).tindak_lanjut;
  return faskes?.id === (await findFaskes(ctx, hospital))?.id ? undefined : faskes?.nama;
}

/** The doctor's own words for the specialty stay while the referral does. */
export async function followInNote(
  ctx: Context,
  kunjunganId: string,
  before: Rujukan | null,
  after: Rujukan,
): Promise<void> {
  const hospital = hospitalOf(after);
  if (!hospital) return;
  if (after.layanan_nama === before?.layanan_nama && !(await otherDestination(ctx, kunjunganId, after)))
    return;
  const destination = { faskes_id: (await ensureFaskes(ctx, hospital)).id, spesialis: after.layanan_nama };
  await redirectReferral(ctx, kunjunganId, destination, "Tujuan rujukan mengikuti pilihan di PCare");
}
