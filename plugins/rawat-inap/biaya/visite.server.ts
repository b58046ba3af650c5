import { getDokter } from "@nadi/master/contract.server";
import { dateInZone, formatDate, type PlainDate } from "@nadi/platform/format";
import { insertOne, listen, type Context } from "@nadi/platform/server";
import { cpptRetracted, cpptWritten } from "@nadi/rekam-medis/contract";
import { listCppt } from "@nadi/rekam-medis/contract.server";
import type { KelasRawat } from "@nadi/tagihan/contract";
import { creditCharge, setCharge } from "@nadi/tagihan/contract.server";
import { findRate } from "../master/kelas.server";
import { listBedPeriods } from "../rawat/query.server";
import { lockStay } from "../rawat/stay.server";

export const VISITE_SOURCE = "rawat-inap.visite";

interface Visite {
  dokter_id: string;
  tanggal: PlainDate;
  /** The class that was charged at the time of the day's first entry. */
  kelas: KelasRawat;
}

const keyOf = ({ dokter_id, tanggal }: Visite): string => dokter_id + tanggal;

async function chargeVisite(ctx: Context, kunjunganId: string, visite: Visite): Promise<void> {
  const rate = await findRate(ctx, visite.kelas);
  if (!rate) return;
  const id = await insertOne(ctx.db, "visite", { ...visite, kunjungan_id: kunjunganId });
  const dokter = await getDokter(ctx, visite.dokter_id);
  await setCharge(ctx, {
    kunjunganId,
    sumber: { jenis: VISITE_SOURCE, id },
    kategori: "tindakan",
    itemId: rate.visite_tarif_id,
    nama: `Visite ${dokter.nama}, ${formatDate(visite.tanggal)}`,
    qty: 1,
    harga: rate.visite,
    kelas: rate.kelas,
    pelaksana: [dokter.karyawan_id],
    kenaPpn: false,
    passesLock: true,
  });
}

/** A doctor who writes in a stay's CPPT has visited. Each doctor is charged once a date, while an entry stands. */
export async function syncVisite(ctx: Context, { kunjunganId }: { kunjunganId: string }): Promise<void> {
  const visits = { kunjungan_id: kunjunganId };
  if (!(await ctx.db("rawat_inap").where(visits).first("id"))) return;
  await lockStay(ctx, kunjunganId);
  const periods = await listBedPeriods(ctx, kunjunganId);
  const missing = new Map<string, Visite>();
  // Newest first, so the day's first entry is the one that stays in the map.
  for (const { dokter_id, waktu, alasan_batal } of await listCppt(ctx, [kunjunganId])) {
    const tanggal = dateInZone(waktu, ctx.cabang.zona);
    const period = periods.findLast(({ mulai }) => mulai <= waktu) ?? periods[0];
    if (!dokter_id || alasan_batal || !period) continue;
    const visite = { dokter_id, tanggal, kelas: period.kelas_tagih };
    missing.set(keyOf(visite), visite);
  }
  for (const charged of await ctx.db("visite").where(visits).select<(Visite & { id: string })[]>("*")) {
    if (missing.get(keyOf(charged))?.kelas === charged.kelas) {
      missing.delete(keyOf(charged));
      continue;
    }
    await ctx.db("visite").where({ id: charged.id }).delete();
    const sumber = { jenis: VISITE_SOURCE, id: charged.id };
    await creditCharge(ctx, { kunjunganId, sumber, qty: "1", keterangan: "Visite dihitung ulang" });
  }
  for (const visite of missing.values()) await chargeVisite(ctx, kunjunganId, visite);
}

export const visiteListeners = [listen(cpptWritten, syncVisite), listen(cpptRetracted, syncVisite)];
