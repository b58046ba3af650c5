/** The patient's own page. Its link is signed, and it asks for the birth date before it shows anything. */
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { formatDateTime, type PlainDate } from "@nadi/platform/format";
import { id } from "@nadi/platform/schema";
import {
  auditView,
  conflict,
  createLink,
  defineLimit,
  defineShareRoute,
  invalid,
  type Context,
} from "@nadi/platform/server";
import * as v from "valibot";
import { openWork } from "../access.server";
import { toShown, type ShownResult } from "../hasil/released";
import { listItems, listOrders } from "../order/query.server";
import { sharedSuratPath, sharePath } from "../paths";
import { NOT_ALL_HERE } from "../surat/document.server";
import { listReleased } from "../surat/surat.server";

const LINK_DAYS = 30;
const LETTER_HOURS = 1;

const guesses = defineLimit("lis.birthDate", { tries: 5, minutes: 60 });

export const resultsShare = defineShareRoute({
  route: "laboratorium",
  permission: "lis.serah",
  hours: LINK_DAYS * 24,
  payload: v.object({ id_kunjungan: id() }),
  async pathOf(ctx, { id_kunjungan }) {
    const visit = await getKunjungan(ctx, id_kunjungan);
    await openWork(ctx, visit.pasien_id);
    // Asked of the orders and not of the standing results, so that links can still be revoked after a retraction.
    if (!(await listOrders(ctx, visit.id)).some(({ dirilis_at }) => dirilis_at))
      throw conflict("Belum ada hasil laboratorium yang dirilis.");
    if (await ctx.db("pasien").where({ id: visit.pasien_id, lahir_perkiraan: true }).first<unknown>("id"))
      throw conflict(
        "Tautan dibuka dengan tanggal lahir, sedangkan pasien ini hanya tercatat umurnya. Lengkapi dahulu.",
      );
    return sharePath(visit.id);
  },
});

export interface SharedResults {
  nama: string;
  orders: { nomor: string; diambil: string; results: ShownResult[] }[];
  notice: string | null;
  suratUrl: string | null;
}

export async function openShared(
  ctx: Context,
  kunjunganId: string,
  tglLahir: PlainDate,
): Promise<SharedResults> {
  const visit = await getKunjungan(ctx, kunjunganId);
  // Counted before it is compared, so that guesses sent at once cannot pass the limit together.
  await guesses.spend(ctx.link?.id);
  if (tglLahir !== visit.tgl_lahir) throw invalid("tgl_lahir", "Tanggal lahir tidak cocok.");
  await guesses.forget(ctx.link?.id);
  await auditView(ctx, "pasien", visit.pasien_id);

  const results = (await listReleased(ctx, visit.id)).filter(({ rahasia }) => !rahasia);
  const ordered = (await listItems(ctx, visit.id)).filter(({ status }) => status !== "cancelled");
  const orders = (await listOrders(ctx, visit.id)).toReversed().flatMap(({ id: orderId, nomor }) => {
    const own = results.filter(({ order_id }) => order_id === orderId);
    return own[0]
      ? { nomor, diambil: formatDateTime(own[0].diambil_at, ctx.cabang.zona), results: own.map(toShown) }
      : [];
  });
  const letter =
    orders.length > 0 ? await createLink(ctx, sharedSuratPath(visit.id), { hours: LETTER_HOURS }) : null;
  return {
    nama: visit.nama,
    orders,
    notice: results.length < ordered.length || orders.length === 0 ? NOT_ALL_HERE : null,
    suratUrl: letter?.address ?? null,
  };
}
