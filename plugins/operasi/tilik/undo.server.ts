import { conflict, type Context } from "@nadi/platform/server";
import { unchargeOperasi } from "../biaya/charge.server";
import { listPemakaian } from "../biaya/pemakaian.server";
import { listLaporan } from "../laporan/laporan.server";
import { lockOperasi, patchOperasi } from "../operasi/query.server";
import type { Operasi, ReasonedInput } from "../operasi/schema";
import { assertRoomFree, assertSurgeonFree } from "./busy.server";
import { FASE, type Fase } from "./questions";

async function withdrawPhase(
  ctx: Context,
  operasi: Operasi,
  fase: Fase,
  alasan: string,
  patch: Partial<Operasi>,
): Promise<void> {
  await ctx
    .db("operasi_tilik")
    .where({ operasi_id: operasi.id, fase, alasan_batal: null })
    .update({ alasan_batal: alasan });
  await patchOperasi(ctx, operasi, patch, `${FASE[fase].label} dicabut: ${alasan}`);
}

/** Takes back the last step: leaving recovery, or a phase of the checklist. */
export async function undoLastStep(ctx: Context, { id, alasan }: ReasonedInput): Promise<void> {
  const operasi = await lockOperasi(ctx, id);
  if (operasi.status === "done")
    return patchOperasi(
      ctx,
      operasi,
      { status: "recovery", pindah_at: null, tujuan: null },
      `Pemindahan dicabut: ${alasan}`,
    );
  if (operasi.status === "recovery") {
    if ((await listLaporan(ctx, id)).length > 0)
      throw conflict("Laporannya sudah ditandatangani, jadi sign out tidak dapat dicabut.");
    await assertRoomFree(ctx, operasi);
    await assertSurgeonFree(ctx, operasi);
    await unchargeOperasi(ctx, operasi, alasan);
    return withdrawPhase(ctx, operasi, "sign_out", alasan, { status: "running", keluar_at: null });
  }
  if (operasi.status !== "running") throw conflict("Tidak ada langkah yang dapat dicabut.");
  if (operasi.insisi_at) return withdrawPhase(ctx, operasi, "time_out", alasan, { insisi_at: null });
  if ((await listPemakaian(ctx, id)).some(({ alasan_batal }) => !alasan_batal))
    throw conflict("Batalkan dulu bahan yang tercatat, karena sudah masuk ke tagihan kunjungan ini.");
  return withdrawPhase(ctx, operasi, "sign_in", alasan, {
    status: "scheduled",
    masuk_at: null,
    kunjungan_id: operasi.asal_id,
  });
}
