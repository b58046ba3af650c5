/** Keeps what an analyzer sent, and reads it. */
import { createHash } from "node:crypto";
import { dateInZone } from "@nadi/platform/format";
import { invalid, orNotFound, type Context } from "@nadi/platform/server";
import type { Delivery } from "../bridge/wire";
import { listAlat, lockAlat } from "./alat.server";
import { interpret, type Interpretation, type Reading } from "./interpret";
import { decodeBytes, parseMessage, type Message } from "./message";
import { answerQueries } from "./query.server";
import { alatChanged, type Alat, type Kiriman, type PESAN_KINDS } from "./schema";
import { settle } from "./settle.server";

export interface Pesan {
  id: string;
  alat_id: string;
  diterima_at: Date;
  isi: Buffer;
  jenis: keyof typeof PESAN_KINDS;
  /** The sample ids that it names. */
  sampel: string;
  balasan: string | null;
}

const MAX_FIELD = 100;
const MAX_VALUE = 2100;
const ROWS_PER_INSERT = 1000;
/** Less than this is the network's delay rather than a wrong clock. */
const CLOCK_TOLERANCE_MS = 120_000;

const clip = (text: string, length = MAX_FIELD): string =>
  [...text.slice(0, length * 2)].slice(0, length).join("");

export function readPesan(alat: Alat, isi: Buffer): { message: Message; said: Interpretation } | null {
  const message = parseMessage(alat.profil.protokol, decodeBytes(isi));
  return message && { message, said: interpret(message, alat.profil) };
}

const listed = (flags: string[]): string | null => clip([...new Set(flags)].join(", "), 300) || null;

/** Stores the values that are new, and settles them. A value that was sent before changes nothing. */
async function takeReadings(
  ctx: Context,
  alat: Alat,
  pesan: Pesan,
  message: Message,
  readings: Reading[],
): Promise<void> {
  const warnings = readings.filter(({ role }) => role === "warning");
  const day = dateInZone(pesan.diterima_at, ctx.cabang.zona);
  const rows = readings
    .filter(({ role, kode, nilai }) => role === "result" && kode && nilai)
    .map((reading) => {
      const { sampleId, kode, nilai, satuan, waktu } = reading;
      return {
        pesan_id: pesan.id,
        alat_id: alat.id,
        diterima_at: pesan.diterima_at,
        sidik: createHash("sha256")
          .update(JSON.stringify([sampleId, kode, nilai, satuan, waktu || day]))
          .digest("base64"),
        sampel: clip(sampleId),
        kontrol: reading.isControl,
        utuh: message.isComplete,
        kode: clip(kode),
        nama: clip(reading.nama),
        nilai: clip(nilai, MAX_VALUE),
        satuan: clip(satuan),
        tanda: listed(reading.flags),
        tanda_sampel: listed(
          warnings.filter((each) => each.sampleId === sampleId).map((each) => each.nama || each.kode),
        ),
      };
    });
  for (let at = 0; at < rows.length; at += ROWS_PER_INSERT) {
    const part = rows.slice(at, at + ROWS_PER_INSERT);
    // The whole message replaces its broken-off start, which may have lost an alarm.
    if (message.isComplete) {
      const stumps = ctx.db("lab_kiriman").where({ alat_id: alat.id, utuh: false });
      await stumps
        .whereIn(
          "sidik",
          part.map(({ sidik }) => sidik),
        )
        .delete();
    }
    const fresh = ctx.db("lab_kiriman").insert(part).onConflict(["klinik_id", "alat_id", "sidik"]).ignore();
    await settle(ctx, alat, await fresh.returning<Kiriman[]>("*"));
  }
}

/** Quality control and holds go by this moment, so a bridge whose clock is wrong is corrected for. */
function receivedAt(ctx: Context, { diterima_at, dikirim_at }: Delivery): Date {
  const now = ctx.now().getTime();
  const lag = now - Date.parse(dikirim_at);
  return new Date(Math.min(now, Date.parse(diterima_at) + (Math.abs(lag) > CLOCK_TOLERANCE_MS ? lag : 0)));
}

/** Takes one message from the bridge, once, and gives the replies for the analyzer. */
export async function receivePesan(ctx: Context, delivery: Delivery): Promise<string[]> {
  if (!(await listAlat(ctx)).some(({ id }) => id === delivery.alat_id))
    throw invalid("alat_id", "Alat ini tidak terdaftar di cabang pemilik kunci.");
  const alat = await lockAlat(ctx, delivery.alat_id);
  if (await ctx.db("lab_pesan").where({ id: delivery.id }).first<unknown>("id")) return [];

  const isi = Buffer.from(delivery.isi, "base64");
  const read = readPesan(alat, isi);
  const { readings = [], queries = [] } = read?.said ?? {};
  const replies = read && delivery.menunggu ? await answerQueries(ctx, alat, read.message, queries) : [];
  const named = new Set([...readings, ...queries].map(({ sampleId }) => sampleId ?? "Semua"));
  const pesan: Pesan = {
    id: delivery.id,
    alat_id: alat.id,
    diterima_at: receivedAt(ctx, delivery),
    isi,
    jenis: read?.said.kind ?? "unreadable",
    sampel: clip([...named].join(", "), 1000),
    balasan: replies.join("") || null,
  };
  await ctx.db("lab_pesan").insert(pesan);
  if (read) await takeReadings(ctx, alat, pesan, read.message, readings);
  ctx.publish(alatChanged);
  return replies;
}

export function getPesan(ctx: Context, id: string): Promise<Pesan> {
  return orNotFound(ctx.db("lab_pesan").where({ id }).select<Pesan[]>("*"), "Pesan tidak ditemukan.");
}

/** After a profile or a code was mended. What was recorded stays. */
export async function rereadPesan(ctx: Context, id: string): Promise<void> {
  const pesan = await getPesan(ctx, id);
  const alat = await lockAlat(ctx, pesan.alat_id);
  await ctx.db("lab_kiriman").where({ pesan_id: id }).whereNotIn("status", ["recorded", "control"]).delete();
  const read = readPesan(alat, pesan.isi);
  if (read) await takeReadings(ctx, alat, pesan, read.message, read.said.readings);
  ctx.publish(alatChanged);
}
