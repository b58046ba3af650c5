import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { getPasien } from "@nadi/pasien/contract.server";
import { conflict, notFound, type Context } from "@nadi/platform/server";
import type { RawatInap } from "@nadi/rawat-inap/contract";
import { getRawatInap } from "@nadi/rawat-inap/contract.server";
import { listHeld, type Held } from "../kiriman/ledger.server";
import { numberOf, type Peserta } from "../peserta/peserta";
import { lastKnown } from "../peserta/peserta.server";
import { poliRsMapping } from "../vclaim/mappings.server";
import type { SepForm, SuratForm } from "./schema";

export interface Wish<Form> {
  id: string;
  isian: Form;
  petugas: string;
  alasan_batal: string | null;
}

/** One visit as VClaim sees it: what staff asked for, and what BPJS holds. */
export interface SepCase {
  visit: KunjunganSummary;
  stay: RawatInap | null;
  isMember: boolean;
  kartu: string | null;
  peserta: Peserta | null;
  telepon: string | null;
  /** Blank for a stay, and for a poli that is not mapped. */
  poli: { kode: string; nama: string };
  wish: Wish<SepForm> | null;
  surat: (Wish<SuratForm> & { nomor: string | null })[];
  held: Held[];
  noSep: string | null;
  isAdopted: boolean;
}

export async function loadCase(ctx: Context, kunjunganId: string): Promise<SepCase> {
  const visit = await getKunjungan(ctx, kunjunganId);
  if (visit.cabang_id !== ctx.cabang.id) throw notFound("Kunjungan ini milik cabang lain.");
  const pasien = await getPasien(ctx, visit.pasien_id);
  const peserta = (await lastKnown(ctx, numberOf(pasien) ?? ""))?.isi ?? null;
  const held = await listHeld(ctx, visit.id);
  const own = { kunjungan_id: visit.id };
  const [wish = null] = await ctx.db("bpjs_sep").where(own).select<Wish<SepForm>[]>();
  const surat = await ctx.db("bpjs_surat").where(own).orderBy("id").select<Wish<SuratForm>[]>();
  const sep = held.find(({ jenis }) => jenis === "sep");
  return {
    ...{ visit, peserta, held, wish, telepon: pasien.telepon },
    stay: visit.poli_jenis === "rawat_inap" ? await getRawatInap(ctx, visit.id) : null,
    isMember: visit.penjamin_jenis === "bpjs" && visit.status !== "cancelled",
    kartu: pasien.no_bpjs ?? peserta?.no_kartu ?? null,
    poli: (await poliRsMapping.find(ctx, visit.poli_id)) ?? { kode: "", nama: "" },
    surat: surat.map((row) => ({ ...row, nomor: held.find(({ kunci }) => kunci === row.id)?.nomor ?? null })),
    noSep: sep?.nomor ?? null,
    isAdopted: sep?.status === "adopted",
  };
}

export const spriOf = ({ surat }: Pick<SepCase, "surat">): SepCase["surat"][number] | undefined =>
  surat.find(({ isian, alasan_batal }) => isian.jenis === "spri" && !alasan_batal);

export function requireCard({ kartu }: Pick<SepCase, "kartu">): string {
  if (!kartu) throw conflict("Pasien belum punya nomor kartu BPJS. Lengkapi data pasien dahulu.");
  return kartu;
}

/** Who VClaim is told did it. */
export const petugasOf = (ctx: Context): string => ctx.user?.nama ?? "Anjungan";
