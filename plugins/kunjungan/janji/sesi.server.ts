import type { Praktik } from "@nadi/master/contract";
import { listPraktik } from "@nadi/master/contract.server";
import { formatTime, type PlainDate } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { Sesi } from "../contract";

interface SesiFilter {
  from: PlainDate;
  to: PlainDate;
  dokterId?: string | null;
  poliId?: string | null;
  /** An appointment that is being moved, whose own place counts as free. */
  without?: string | null;
}

interface Place {
  dokter_id: string;
  poli_id: string;
  tanggal: PlainDate;
}

/** An instant as `HH:MM` in the branch's zone; by default, now. */
export function clockOf(ctx: Context, instant: Date = ctx.now()): string {
  return formatTime(instant, ctx.cabang.zona).slice(0, 5).replace(".", ":");
}

const minutesOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
const timeOf = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
const keyOf = ({ dokter_id, poli_id, tanggal }: Place): string => dokter_id + poli_id + tanggal;

function byPlace<Row extends Place>(rows: Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return groups;
}

/** A session that takes more patients than it has slots puts several in each. */
function slotsOf(ctx: Context, praktik: Praktik, booked: string[], left: number): Sesi["slots"] {
  const { tanggal, mulai, selesai, kuota, menit_per_pasien: length, cuti } = praktik;
  const count = Math.ceil((minutesOf(selesai) - minutesOf(mulai)) / length);
  const now = `${ctx.today()} ${clockOf(ctx)}`;
  return Array.from({ length: count }, (_, index) => {
    const [jam, end] = [
      timeOf(minutesOf(mulai) + index * length),
      timeOf(minutesOf(mulai) + (index + 1) * length),
    ];
    const free = Math.ceil(kuota / count) - booked.filter((time) => time >= jam && time < end).length;
    return { jam, sisa: cuti || `${tanggal} ${end}` <= now ? 0 : Math.max(0, Math.min(free, left)) };
  });
}

/** This branch's sessions with their free slots. A walk-in patient counts against the session that they came for. */
export async function listSesi(ctx: Context, filter: SesiFilter): Promise<Sesi[]> {
  const all = await listPraktik(ctx, filter);
  if (all.length === 0) return [];
  const within = (table: string) =>
    ctx
      .db(table)
      .where({ cabang_id: ctx.cabang.id, ...(filter.dokterId && { dokter_id: filter.dokterId }) })
      .whereBetween("tanggal", [filter.from, filter.to]);
  const appointments = byPlace(
    await within("janji")
      .whereIn("status", ["booked", "arrived"])
      .whereRaw("id is distinct from ?::uuid", [filter.without ?? null])
      .select<(Place & { jam: string })[]>("dokter_id", "poli_id", "tanggal", "jam"),
  );
  const walkIns = byPlace(
    await within("kunjungan")
      .whereRaw(
        "nomor is not null and status <> 'cancelled' and not exists (select from janji where kunjungan_id = kunjungan.id)",
      )
      .select<(Place & { waktu: Date })[]>("dokter_id", "poli_id", "tanggal", "waktu"),
  );
  const names = new Map(
    (
      await ctx
        .db("dokter")
        .select<{ id: string; nama: string }[]>("id", "nama")
        .unionAll(ctx.db("poli").select("id", "nama"))
    ).map(({ id, nama }) => [id, nama]),
  );
  const days = byPlace(all);

  return all.map((praktik) => {
    const day = days.get(keyOf(praktik)) ?? [];
    const booked = (appointments.get(keyOf(praktik)) ?? [])
      .map(({ jam }) => jam)
      .filter((jam) => jam >= praktik.mulai && jam < praktik.selesai);
    const came = (walkIns.get(keyOf(praktik)) ?? []).filter(
      ({ waktu }) => (day.find(({ selesai }) => selesai > clockOf(ctx, waktu)) ?? day.at(-1)) === praktik,
    );
    const terpakai = booked.length + came.length;
    return {
      ...praktik,
      dokter_nama: names.get(praktik.dokter_id) ?? "",
      poli_nama: names.get(praktik.poli_id) ?? "",
      terpakai,
      slots: slotsOf(ctx, praktik, booked, praktik.kuota - terpakai),
    };
  });
}

/** Held until the action ends by whoever takes a place of the quota. Lock the patient first. */
export async function lockDokterDay(ctx: Context, dokterId: string, tanggal: PlainDate): Promise<void> {
  await ctx.db.raw("select pg_advisory_xact_lock(hashtextextended(?, 0))", [`janji:${dokterId}:${tanggal}`]);
}
