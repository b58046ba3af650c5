import { getKaryawan } from "@nadi/master/contract.server";
import { id } from "@nadi/platform/schema";
import {
  form,
  readQuery,
  screenAction,
  screenLoader,
  type Context,
  type Outcome,
} from "@nadi/platform/server";
import * as v from "valibot";
import { decideCuti, recordCuti } from "../cuti/cuti.server";
import { CutiDecision, CutiForOtherForm, STATUS_CUTI, type Cuti } from "../cuti/schema";
import { formatHours } from "../jadwal/schema";
import { listShifts } from "../jadwal/shift.server";
import { listStaff } from "../karyawan/staff.server";
import { correctAbsensi } from "./correction.server";
import { countWaiting, getDetail, listAbsensi, listCuti, listMissing, ReviewQuery } from "./lists.server";
import { reviewAbsensi } from "./review.server";
import { CorrectionForm, ReviewForm } from "./schema";

const EntryDecision = v.object({ ...v.omit(ReviewForm, ["status"]).entries, id: id() });

export const reviewLoader = screenLoader(async (ctx, args) => {
  const query = readQuery(ReviewQuery, args.query);
  const tab = query.status ?? "tinjau";
  const tanggal = query.tanggal ?? ctx.today();
  return {
    tab,
    tanggal,
    counts: await countWaiting(ctx, tanggal),
    entries: ["tinjau", "harian"].includes(tab)
      ? await listAbsensi(ctx, query, tab === "harian" ? tanggal : null)
      : null,
    missing: tab === "belum" ? await listMissing(ctx, query, tanggal) : null,
    cuti: tab === "cuti" ? await listCuti(ctx, query) : null,
    detail: query.absensi ? await getDetail(ctx, query.absensi) : null,
    staff: (await listStaff(ctx)).map(({ id: value, nama: label }) => ({ value, label })),
    shifts: (await listShifts(ctx)).map((shift) => ({
      value: shift.id,
      label: `${shift.nama} ${formatHours(shift)}`,
    })),
  };
});

async function toldOf(ctx: Context, cuti: Cuti): Promise<Outcome> {
  const { profesi } = await getKaryawan(ctx, cuti.karyawan_id);
  const hasPractice = cuti.status === "disetujui" && ["dokter", "dokter-gigi", "bidan"].includes(profesi);
  return {
    message: `Pengajuan ${cuti.nama} ${STATUS_CUTI[cuti.status].label.toLowerCase()}.${hasPractice ? " Tutup juga praktiknya di Jadwal Dokter." : ""}`,
  };
}

export const reviewAction = screenAction({
  approve: form(EntryDecision, async (ctx, input) => {
    const { nama } = await reviewAbsensi(ctx, input.id, { ...input, status: "sah" });
    return { message: `Absensi ${nama} disetujui.` };
  }),
  reject: form(EntryDecision, async (ctx, input) => {
    const { nama } = await reviewAbsensi(ctx, input.id, { ...input, status: "ditolak" });
    return { message: `Absensi ${nama} ditolak.` };
  }),
  correct: form(CorrectionForm, async (ctx, input) => ({
    message: `Absensi ${(await correctAbsensi(ctx, input)).nama} disimpan.`,
  })),
  decideCuti: form(v.object({ ...CutiDecision.entries, id: id() }), async (ctx, input) =>
    toldOf(ctx, await decideCuti(ctx, input.id, input)),
  ),
  recordCuti: form(CutiForOtherForm, async (ctx, input) => toldOf(ctx, await recordCuti(ctx, input))),
});
