import { findKaryawanOfUser } from "@nadi/master/contract.server";
import { dateParts } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import { daysOfMonth } from "../calendar";
import { balanceOf, cutiQuery } from "../cuti/query.server";
import type { Cuti, Saldo } from "../cuti/schema";
import type { Jadwal } from "../jadwal/roster.server";
import { sitesOf } from "../karyawan/lokasi.server";
import { matchesFaces } from "../settings.server";
import { isEnrolled } from "../wajah/wajah.server";
import { cabangOf } from "./clock.server";
import { absensiQuery, listComing, standingOf, type Standing } from "./query.server";
import type { Site } from "./rules";
import type { Absensi } from "./schema";

export interface MyDay extends Standing {
  bulan: string;
  sites: Site[];
  coming: Jadwal[];
  entries: Absensi[];
  cuti: Cuti[];
  saldo: Saldo;
  wajah: { isOffered: boolean; isEnrolled: boolean };
}

/** Null for a user who is no member of staff. */
export async function loadMyDay(ctx: Context, asked: string | null): Promise<MyDay | null> {
  const self = await findKaryawanOfUser(ctx);
  if (!self) return null;
  const bulan = asked ?? ctx.today().slice(0, 7);
  const { from, to } = daysOfMonth(bulan);
  const standing = await standingOf(ctx, self.id);
  return {
    ...standing,
    bulan,
    sites: await sitesOf(ctx, self.id, cabangOf(ctx, standing)),
    coming: await listComing(ctx, self.id, 7),
    entries: await absensiQuery(ctx)
      .where("a.karyawan_id", self.id)
      .whereBetween("a.tanggal", [from, to])
      .orderBy("masuk", "desc"),
    cuti: await cutiQuery(ctx).where("c.karyawan_id", self.id).orderBy("dari", "desc").limit(12),
    saldo: await balanceOf(ctx, self.id, dateParts(ctx.today()).year),
    wajah: { isOffered: matchesFaces.get(ctx), isEnrolled: await isEnrolled(ctx, self.id) },
  };
}
