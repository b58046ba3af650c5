import { OPEN_STATUSES, POLI_TAHAP, type Janji, type Sesi } from "@nadi/kunjungan/contract";
import {
  bookJanji,
  cancelJanji,
  cancelKunjungan,
  clockOf,
  getJanji,
  listSesi,
  reserveNumber,
} from "@nadi/kunjungan/contract.server";
import { lockPasien } from "@nadi/pasien/contract.server";
import type { PlainDate } from "@nadi/platform/format";
import { orNotFound, sqlOne, type Context } from "@nadi/platform/server";
import type { Mapping } from "../pemetaan/pemetaan.server";
import { bpjsPenjaminId } from "../peserta/penjamin.server";
import type { QueueKind } from "./account.server";
import { refuse } from "./inbound.server";

export interface Booking {
  id: string;
  janji_id: string;
  no_kartu: string;
  kode_poli: string;
  poli_id: string;
  tanggal: PlainDate;
  nomor: number;
  no_antrean: string;
  batal: boolean;
  jenis: QueueKind;
  jenis_kunjungan: number | null;
  referensi: string | null;
  alasan_lepas: string | null;
}

/** The `alasan_lepas` of a booking whose day passed without its patient. */
export const ABSENT_REASON = "Pasien tidak hadir";

/** The mappings that turn BPJS's codes into our poli and doctors. */
export interface Codes {
  poli: Mapping;
  dokter: Mapping;
}

export interface Wish {
  kodepoli: string;
  tanggalperiksa: PlainDate;
  /** Blank for any. */
  kodedokter: string;
  jampraktek: string;
}

export const hoursOf = ({ mulai, selesai }: Pick<Sesi, "mulai" | "selesai">): string => `${mulai}-${selesai}`;

/** This branch's poli under a code. */
export async function poliOf(ctx: Context, codes: Codes, kodepoli: string): Promise<string[]> {
  const ids = await ctx
    .db("poli")
    .where({ cabang_id: ctx.cabang.id, aktif: true })
    .whereIn("id", await codes.poli.idsOf(ctx, kodepoli))
    .pluck<string[]>("id");
  if (ids.length === 0) throw refuse("Poli Tidak Ditemukan");
  return ids;
}

/** The sessions that are held in the poli that day. */
export async function sessionsOf(
  ctx: Context,
  codes: Codes,
  { kodepoli, tanggalperiksa }: Pick<Wish, "kodepoli" | "tanggalperiksa">,
): Promise<Sesi[]> {
  const poli = await poliOf(ctx, codes, kodepoli);
  if (tanggalperiksa < ctx.today()) throw refuse("Tanggal Periksa Tidak Berlaku");
  const all = await listSesi(ctx, { from: tanggalperiksa, to: tanggalperiksa });
  const held = all.filter(({ poli_id, cuti }) => poli.includes(poli_id) && !cuti);
  if (held.length === 0) throw refuse("Pendaftaran ke Poli Ini Sedang Tutup");
  return held;
}

async function chooseSlot(
  ctx: Context,
  codes: Codes,
  wish: Wish,
  sessions: Sesi[],
): Promise<{ sesi: Sesi; jam: string }> {
  const doctors = wish.kodedokter ? await codes.dokter.idsOf(ctx, wish.kodedokter) : null;
  const wanted = sessions.filter(
    (sesi) =>
      (!doctors || doctors.includes(sesi.dokter_id)) &&
      (!wish.jampraktek || wish.jampraktek === hoursOf(sesi)),
  );
  const last = wanted.toSorted((a, b) => a.selesai.localeCompare(b.selesai)).at(-1);
  if (!last) {
    const [nama = wish.kodedokter] = await ctx
      .db("dokter")
      .whereIn("id", doctors ?? [])
      .pluck<string[]>("nama");
    throw refuse(
      `Jadwal Dokter ${nama} Tersebut Belum Tersedia, Silahkan Reschedule Tanggal dan Jam Praktek Lainnya`,
    );
  }
  if (wish.tanggalperiksa === ctx.today() && last.selesai <= clockOf(ctx))
    throw refuse(
      `Pendaftaran Ke Poli ${last.poli_nama.replace(/^Poli /i, "")} Sudah Tutup Jam ${last.selesai}`,
    );
  for (const sesi of wanted) {
    const slot = sesi.slots.find(({ sisa }) => sisa > 0);
    if (slot) return { sesi, jam: slot.jam };
  }
  throw refuse("Kuota Antrean Sudah Penuh");
}

