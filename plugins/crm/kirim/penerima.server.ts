import { addDays, formatClock, formatLongDate, instantInZone, type PlainDate } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import type { Akun } from "../akun/schema";
import type { Kampanye } from "../kampanye/schema";
import type { Values } from "../kampanye/variables";
import { dueQuery } from "../kontak/kembali.server";
import { answered, kontakQuery, kriteriaOf } from "../kontak/segmen.server";
import { surveyLink } from "../survei/survei.server";

export interface Pesan {
  id: string;
  pasien_id: string;
  perihal_id: string | null;
  kunci: string;
  tujuan: string;
  percobaan: number;
  link_id: string | null;
}

interface Occasion {
  nama: string;
  tanggal?: PlainDate;
  jam?: string;
  kode?: string;
  poli?: string;
  dokter?: string | null;
}

/** A survey that waited out the night or a pause is still worth sending. */
const SURVEY_DAYS = 2;

/** Rows of `Kontak` with `perihal_id`, `kunci` and the rest of an `Occasion`: what a reminder is due for now. */
function occasionsOf(ctx: Context, { jenis, hari }: Kampanye): Knex.QueryBuilder {
  const [today, last] = [ctx.today(), addDays(ctx.today(), hari)];
  if (jenis === "kontrol")
    // One who has an appointment is reminded of that instead.
    return dueQuery(ctx)
      .whereBetween("tgl_kontrol", [today, last])
      .whereNull("tgl_janji")
      .select(
        ctx.db.raw(
          "*, kunjungan_id as perihal_id, kunjungan_id || ' ' || tgl_kontrol as kunci, tgl_kontrol as tanggal",
        ),
      );
  if (jenis === "survei")
    return (
      kontakQuery(ctx)
        .join("kunjungan_ringkas as k", "k.pasien_id", "kontak.id")
        .where({ "k.cabang_id": ctx.cabang.id, "k.status": "done", "k.induk_id": null })
        .whereBetween("k.tanggal", [addDays(today, -SURVEY_DAYS), today])
        // An emergency visit is done while its patient still lies in a ward.
        .whereRaw("not exists (select from kunjungan where asal_id = k.id and status = 'active')")
        .whereRaw("not exists (select from survei where kunjungan_id = k.id and dijawab is not null)")
        .select(
          ctx.db.raw(
            "kontak.*, k.id as perihal_id, k.id::text as kunci, k.tanggal, poli_nama as poli, dokter_nama as dokter",
          ),
        )
    );
  const minutesToday = Math.floor(
    (ctx.now().getTime() - instantInZone(today, "00:00", ctx.cabang.zona).getTime()) / 60_000,
  );
  return kontakQuery(ctx)
    .join("janji as j", "j.pasien_id", "kontak.id")
    .join("poli", "poli.id", "j.poli_id")
    .join("dokter", "dokter.id", "j.dokter_id")
    .where({ "j.cabang_id": ctx.cabang.id, "j.status": "booked" })
    .whereBetween("j.tanggal", [today, last])
    .whereRaw("(j.tanggal > ? or j.jam::interval > make_interval(mins => ?))", [today, minutesToday])
    .select(
      ctx.db.raw(
        "kontak.*, j.id as perihal_id, concat_ws(' ', j.id, j.tanggal, j.jam) as kunci, j.tanggal, j.jam, j.kode, poli.nama as poli, dokter.nama as dokter",
      ),
    );
}

const addressOf = ({ jenis }: Pick<Akun, "jenis">): string => (jenis === "email" ? "email" : "whatsapp");

/** The numbers or emails at which somebody has refused. */
function refusedAddresses(ctx: Context, address: string): Knex.QueryBuilder {
  return kontakQuery(ctx).whereRaw(answered(false)).whereNotNull(address).select(address);
}

