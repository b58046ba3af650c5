import { setMeninggal } from "@nadi/pasien/contract.server";
import { invalid, listen, type Context } from "@nadi/platform/server";
import { catatanAmended, catatanReopened, catatanSigned } from "@nadi/rekam-medis/contract";
import { getClinicalSummary } from "@nadi/rekam-medis/contract.server";
import { CARA_KELUAR, rawatInapChanged } from "../contract";
import { getRawatInap } from "../rawat/query.server";
import { orderDischarge } from "./discharge.server";

const FIELD = "tindak_lanjut.jenis";

/** A stay's note is its discharge summary. Signing it is leave to go, and it must agree with how the stay ended. */
async function followSummary(ctx: Context, { kunjunganId }: { kunjunganId: string }): Promise<void> {
  // Every note comes by here, and the view takes long to plan.
  if (!(await ctx.db("rawat_inap").where({ kunjungan_id: kunjunganId }).first("id"))) return;
  const stay = await getRawatInap(ctx, kunjunganId);
  ctx.publish(rawatInapChanged);
  const { isSigned, tindak_lanjut } = await getClinicalSummary(ctx, kunjunganId);
  if (!isSigned) {
    // Withdrawing a signed death unmarks the patient, but the ward recorded it too.
    if (stay.cara_keluar === "meninggal" && stay.keluar_at)
      await setMeninggal(ctx, stay.pasien_id, { waktu: stay.keluar_at });
    return;
  }
  if (tindak_lanjut.jenis === "rawat")
    throw invalid(FIELD, "Catatan ini menutup rawat inap. Pilih Pulang, Kontrol, Rujuk atau Meninggal.");
  const hasDied = tindak_lanjut.jenis === "meninggal";
  if (stay.cara_keluar && hasDied !== (stay.cara_keluar === "meninggal"))
    throw invalid(
      FIELD,
      `Bangsal mencatat cara keluarnya "${CARA_KELUAR[stay.cara_keluar]}". Samakan dahulu keduanya.`,
    );
  if (stay.status === "admitted" && !hasDied && stay.cabang_id === ctx.cabang.id)
    await orderDischarge(ctx, kunjunganId);
}

export const summaryListeners = [
  listen(catatanSigned, followSummary),
  listen(catatanAmended, followSummary),
  listen(catatanReopened, followSummary),
];
