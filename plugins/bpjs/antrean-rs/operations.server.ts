/** Scheduled operations, as Mobile JKN asks for them. */
import type { JadwalOperasi } from "@nadi/operasi/contract";
import { listJadwalOperasi } from "@nadi/operasi/contract.server";
import { findByCardNumber } from "@nadi/pasien/contract.server";
import type { Context } from "@nadi/platform/server";
import { refuse } from "../mobile-jkn/inbound.server";
import type { Kode } from "../pemetaan/suggest";
import { poliRsMapping } from "../vclaim/mappings.server";

function describeOperation(operasi: JadwalOperasi, codes: Map<string, Kode>): object {
  const poli = codes.get(operasi.poli_id);
  return {
    ...{ kodebooking: operasi.nomor, tanggaloperasi: operasi.tanggal, jenistindakan: operasi.tindakan },
    ...{
      kodepoli: poli?.kode ?? "",
      namapoli: poli?.nama ?? operasi.poli_nama,
      terlaksana: Number(operasi.terlaksana),
    },
  };
}

export async function hospitalOperations(
  ctx: Context,
  { tanggalawal: from, tanggalakhir: to }: Record<"tanggalawal" | "tanggalakhir", string>,
): Promise<object> {
  if (to < from) throw refuse("Tanggal Akhir Tidak Boleh Lebih Kecil dari Tanggal Awal");
  const codes = await poliRsMapping.codes(ctx);
  const list = [];
  for (const operasi of await listJadwalOperasi(ctx, { from, to }))
    list.push({
      ...describeOperation(operasi, codes),
      nopeserta: operasi.no_bpjs ?? "",
      lastupdate: operasi.diubah_at.getTime(),
    });
  return { list };
}

export async function memberOperations(ctx: Context, { nopeserta }: { nopeserta: string }): Promise<object> {
  const [pasien] = await findByCardNumber(ctx, nopeserta);
  const codes = await poliRsMapping.codes(ctx);
  const list = [];
  for (const operasi of pasien ? await listJadwalOperasi(ctx, { pasienId: pasien.id }) : [])
    if (!operasi.terlaksana) list.push(describeOperation(operasi, codes));
  return { list };
}
