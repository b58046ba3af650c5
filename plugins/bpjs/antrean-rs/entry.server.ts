import type { KunjunganSummary, Sesi } from "@nadi/kunjungan/contract";
import { clockOf, listSesi } from "@nadi/kunjungan/contract.server";
import { getPasien } from "@nadi/pasien/contract.server";
import { instantInZone, type PlainDate } from "@nadi/platform/format";
import { conflict, defineSetting, isRefusal, type Context } from "@nadi/platform/server";
import { hoursOf } from "../mobile-jkn/booking.server";
import { mapped } from "../pemetaan/pemetaan.server";
import { dpjpMapping, poliRsMapping } from "../vclaim/mappings.server";

/** A place in a poli's queue, whether booked or taken at the desk. */
export interface Place {
  kodebooking: string;
  pasien_id: string;
  /** Blank for a patient outside JKN. */
  no_kartu: string;
  poli_id: string;
  poli_nama: string;
  dokter_id: string | null;
  tanggal: PlainDate;
  /** `HH:MM`: the slot, or the arrival. */
  jam: string;
  nomor: number;
  no_antrean: string;
}

export type Entry = Record<string, string | number> & { kodebooking: string; pasienbaru: number };

/** Members and other patients share the desk's one quota. */
export function quotasOf({ kuota, terpakai }: Sesi): Record<string, number> {
  const sisa = Math.max(0, kuota - terpakai);
  return { sisakuotajkn: sisa, kuotajkn: kuota, sisakuotanonjkn: sisa, kuotanonjkn: kuota };
}

export async function sessionOf(
  ctx: Context,
  {
    tanggal,
    poli_id,
    poli_nama,
    dokter_id,
    jam,
  }: Pick<Place, "tanggal" | "poli_id" | "poli_nama" | "dokter_id" | "jam">,
): Promise<Sesi> {
  const sessions = (await listSesi(ctx, { from: tanggal, to: tanggal })).filter(
    (sesi) => sesi.poli_id === poli_id && (!dokter_id || sesi.dokter_id === dokter_id),
  );
  const sesi = sessions.find(({ selesai, cuti }) => !cuti && selesai > jam) ?? sessions.at(-1);
  if (!sesi)
    throw conflict(
      `Dokter ini tidak punya jadwal di ${poli_nama} hari itu, padahal antrean BPJS meminta jam praktik.`,
    );
  return sesi;
}

export const sendsOthers = defineSetting<boolean>({
  key: "bpjs_antrean_non_jkn",
  label: "Kirim pasien non-JKN ke antrean online rumah sakit",
  hint: "BPJS menerima NIK, telepon, nomor rekam medis dan jam layanannya, hanya untuk poli dan dokter yang dipetakan.",
  default: true,
  scope: "cabang",
});

/** An internal referral keeps its first visit's place, and the emergency room has no queue. */
export const takesNumber = ({ nomor, induk_id, poli_jenis }: KunjunganSummary): boolean =>
  nomor !== null && !induk_id && poli_jenis !== "ugd";

/** A patient outside JKN is sent only in a session that BPJS knows, so that no such visit waits for a mapping. */
export async function isSentAsOther(ctx: Context, visit: KunjunganSummary): Promise<boolean> {
  if (!sendsOthers.get(ctx) || visit.penjamin_jenis === "bpjs" || visit.status === "cancelled") return false;
  if (!takesNumber(visit) || !(await poliRsMapping.find(ctx, visit.poli_id))) return false;
  try {
    const { dokter_id } = await sessionOf(ctx, { ...visit, jam: clockOf(ctx, visit.waktu) });
    return Boolean(await dpjpMapping.find(ctx, dokter_id));
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

export async function entryOf(
  ctx: Context,
  place: Place,
  basis: { jenis: number; referensi: string; isNew: boolean },
): Promise<Entry> {
  const pasien = await getPasien(ctx, place.pasien_id);
  const sesi = await sessionOf(ctx, place);
  const poli = mapped(await poliRsMapping.find(ctx, place.poli_id), place.poli_nama);
  const dokter = mapped(await dpjpMapping.find(ctx, sesi.dokter_id), sesi.dokter_nama);
  const served = instantInZone(
    place.tanggal,
    place.jam > sesi.mulai ? place.jam : sesi.mulai,
    ctx.cabang.zona,
  );
  return {
    ...{
      kodebooking: place.kodebooking,
      jenispasien: place.no_kartu ? "JKN" : "NON JKN",
      nomorkartu: place.no_kartu,
      pasienbaru: Number(basis.isNew),
    },
    ...{
      nik: pasien.nik ?? "",
      nohp: pasien.telepon ?? "",
      norm: pasien.no_rm,
      tanggalperiksa: place.tanggal,
    },
    ...{ kodepoli: poli.kode, namapoli: poli.nama, kodedokter: Number(dokter.kode), namadokter: dokter.nama },
    ...{ jampraktek: hoursOf(sesi), jeniskunjungan: basis.jenis, nomorreferensi: basis.referensi },
    ...{ nomorantrean: place.no_antrean, angkaantrean: place.nomor, estimasidilayani: served.getTime() },
    ...quotasOf(sesi),
    keterangan: "Datang 30 menit lebih awal untuk check-in.",
  };
}
