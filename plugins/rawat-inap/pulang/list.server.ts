import { whereMatches } from "@nadi/kunjungan/contract.server";
import { dateInZone, daysBetween } from "@nadi/platform/format";
import { choice, id, optional } from "@nadi/platform/schema";
import { ListQuery, paginate, type Context, type ListPage } from "@nadi/platform/server";
import { billStatuses } from "@nadi/tagihan/contract.server";
import * as v from "valibot";
import type { CaraKeluar, RawatInap } from "../contract";

const SHOWN = [
  "id",
  "no_rawat",
  "nama",
  "no_rm",
  "dokter_nama",
  "penjamin_nama",
  "bangsal_nama",
  "masuk_at",
] as const;

export interface DischargedRow extends Pick<RawatInap, (typeof SHOWN)[number]> {
  keluar_at: Date;
  cara_keluar: CaraKeluar;
  is_signed: boolean;
  /** Length of stay: the nights, and at least 1. */
  lama: number;
  unpaid: number;
  /** Deposit and credit that the patient has yet to get back. */
  held: number;
}

export const DischargedQuery = v.object({
  ...ListQuery.entries,
  status: optional(choice(["semua", "resume"])),
  bangsal: optional(id()),
});

const IS_SIGNED = "exists (select from catatan where kunjungan_id = k.id and status = 'signed' offset 0)";

/** The latest first. */
export async function listDischarged(
  ctx: Context,
  { status, bangsal, filter, ...list }: v.InferOutput<typeof DischargedQuery>,
): Promise<ListPage<DischargedRow>> {
  const rows = ctx
    .db("rawat_inap_ringkas as k")
    .where({ cabang_id: ctx.cabang.id, status: "discharged", ...(bangsal && { bangsal_id: bangsal }) })
    .select(...SHOWN, "keluar_at", "cara_keluar", ctx.db.raw(`${IS_SIGNED} as is_signed`))
    .orderBy("keluar_at", "desc");
  if (status === "resume") rows.whereRaw(`not ${IS_SIGNED}`);
  if (filter)
    rows.where((either) => {
      either.where((patient) => whereMatches(patient, filter)).orWhere("no_rawat", filter.toUpperCase());
    });
  const page = await paginate<DischargedRow>(rows, list, { sort: { nama: "nama" } });
  const bills = await billStatuses(
    ctx,
    page.data.map((row) => row.id),
  );
  const dayOf = (at: Date): string => dateInZone(at, ctx.cabang.zona);
  const data = page.data.map((row) => {
    const { due = 0, utang = 0, deposit = 0, kredit = 0 } = bills.get(row.id) ?? {};
    const lama = Math.max(daysBetween(dayOf(row.masuk_at), dayOf(row.keluar_at)), 1);
    return { ...row, lama, unpaid: due + utang, held: deposit + kredit };
  });
  return { ...page, data };
}
