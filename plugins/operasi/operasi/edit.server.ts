import { getDokter, getKaryawan } from "@nadi/master/contract.server";
import { invalid, RecordModel, updateVersioned, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { chargeOperasi, removeOperatorCharge } from "../biaya/charge.server";
import { clashRefusal, findClashes } from "../jadwal/clash.server";
import { assertSurgeonFree } from "../tilik/busy.server";
import { getOperasi, lockOperasi, patchOperasi } from "./query.server";
import { assertActiveDokter, paketColumns } from "./request.server";
import type { Anggota, EditForm, Operasi } from "./schema";

type Input = v.InferOutput<typeof EditForm>;

/** The columns that the form edits. */
class Plan extends RecordModel {
  static override tableName = "operasi";
  static override jsonAttributes = ["tim"];

  tim!: Anggota[];
}

async function nameTim(ctx: Context, tim: Input["tim"]): Promise<Anggota[]> {
  const named: Anggota[] = [];
  for (const [index, anggota] of tim.entries()) {
    const { nama } = await getKaryawan(ctx, anggota.karyawan_id);
    if (named.some(({ karyawan_id }) => karyawan_id === anggota.karyawan_id))
      throw invalid(`tim[${index}].peran`, `${nama} sudah ada dalam tim.`);
    named.push({ ...anggota, nama });
  }
  return named;
}

async function checkDoctors(
  ctx: Context,
  before: Operasi,
  { operator_id, anestesi_id }: Input,
): Promise<void> {
  if (anestesi_id === operator_id)
    throw invalid("anestesi_id", "Dokter anestesi tidak boleh merangkap operator.");
  if (operator_id !== before.operator_id) await assertActiveDokter(ctx, operator_id, "operator_id");
  if (anestesi_id !== before.anestesi_id) await assertActiveDokter(ctx, anestesi_id, "anestesi_id");
  if (before.status === "running" && operator_id !== before.operator_id)
    await assertSurgeonFree(ctx, { operator_id, operator_nama: (await getDokter(ctx, operator_id)).nama });
  const { mulai, selesai, kamar_id } = before;
  if (!mulai || !selesai || !kamar_id || before.status === "cancelled") return;
  const booking = { ...before, mulai, selesai, kamar_id, operator_id, anestesi_id };
  const clashes = await findClashes(ctx, booking);
  if (clashes.length > 0) throw clashRefusal(ctx, booking, clashes);
}

/** Changes the procedure or the team at any stage. After sign-out it takes a reason, and the bill follows. */
export async function editOperasi(ctx: Context, input: Input): Promise<void> {
  const { id, version, alasan, paket_id, tim, ...fields } = input;
  const before = await lockOperasi(ctx, id);
  if (before.keluar_at && !alasan)
    throw invalid("alasan", "Operasi ini sudah selesai. Tulis alasan koreksinya.");
  await checkDoctors(ctx, before, input);
  const isOtherPaket = paket_id !== before.paket_id;
  const patch = {
    ...fields,
    ...(isOtherPaket && (await paketColumns(ctx, paket_id))),
    tim: await nameTim(ctx, tim),
  };
  await updateVersioned(ctx, Plan, { id, version, patch });
  await patchOperasi(
    ctx,
    before,
    {},
    alasan ? `Tindakan atau tim dikoreksi: ${alasan}` : "Tindakan atau tim diubah",
  );
  if (!before.keluar_at || !alasan) return;
  const isRecharged = isOtherPaket || fields.operator_id !== before.operator_id;
  if (isRecharged) await removeOperatorCharge(ctx, before, alasan);
  await chargeOperasi(ctx, await getOperasi(ctx, id), { keepsOperator: !isRecharged });
}
