import { randomBytes } from "node:crypto";
import { POLI_TAHAP, type Janji } from "@nadi/kunjungan/contract";
import { clockOf, getJanji, getTahapStatus } from "@nadi/kunjungan/contract.server";
import { conflict, orNotFound, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { openClient, type Client } from "../client/client.server";
import { isRefusedByBpjs } from "../client/refusal.server";
import { Ledger, type Resource } from "../kiriman/ledger.server";
import { defineBpjsOutbox, type BpjsOutbox } from "../kiriman/outbox.server";
import { connectedSince } from "../koneksi/koneksi.server";
import { isVoid, type Booking } from "../mobile-jkn/booking.server";
import { sepPath } from "../paths";
import { loadCase, requireCard, type SepCase } from "../sep/case.server";
import { entryOf, isSentAsOther, takesNumber, type Entry, type Place } from "./entry.server";
import { admissionTimes, findPrescription, listTasks, type Task } from "./tasks.server";

/** BPJS's kinds of visit. */
const [PRIMARY_REFERRAL, CONTROL, HOSPITAL_REFERRAL] = [1, 3, 4];

const post = (client: Client, path: string, body: object): Promise<unknown> =>
  client.send({ method: "POST", path, body }, v.unknown());

/** An entry whose tasks are closed cannot be cancelled, and is left as it is. */
async function cancel(client: Client, kodebooking: string, keterangan: string): Promise<void> {
  await post(client, "antrean/batal", { kodebooking, keterangan }).catch((error: unknown) => {
    if (!isRefusedByBpjs(error, /tidak ditemukan|sudah dibatalkan|TaskId terakhir/i)) throw error;
  });
}

/** A repeat is answered with 208, which counts as done, so after a doubt the call is simply made again. */
function repeatable<Body extends { kodebooking: string }>(
  client: Client,
  jenis: string,
  path: string,
): Resource<Body> {
  return {
    jenis,
    scope: () => "",
    create: (body) => post(client, path, body).then(() => body.kodebooking),
    find: () => Promise.resolve([]),
    remove: () => Promise.resolve(),
  };
}

function entryAt(client: Client, alasan: string): Resource<Entry> {
  const entries = repeatable<Entry>(client, "antrean", "antrean/add");
  return {
    ...entries,
    // An entry that may have arrived must be known, or it could not be cancelled.
    find: (body) =>
      entries.create(body).then(
        (kode) => [kode],
        (error: unknown) => {
          if (isRefusedByBpjs(error)) return [];
          throw error;
        },
      ),
    remove: (kodebooking) => cancel(client, kodebooking, alasan),
  };
}

export const placeOfBooking = (booking: Booking, janji: Janji): Place => ({
  ...janji,
  ...booking,
  kodebooking: janji.kode,
});

const bookedEntry = (ctx: Context, booking: Booking, janji: Janji): Promise<Entry> =>
  entryOf(ctx, placeOfBooking(booking, janji), {
    jenis: booking.jenis_kunjungan ?? PRIMARY_REFERRAL,
    referensi: booking.referensi ?? "",
    isNew: false,
  });

/** BPJS never takes a code again, also not of a cancelled entry, so each new entry gets a new one. */
export function placeOfVisit(ctx: Context, sepCase: SepCase): Place {
  const { visit, isMember } = sepCase;
  return {
    ...visit,
    kodebooking: visit.no_antrean + randomBytes(4).toString("hex").toUpperCase(),
    no_kartu: isMember ? requireCard(sepCase) : "",
    jam: clockOf(ctx, visit.waktu),
    nomor: visit.nomor ?? 0,
  };
}

async function wantedEntry(ctx: Context, sepCase: SepCase, isNew: boolean): Promise<Entry> {
  const { visit, wish, held, isMember } = sepCase;
  if (!isMember)
    return entryOf(ctx, placeOfVisit(ctx, sepCase), { jenis: PRIMARY_REFERRAL, referensi: "", isNew });
  const [booking] = await ctx
    .db("bpjs_booking")
    .where({ kunjungan_id: visit.id, jenis: "rs", batal: false, alasan_lepas: null })
    .select<Booking[]>();
  if (booking) return bookedEntry(ctx, booking, await getJanji(ctx, booking.janji_id));
  const { no_surat, no_rujukan, asal_rujukan } = wish?.isian ?? {};
  const referensi = no_surat ?? no_rujukan ?? held.find(({ jenis }) => jenis === "rujukan_masuk")?.nomor;
  if (!referensi)
    throw conflict(
      "Antrean BPJS meminta nomor rujukan atau surat kontrol. Ia terkirim sendiri setelah SEP dibuat.",
    );
  const referral = asal_rujukan === "2" ? HOSPITAL_REFERRAL : PRIMARY_REFERRAL;
  return entryOf(ctx, placeOfVisit(ctx, sepCase), { jenis: no_surat ? CONTROL : referral, referensi, isNew });
}

async function loadQueued(ctx: Context, kunjunganId: string) {
  const sepCase = await loadCase(ctx, kunjunganId);
  const { visit, held, isMember } = sepCase;
  // A patient who was passed over can still be put back today.
  const isAbsent =
    visit.tanggal < ctx.today() && (await getTahapStatus(ctx, visit.id, POLI_TAHAP)) === "skipped";
  const isAdopted = held.some(({ jenis, status }) => jenis === "antrean" && status === "adopted");
  // Also one whose answer was lost, so that it is asked about under the same code.
  const sent = held.find(({ jenis }) => jenis === "antrean")?.isi as Entry | null | undefined;
  const isSame = sent?.nomorantrean === visit.no_antrean && Boolean(sent.nomorkartu) === isMember;
  const isQueued = isMember
    ? takesNumber(visit)
    : isSame
      ? visit.status !== "cancelled"
      : await isSentAsOther(ctx, visit);
  if (!isQueued || isAbsent || isAdopted) return { visit, held, work: null };
  const admission = await admissionTimes(ctx, visit);
  const entry = isSame ? sent : await wantedEntry(ctx, sepCase, admission.length > 0);
  const resep = await findPrescription(ctx, visit.id);
  return {
    visit,
    held,
    work: { entry, resep, tasks: await listTasks(ctx, visit, entry.pasienbaru ? admission : [], resep) },
  };
}

export const antreanRsOutbox: BpjsOutbox = defineBpjsOutbox({
  name: "bpjs.antrean-rs",
  label: "Antrean online",
  pathOf: sepPath,
  visits: { layanan: "antrean-rs" },
  async deliver(courier, about) {
    const client = await openClient(courier, "antrean-rs", about);
    const { visit, held, work } = await courier.transact((ctx) => loadQueued(ctx, about.subject));
    const ledger = new Ledger(courier, about.subject, held);
    const entries = entryAt(client, visit.alasan_batal ?? "Tidak hadir, atau pindah poli atau penjamin");
    const tasks = repeatable<Task & { kodebooking: string; jenisresep?: string }>(
      client,
      "task",
      "antrean/updatewaktu",
    );
    const pharmacy = repeatable<Record<string, unknown> & { kodebooking: string }>(
      client,
      "farmasi",
      "antrean/farmasi/add",
    );
    const isCurrent = ({ isi }: { isi: { kodebooking: string } }): boolean =>
      isi.kodebooking === work?.entry.kodebooking;
    await ledger.retire(entries, isCurrent);
    await ledger.retire(tasks, isCurrent);
    await ledger.retire(pharmacy, isCurrent);
    if (!work) return;
    const { entry, resep } = work;
    const kodebooking = await ledger.put(entries, entry);
    for (const task of work.tasks) {
      const isConsultationOver = task.taskid === 5;
      const kind = isConsultationOver && { jenisresep: resep?.jenisresep ?? "Tidak ada" };
      await ledger.put(tasks, { kodebooking, ...task, ...kind }, String(task.taskid));
      if (isConsultationOver && resep)
        await ledger.put(pharmacy, {
          kodebooking,
          jenisresep: resep.jenisresep,
          nomorantrean: resep.nomor,
          keterangan: visit.no_antrean,
        });
    }
  },
});

export const bookingRsOutbox: BpjsOutbox = defineBpjsOutbox({
  name: "bpjs.booking-rs",
  label: "Booking Mobile JKN",
  pathOf: () => "/admin/pelayanan/jadwal-pasien",
  async deliver(courier, about) {
    const client = await openClient(courier, "antrean-rs", about);
    const { booking, janji, entry } = await courier.transact(async (ctx) => {
      const booking = await orNotFound(
        ctx.db("bpjs_booking").where({ janji_id: about.subject }).select<Booking[]>(),
      );
      const janji = await getJanji(ctx, about.subject);
      return {
        booking,
        janji,
        entry: isVoid(booking, janji) ? null : await bookedEntry(ctx, booking, janji),
      };
    });
    if (entry) await post(client, "antrean/add", entry);
    else
      await cancel(
        client,
        janji.kode,
        booking.alasan_lepas ?? janji.alasan_batal ?? "Dijadwalkan ulang oleh faskes",
      );
  },
});

export async function sendBooking(ctx: Context, { janji_id }: Booking): Promise<void> {
  if (await connectedSince(ctx, "antrean-rs")) await bookingRsOutbox.mark(ctx, janji_id);
}
