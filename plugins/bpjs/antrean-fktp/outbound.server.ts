import { POLI_TAHAP, type KunjunganSummary } from "@nadi/kunjungan/contract";
import { clockOf, getJanji, getKunjungan } from "@nadi/kunjungan/contract.server";
import { listPraktik } from "@nadi/master/contract.server";
import { getPasien } from "@nadi/pasien/contract.server";
import { instantInZone } from "@nadi/platform/format";
import { conflict, orNotFound, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { openClient, type Client } from "../client/client.server";
import { isRefusedByBpjs } from "../client/refusal.server";
import { markSameDay } from "../kiriman/follow.server";
import { Ledger, listHeld, type Held, type Resource } from "../kiriman/ledger.server";
import { defineBpjsOutbox, type BpjsOutbox } from "../kiriman/outbox.server";
import { ABSENT_REASON, hoursOf, isVoid, type Booking } from "../mobile-jkn/booking.server";
import { visitPath } from "../paths";
import { dokterMapping, poliMapping } from "../pcare/mappings.server";
import { mapped } from "../pemetaan/pemetaan.server";
import { lastKnown } from "../peserta/peserta.server";

/** An FKTP queue has no booking code: these three name an entry. */
type Key = Record<"nomorkartu" | "kodepoli" | "tanggalperiksa", string>;
type Entry = Key & { nomorantrean: string };
type Attendance = Key & { status: number; waktu: number };

const [PRESENT, ABSENT] = [1, 2];

const keyOf = ({ nomorkartu, kodepoli, tanggalperiksa }: Key): Key => ({
  nomorkartu,
  kodepoli,
  tanggalperiksa,
});
const scopeOf = ({ nomorkartu, kodepoli, tanggalperiksa }: Key): string =>
  `${nomorkartu} ${kodepoli} ${tanggalperiksa}`;
const post = (client: Client, path: string, body: object): Promise<unknown> =>
  client.send({ method: "POST", path, body }, v.unknown());

function unlessGone(error: unknown): void {
  if (!isRefusedByBpjs(error, /tidak ditemukan|sudah dibatalkan/i)) throw error;
}

async function cancel(client: Client, key: Key, alasan: string): Promise<void> {
  await post(client, "antrean/batal", { ...keyOf(key), alasan }).catch(unlessGone);
}

/** The service cannot be asked what it holds, but it takes a repeat as done. So after a doubt the call is repeated. */
function entryAt(client: Client, alasan: string): Resource<Entry> {
  const add = (body: Entry): Promise<string> =>
    post(client, "antrean/add", body).then(() => body.nomorantrean);
  return {
    jenis: "antrean",
    scope: scopeOf,
    create: add,
    async find(body) {
      try {
        return [await add(body)];
      } catch (error) {
        // Then the first try was refused too, and a corrected entry can be sent.
        if (isRefusedByBpjs(error)) return [];
        throw error;
      }
    },
    remove: (_nomor, body) => cancel(client, body, alasan),
  };
}

function attendanceAt(client: Client): Resource<Attendance> {
  const call = async (body: Attendance): Promise<void> => void (await post(client, "antrean/panggil", body));
  return {
    jenis: "panggil",
    scope: () => "",
    create: (body) => call(body).then(() => "-"),
    find: () => Promise.resolve([]),
    update: (_nomor, body) => call(body),
    // Cancelling the entry takes its attendance along.
    remove: () => Promise.resolve(),
  };
}

async function entryOf(ctx: Context, visit: KunjunganSummary): Promise<Entry> {
  const { no_bpjs, nik, telepon } = await getPasien(ctx, visit.pasien_id);
  const known = await lastKnown(ctx, no_bpjs ?? nik ?? "");
  const nomorkartu = no_bpjs ?? known?.isi.no_kartu;
  if (!nomorkartu)
    throw conflict("Pasien belum punya nomor kartu BPJS. Lengkapi data pasien, lalu kirim ulang.");
  const poli = mapped(await poliMapping.find(ctx, visit.poli_id), visit.poli_nama);
  const all = await listPraktik(ctx, {
    from: visit.tanggal,
    to: visit.tanggal,
    poliId: visit.poli_id,
    dokterId: visit.dokter_id,
  });
  const sesi = all.find(({ selesai, cuti }) => !cuti && selesai > clockOf(ctx, visit.waktu)) ?? all.at(-1);
  if (!sesi)
    throw conflict(
      `${visit.dokter_nama ?? visit.poli_nama} tidak punya jadwal praktik hari itu, padahal antrean BPJS meminta jam praktik.`,
    );
  const dokter = mapped(
    await dokterMapping.find(ctx, sesi.dokter_id),
    visit.dokter_nama ?? `Dokter ${visit.poli_nama}`,
  );
  return {
    ...{
      nomorkartu,
      nik: nik ?? known?.isi.nik ?? "",
      nohp: telepon ?? "",
      norm: visit.no_rm,
      keterangan: "",
    },
    ...{ kodepoli: poli.kode, namapoli: poli.nama, tanggalperiksa: visit.tanggal },
    ...{ kodedokter: Number(dokter.kode), namadokter: dokter.nama, jampraktek: hoursOf(sesi) },
    ...{ nomorantrean: visit.no_antrean, angkaantrean: visit.nomor },
  };
}

/** Present from when the doctor began, and absent from when the patient was passed over. */
async function attendanceOf(ctx: Context, kunjungan_id: string): Promise<Omit<Attendance, keyof Key> | null> {
  const { status, since, started_at } = await orNotFound(
    ctx
      .db("kunjungan_tahap")
      .where({ kunjungan_id, kode: POLI_TAHAP })
      .select<{ status: string; since: Date; started_at: Date | null }[]>(),
  );
  if (status === "waiting") return null;
  return status === "skipped"
    ? { status: ABSENT, waktu: since.getTime() }
    : { status: PRESENT, waktu: (started_at ?? since).getTime() };
}

/** BPJS would answer that the entry is there, and cancelling this visit would then cancel the other's. */
async function isAnothers(ctx: Context, entry: Entry, held: Held[]): Promise<boolean> {
  const lingkup = scopeOf(entry);
  if (held.some(({ jenis, isi }) => jenis === "antrean" && isi && scopeOf(isi as Key) === lingkup))
    return false;
  const { nomorkartu: no_kartu, kodepoli: kode_poli, tanggalperiksa: tanggal } = entry;
  const cabang_id = ctx.cabang.id;
  const others: unknown[] = await ctx
    .db("bpjs_kiriman")
    .where({ cabang_id, jenis: "antrean", lingkup })
    .select("id")
    .unionAll(
      ctx.db("bpjs_booking").where({ cabang_id, no_kartu, kode_poli, tanggal, batal: false }).select("id"),
    );
  return others.length > 0;
}

async function loadQueued(ctx: Context, kunjunganId: string) {
  const visit = await getKunjungan(ctx, kunjunganId);
  const held = await listHeld(ctx, visit.id);
  const isQueued =
    visit.penjamin_jenis === "bpjs" &&
    visit.status !== "cancelled" &&
    visit.nomor !== null &&
    !visit.kegiatan_sehat;
  const unqueued = { visit, held, entry: null, key: null, attendance: null };
  if (!isQueued) return unqueued;
  const booking = await ctx
    .db("bpjs_booking as b")
    .join("janji", "janji.id", "b.janji_id")
    .where({
      "janji.kunjungan_id": visit.id,
      "b.poli_id": visit.poli_id,
      "b.tanggal": visit.tanggal,
      "b.batal": false,
      "b.alasan_lepas": null,
    })
    .first<Booking | undefined>("b.*");
  // BPJS made a booking's entry itself.
  const entry = booking ? null : await entryOf(ctx, visit);
  if (entry && (await isAnothers(ctx, entry, held))) return unqueued;
  const key = booking ? keyOfBooking(booking) : entry && keyOf(entry);
  return { visit, held, entry, key, attendance: await attendanceOf(ctx, visit.id) };
}

function keyOfBooking({ no_kartu, kode_poli, tanggal }: Booking): Key {
  return { nomorkartu: no_kartu, kodepoli: kode_poli, tanggalperiksa: tanggal };
}

export const antreanOutbox: BpjsOutbox = defineBpjsOutbox({
  name: "bpjs.antrean-fktp",
  label: "Antrean online",
  pathOf: visitPath,
  visits: { layanan: "antrean-fktp" },
  async deliver(courier, about) {
    const client = await openClient(courier, "antrean-fktp", about);
    const { visit, held, entry, key, attendance } = await courier.transact((ctx) =>
      loadQueued(ctx, about.subject),
    );
    const ledger = new Ledger(courier, about.subject, held);
    const entries = entryAt(client, visit.alasan_batal ?? "Pindah poli atau penjamin");
    const isCurrent = ({ isi }: { isi: Key }): boolean =>
      isi.kodepoli === key?.kodepoli && isi.nomorkartu === key.nomorkartu;
    const before = ledger.held(entries);
    await ledger.retire(entries, isCurrent);
    if (before && !ledger.held(entries))
      await courier.transact((ctx) => markSameDay(ctx, antreanOutbox, visit, visit.id));
    await ledger.retire(attendanceAt(client), isCurrent);
    if (entry) await ledger.put(entries, entry);
    const told = ledger.held(attendanceAt(client));
    if (key && attendance && (told?.status !== "sent" || told.isi.status !== attendance.status))
      await ledger.put(attendanceAt(client), { ...key, ...attendance });
  },
});

/** Tells BPJS of a Mobile JKN booking that the clinic cancelled or moved, or whose patient never came. */
export const bookingOutbox = defineBpjsOutbox({
  name: "bpjs.booking-fktp",
  label: "Pembatalan booking",
  pathOf: () => "/admin/pelayanan/jadwal-pasien",
  async deliver(courier, about) {
    const client = await openClient(courier, "antrean-fktp", about);
    const { booking, janji, zona } = await courier.transact(async (ctx) => ({
      zona: ctx.cabang.zona,
      booking: await orNotFound(
        ctx.db("bpjs_booking").where({ janji_id: about.subject }).select<Booking[]>(),
      ),
      janji: await getJanji(ctx, about.subject),
    }));
    if (booking.batal || !isVoid(booking, janji)) return;
    const key = keyOfBooking(booking);
    if (booking.alasan_lepas === ABSENT_REASON) {
      const waktu = instantInZone(booking.tanggal, janji.jam, zona).getTime();
      await post(client, "antrean/panggil", { ...key, status: ABSENT, waktu }).catch(unlessGone);
    } else
      await cancel(
        client,
        key,
        booking.alasan_lepas ?? janji.alasan_batal ?? "Dijadwalkan ulang oleh faskes",
      );
    await courier.transact(async (ctx) => {
      await ctx.db("bpjs_booking").where({ id: booking.id }).update({ batal: true });
      await markSameDay(ctx, antreanOutbox, { pasien_id: janji.pasien_id, tanggal: booking.tanggal });
    });
  },
});