/** Books an appointment on the desk's own quota, and gives it its queue number. */
export async function book(
  ctx: Context,
  codes: Codes,
  wish: Wish,
  member: { pasienId: string; no_kartu: string; keluhan: string },
): Promise<{ booking: Booking; janji: Janji }> {
  const { kodepoli: kode_poli, tanggalperiksa: tanggal } = wish;
  const { id: pasien_id } = await lockPasien(ctx, member.pasienId);
  // Two members who book at once must not both be offered the last place of one slot.
  await ctx.db.raw("select pg_advisory_xact_lock(hashtextextended(?, 0))", [
    `bpjs:${ctx.cabang.id}:${kode_poli}:${tanggal}`,
  ]);
  const sessions = await sessionsOf(ctx, codes, wish);
  const inPoli = (table: string) =>
    ctx
      .db(table)
      .where({ pasien_id, tanggal })
      .whereIn(
        "poli_id",
        sessions.map(({ poli_id }) => poli_id),
      );
  const taken: unknown[] = await inPoli("janji")
    .where({ status: "booked" })
    .select("id")
    .unionAll(inPoli("kunjungan").whereNot({ status: "cancelled" }).select("id"));
  if (taken.length > 0)
    throw refuse("Nomor Antrean Hanya Dapat Diambil 1 Kali Pada Tanggal dan Poli Yang Sama");
  const { sesi, jam } = await chooseSlot(ctx, codes, wish, sessions);
  const { poli_id, dokter_id } = sesi;
  const catatan = ["Mobile JKN", member.keluhan].filter(Boolean).join(": ");
  const janji = await bookJanji(ctx, {
    pasien_id,
    poli_id,
    dokter_id,
    tanggal,
    jam,
    catatan,
    penjamin_id: await bpjsPenjaminId(ctx),
  });
  const row = {
    cabang_id: ctx.cabang.id,
    janji_id: janji.id,
    no_kartu: member.no_kartu,
    kode_poli,
    poli_id,
    tanggal,
  };
  const booking = await orNotFound(
    ctx
      .db("bpjs_booking")
      .insert({ ...row, ...(await reserveNumber(ctx, janji)) })
      .returning<Booking[]>("*"),
  );
  return { booking, janji };
}

/** Whether the clinic has cancelled it, or moved it to another poli or day. */
export function isVoid(booking: Booking, janji: Janji): boolean {
  return (
    booking.batal ||
    booking.alasan_lepas !== null ||
    janji.status === "cancelled" ||
    janji.poli_id !== booking.poli_id ||
    janji.tanggal !== booking.tanggal
  );
}

export async function cancelBooking(ctx: Context, booking: Booking, reason: string): Promise<void> {
  const janji = await getJanji(ctx, booking.janji_id);
  if (isVoid(booking, janji)) throw refuse("Antrean Tidak Ditemukan atau Sudah Dibatalkan");
  const alasan = ["Dibatalkan di Mobile JKN", reason].filter(Boolean).join(": ");
  if (janji.kunjungan_id) await cancelWaitingVisit(ctx, janji.kunjungan_id, alasan);
  await cancelJanji(ctx, janji.id, alasan);
  await ctx.db("bpjs_booking").where({ id: booking.id }).update({ batal: true });
}

/** Once any stage has begun, only the desk can cancel. */
export async function cancelWaitingVisit(ctx: Context, kunjunganId: string, alasan: string): Promise<void> {
  const begun = await ctx
    .db("kunjungan_tahap")
    .where({ kunjungan_id: kunjunganId })
    .whereIn("status", ["serving", "held", "done"])
    .pluck<string[]>("kode");
  if (begun.length > 0) throw refuse("Pasien Sudah Dilayani, Antrean Tidak Dapat Dibatalkan");
  await cancelKunjungan(ctx, kunjunganId, alasan);
}

export interface QueueCount {
  total: number;
  /** Not yet seen by the doctor; with `before`, only those with a lower number. */
  sisa: number;
  dipanggil: string;
}

export function countQueue(
  ctx: Context,
  place: { poli_id: string; tanggal: PlainDate; dokter_id?: string; before?: number },
): Promise<QueueCount> {
  return sqlOne<QueueCount>(
    ctx.db,
    `with queue as (
       select k.nomor, k.no_antrean, k.dokter_id, t.status = any(:open) and t.status <> 'serving' as is_waiting,
              case when t.status in ('serving', 'held', 'done') then t.since end as called_at
         from kunjungan k join kunjungan_tahap t on t.kunjungan_id = k.id and t.kode = :stage
        where k.poli_id = :poli_id and k.tanggal = :tanggal and k.nomor is not null and k.status <> 'cancelled'
        union all
       select nomor, null, dokter_id, true, null from janji
        where poli_id = :poli_id and tanggal = :tanggal and cabang_id = :cabangId and status = 'booked')
     select count(*) as total, count(*) filter (where is_waiting and (:before::int is null or nomor < :before)) as sisa,
            coalesce((array_agg(no_antrean order by called_at desc) filter (where called_at is not null))[1], '-') as dipanggil
       from queue where :dokter_id::uuid is null or dokter_id = :dokter_id`,
    {
      dokter_id: null,
      before: null,
      ...place,
      open: [...OPEN_STATUSES],
      stage: POLI_TAHAP,
      cabangId: ctx.cabang.id,
    },
  );
}
