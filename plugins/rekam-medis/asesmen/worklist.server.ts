import type { TahapStatus, WorklistRow } from "@nadi/kunjungan/contract";
import {
  countWorklist,
  getTahapStatus,
  lockOwnKunjungan,
  openTahap,
  pickWorklist,
  skipTahap,
} from "@nadi/kunjungan/contract.server";
import { choice, id, optional, text } from "@nadi/platform/schema";
import { conflict, ListQuery, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { isSigned } from "../catatan/catatan.server";
import { NURSE_STAGE } from "../workspace/paths";

const TAB_STATUSES = {
  waiting: ["waiting", "serving", "held"],
  done: ["done"],
  skipped: ["skipped"],
} satisfies Record<string, TahapStatus[]>;

type ListTab = keyof typeof TAB_STATUSES;

const COLUMNS = [
  "id",
  "tanggal",
  "no_antrean",
  "prioritas",
  "nama",
  "no_rm",
  "tgl_lahir",
  "jenis_kelamin",
  "poli_nama",
  "tahap_status",
  "tahap_since",
] as const;

export type NurseRow = Pick<WorklistRow, (typeof COLUMNS)[number]>;

export const NurseListQuery = v.object({
  status: v.optional(choice(Object.keys(TAB_STATUSES) as ListTab[]), "waiting"),
  q: optional(text()),
  poli: optional(id()),
  page: ListQuery.entries.page,
});

export async function loadNurseList(
  ctx: Context,
  { status, q, poli, page }: v.InferOutput<typeof NurseListQuery>,
): Promise<{ tab: ListTab; rows: NurseRow[]; counts: Record<ListTab, number> }> {
  const query = { tahap: NURSE_STAGE, filter: q, poliId: poli };
  const { waiting, serving, held, done, skipped } = await countWorklist(ctx, query);
  return {
    tab: status,
    rows: await pickWorklist(ctx, { ...query, statuses: TAB_STATUSES[status], page: page ?? 1 }, COLUMNS),
    counts: { waiting: waiting + serving + held, done, skipped },
  };
}

export async function skipNurse(ctx: Context, kunjunganId: string): Promise<string> {
  const { nama } = await lockOwnKunjungan(ctx, kunjunganId);
  await skipTahap(ctx, kunjunganId, NURSE_STAGE);
  return nama;
}

export async function undoSkipNurse(ctx: Context, kunjunganId: string): Promise<string> {
  const { nama } = await lockOwnKunjungan(ctx, kunjunganId);
  if (await isSigned(ctx, kunjunganId)) throw conflict(`${nama} sudah selesai diperiksa dokter.`);
  if ((await getTahapStatus(ctx, kunjunganId, NURSE_STAGE)) === "skipped")
    await openTahap(ctx, kunjunganId, NURSE_STAGE);
  return nama;
}