/** A reminder that replaces a paused or stopped one must not repeat what that one has said. */
function toldByAnother(ctx: Context, { id, jenis }: Kampanye): Knex.QueryBuilder {
  return ctx
    .db("pesan as told")
    .whereRaw("told.pasien_id = candidates.id and told.kunci = candidates.kunci")
    .whereIn("told.kampanye_id", ctx.db("kampanye").where({ jenis }).whereNot({ id }).select("id"))
    .whereNotIn("told.status", ["queued", "failed", "skipped"]);
}

/** The one place that decides who may be written to. It is asked when queueing, and again before each message. */
function permitted(ctx: Context, kampanye: Kampanye, akun: Akun, rows: Knex.QueryBuilder): Knex.QueryBuilder {
  const address = addressOf(akun);
  const allowed = ctx.db.from(rows.as("candidates")).whereNotNull(address);
  if (kampanye.jenis !== "promosi") allowed.whereNotExists(toldByAnother(ctx, kampanye));
  // A refusal also holds for a record that is made later with the same address, as by a booking on the site.
  return kampanye.tanpa_persetujuan
    ? allowed.whereRaw("coalesce(setuju, ?? not in ?)", [address, refusedAddresses(ctx, address)])
    : allowed.whereRaw("setuju");
}

/** Queues a message for everyone who is due one and has not had it. */
export async function queueMessages(ctx: Context, kampanye: Kampanye, akun: Akun): Promise<void> {
  const address = addressOf(akun);
  const candidates =
    kampanye.jenis === "promosi"
      ? kontakQuery(ctx, await kriteriaOf(ctx, kampanye.segmen_id))
          .whereRaw(answered(true))
          .select(ctx.db.raw("*, null::uuid as perihal_id, ?? as kunci", [address]))
      : occasionsOf(ctx, kampanye);
  // Of a family that shares a number, the eldest is addressed.
  const rows = permitted(ctx, kampanye, akun, candidates)
    .orderBy("tgl_lahir")
    .select(ctx.db.raw("?::uuid, ?::uuid, id, perihal_id, kunci, ??", [kampanye.id, akun.id, address]));
  await ctx.db.raw(
    "insert into pesan (kampanye_id, akun_id, pasien_id, perihal_id, kunci, tujuan) ? on conflict do nothing",
    [rows],
  );
}

/** Clears a reminder's queue of what has passed or was cancelled, so that nobody has to work through it by hand. */
export async function skipOutdated(ctx: Context, kampanye: Kampanye): Promise<void> {
  await ctx
    .db("pesan")
    .where({ kampanye_id: kampanye.id, status: "queued" })
    .whereNotIn("kunci", ctx.db.from(occasionsOf(ctx, kampanye).as("due")).select("kunci"))
    .update({ status: "skipped", keterangan: "Jadwalnya sudah lewat atau tidak berlaku lagi." });
}

/** Undefined when the message should no longer go: consent was withdrawn, the address changed, or the occasion is off or told. */
export async function valuesFor(
  ctx: Context,
  kampanye: Kampanye,
  akun: Akun,
  pesan: Pesan,
): Promise<Values | undefined> {
  const isPromosi = kampanye.jenis === "promosi";
  const occasion = await permitted(
    ctx,
    kampanye,
    akun,
    isPromosi ? kontakQuery(ctx) : occasionsOf(ctx, kampanye),
  )
    .where({
      id: pesan.pasien_id,
      [addressOf(akun)]: pesan.tujuan,
      ...(!isPromosi && { kunci: pesan.kunci }),
    })
    .first<Occasion | undefined>();
  if (!occasion) return undefined;
  const { nama, tanggal, jam, kode, poli, dokter } = occasion;
  const survei = kampanye.jenis === "survei" && pesan.perihal_id && (await surveyLink(ctx, pesan.perihal_id));
  return {
    nama,
    klinik: ctx.klinik.nama,
    tanggal: tanggal && formatLongDate(tanggal),
    jam: jam && `${formatClock(jam)} ${ctx.cabang.zona}`,
    kode,
    poli,
    dokter: dokter ?? "dokter kami",
    tautan_survei: survei ? `${kampanye.origin}${survei}` : undefined,
  };
}
