import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { getPasien } from "@nadi/pasien/contract.server";
import { instantInZone } from "@nadi/platform/format";
import { conflict, type Context, type Courier } from "@nadi/platform/server";
import { clientOf } from "../client/client.server";
import { defineBpjsOutbox, type BpjsOutbox } from "../kiriman/outbox.server";
import { connectedSince, requireKoneksi } from "../koneksi/koneksi.server";
import type { LogSubject } from "../log/log.server";
import { visitPath } from "../paths";
import { askPcare, askVclaim } from "./ask.server";
import { numberOf, type Membership, type Peserta } from "./peserta";

/** The service through which this branch checks members. */
export async function membershipSource(ctx: Context): Promise<"pcare" | "vclaim" | null> {
  if (await connectedSince(ctx, "pcare")) return "pcare";
  return (await connectedSince(ctx, "vclaim")) ? "vclaim" : null;
}

/** BPJS's last answer about this card or NIK, however old. */
export async function lastKnown(
  ctx: Context,
  nomor: string,
): Promise<{ isi: Peserta; checked_at: Date } | undefined> {
  return ctx
    .db("bpjs_peserta")
    .where(nomor.length === 16 ? { nik: nomor } : { no_kartu: nomor })
    .orderBy("checked_at", "desc")
    .first<{ isi: Peserta; checked_at: Date } | undefined>("isi", "checked_at");
}

/** The patient's card, or else the one that BPJS gave for their NIK. */
export async function cardOf(
  ctx: Context,
  { no_bpjs, nik }: { no_bpjs: string | null; nik: string | null },
): Promise<string | undefined> {
  return no_bpjs ?? (nik ? (await lastKnown(ctx, nik))?.isi.no_kartu : undefined);
}

async function remember(ctx: Context, peserta: Peserta): Promise<void> {
  await ctx
    .db("bpjs_peserta")
    .insert({
      no_kartu: peserta.no_kartu,
      nik: peserta.nik,
      isi: JSON.stringify(peserta),
      checked_at: ctx.now(),
    })
    .onConflict(["klinik_id", "no_kartu"])
    .merge();
}

/**
 * By card or NIK; null when BPJS knows no such member. An active member is asked about once a day, unless
 * `isFresh`. An inactive one is always asked about again, since they may just have paid.
 */
export async function checkPeserta(
  courier: Courier,
  nomor: string,
  { isFresh = false, about }: { isFresh?: boolean; about?: LogSubject } = {},
): Promise<Membership | null> {
  const { koneksi, today, known } = await courier.transact(async (ctx) => {
    const last = isFresh ? undefined : await lastKnown(ctx, nomor);
    const isCurrent =
      last?.isi.aktif && last.checked_at >= instantInZone(ctx.today(), "00:00", ctx.cabang.zona);
    const source = await membershipSource(ctx);
    if (!source)
      throw conflict(
        "Cabang ini belum tersambung ke PCare atau VClaim. Periksa kepesertaan di aplikasi BPJS.",
      );
    return {
      koneksi: await requireKoneksi(ctx, source),
      today: ctx.today(),
      known: isCurrent ? last.isi : null,
    };
  });
  const client = clientOf(courier, koneksi, about);
  const isPrimary = koneksi.layanan === "pcare";
  const peserta = known ?? (await (isPrimary ? askPcare(client, nomor) : askVclaim(client, nomor, today)));
  if (!peserta) return null;
  if (!known) await courier.transact((ctx) => remember(ctx, peserta));
  return { peserta, isElsewhere: isPrimary && peserta.faskes_kode !== koneksi.kode_ppk };
}

/** For a delivery: anything but an active member stops it, with what to do. */
export async function requireActive(
  courier: Courier,
  nomor: string | undefined,
  about: LogSubject,
): Promise<Peserta> {
  if (!nomor)
    throw conflict("Pasien belum punya nomor kartu BPJS atau NIK. Lengkapi data pasien, lalu kirim ulang.");
  const found = await checkPeserta(courier, nomor, { about });
  if (!found)
    throw conflict("Nomor ini tidak terdaftar di BPJS. Periksa kartu atau NIK pasien, atau ganti penjamin.");
  if (!found.peserta.aktif)
    throw conflict(
      `Peserta tidak aktif: ${found.peserta.status}. Ganti penjamin, atau kirim ulang setelah aktif.`,
    );
  return found.peserta;
}

/** The check that registration could not make. With PCare, sending the registration makes it. */
export const pesertaOutbox: BpjsOutbox = defineBpjsOutbox({
  name: "bpjs.peserta",
  label: "Cek kepesertaan",
  pathOf: visitPath,
  visits: { layanan: "vclaim", unless: "pcare" },
  async deliver(courier, about) {
    const pasien = await courier.transact(async (ctx) => {
      const visit = await getKunjungan(ctx, about.subject);
      const isMember = visit.penjamin_jenis === "bpjs" && visit.status !== "cancelled";
      // Lapsing after the visit's day changes nothing about it.
      const isChecked = visit.tanggal < ctx.today() && (await pesertaOutbox.find(ctx, visit.id))?.sent_at;
      return isMember && !isChecked ? getPasien(ctx, visit.pasien_id) : null;
    });
    if (pasien) await requireActive(courier, numberOf(pasien), about);
  },
});
