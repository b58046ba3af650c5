import { bookUnchecked, listSesi } from "@nadi/kunjungan/contract.server";
import { formatRupiah, type PlainDate } from "@nadi/platform/format";
import {
  conflict,
  defineLimit,
  forbidden,
  inCabang,
  invalid,
  paginate,
  type Context,
  type ListPage,
  type ListQuery,
} from "@nadi/platform/server";
import type * as v from "valibot";
import { affiliatorQuery } from "../mitra/mitra.server";
import type { AffiliatorRow } from "../mitra/schema";
import { listBalances, minimumPayout, requestPayout } from "../pencairan/pencairan.server";
import { referJanji } from "../rujukan/rujukan.server";
import type { BookForm, FreeSession, OwnReferral } from "./schema";

type Booking = v.InferOutput<typeof BookForm>;

/** Keeps one login from filling the doctors' schedules. */
const bookings = defineLimit("affiliatorBookings", { tries: 30, minutes: 60 });

/** Everything here starts from the login, and takes no affiliator's id. */
export async function findOwn(ctx: Context): Promise<AffiliatorRow | undefined> {
  if (!ctx.user) return undefined;
  return affiliatorQuery(ctx)
    .where({ user_id: ctx.user.id, status: "active" })
    .first<AffiliatorRow | undefined>();
}

export async function requireOwn(ctx: Context): Promise<AffiliatorRow> {
  const own = await findOwn(ctx);
  if (!own) throw forbidden("Akun ini bukan akun affiliator.");
  return own;
}

export function listOwnReferrals(
  ctx: Context,
  own: AffiliatorRow,
  list: Partial<ListQuery>,
): Promise<ListPage<OwnReferral>> {
  const rows = ctx
    .db("rujukan_affiliator as r")
    .leftJoin("janji as j", "j.id", "r.janji_id")
    .leftJoin("kunjungan as k", "k.id", "r.kunjungan_id")
    .where("r.affiliator_id", own.id)
    .select(
      ctx.db.raw(`r.id, inisial, coalesce(k.tanggal, j.tanggal) as tanggal,
        case when k.status <> 'cancelled' then 'arrived' when j.status = 'booked' then 'booked' else 'missed' end as status,
        (select coalesce(sum(jumlah), 0)::bigint from komisi where rujukan_id = r.id) as komisi`),
    );
  return paginate(ctx.db.from(rows.as("rows")), { ...list, descending: true }, { sort: { id: "id" } });
}

export async function listFreeSessions(ctx: Context, tanggal: PlainDate): Promise<FreeSession[]> {
  return (await listSesi(ctx, { from: tanggal, to: tanggal }))
    .map(({ id, dokter_id, poli_id, dokter_nama, poli_nama, slots }) => ({
      id,
      dokter_id,
      poli_id,
      nama: `${dokter_nama}, ${poli_nama}`,
      jam: slots.filter(({ sisa }) => sisa > 0).map(({ jam }) => jam),
    }))
    .filter(({ jam }) => jam.length > 0);
}

/** Gives the booking code. The answer is the same for a new patient and a known one. */
export async function bookReferral(ctx: Context, input: Booking): Promise<string> {
  const own = await requireOwn(ctx);
  await bookings.spend(own.id);
  const sesi = (await listFreeSessions(ctx, input.tanggal)).find(({ id }) => id === input.sesi);
  if (!sesi) throw invalid("sesi", "Jadwal ini sudah penuh atau berubah. Pilih yang lain.");
  const { dokter_id, poli_id } = sesi;
  const janji = await bookUnchecked(ctx, { ...input, dokter_id, poli_id }, `affiliator ${own.kode}`);
  await referJanji(ctx, own.id, { janjiId: janji.id, nama: input.nama }, "portal");
  return janji.kode;
}

/** One request for each branch that owes something. */
export async function requestOwnPayout(ctx: Context): Promise<void> {
  const own = await requireOwn(ctx);
  const minimum = minimumPayout.get(ctx);
  if (own.saldo < minimum) throw conflict(`Saldo dapat dicairkan mulai ${formatRupiah(minimum)}.`);
  const owed = (await listBalances(ctx, own.id)).filter(
    ({ saldo, is_requested }) => saldo > 0 && !is_requested,
  );
  const branches = ctx.branches.filter(({ id }) => owed.some(({ cabang_id }) => cabang_id === id));
  if (branches.length === 0) throw conflict("Tidak ada saldo yang belum diajukan.");
  for (const cabang of branches) await requestPayout(inCabang(ctx, cabang), own.id);
}
