/** What the bridge and the server say to each other. */
import { ZONE_OFFSETS, type Zone } from "@nadi/platform/format";
import { choice, id, list, optional, text, type Field } from "@nadi/platform/schema";
import * as v from "valibot";
import { PROTOKOL } from "../alat/message";

/** Room for a blood count with its histograms and scattergrams. */
export const MAX_MESSAGE_BYTES = 2_000_000;

export const HEARTBEAT_SECONDS = 15;

const Device = v.object({
  id: id(),
  nama: v.string(),
  protokol: choice(PROTOKOL),
  /** The bridge dials this address. Without one it listens. */
  host: v.nullable(v.string()),
  port: v.number(),
  ack: v.nullable(v.string()),
  zona: choice(Object.keys(ZONE_OFFSETS) as Zone[]),
});
export type Device = v.InferOutput<typeof Device>;

export const Devices = v.object({ data: v.array(Device) });

export const Heartbeat = v.object({
  alat: list(
    v.object({
      id: id(),
      tersambung: v.boolean(),
      antrean: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9)),
      masalah: optional(text({ max: 300 })),
    }),
  ),
});
export type Heartbeat = v.InferOutput<typeof Heartbeat>;

function instant(): Field<string> {
  const message = "Waktu harus dalam format ISO 8601";
  return v.pipe(
    v.string(message),
    v.isoTimestamp(message),
    v.check((typed) => Date.parse(typed) >= 0, message),
  );
}

export const Delivery = v.object({
  /** Made by the bridge, so that a delivery can be repeated. */
  id: id(),
  alat_id: id(),
  diterima_at: instant(),
  /** By the same clock, which shows how far off that clock is. */
  dikirim_at: instant(),
  isi: v.pipe(
    v.string(),
    v.maxLength(Math.ceil(MAX_MESSAGE_BYTES / 3) * 4, "Pesan terlalu besar"),
    v.regex(/^[A-Za-z0-9+/]*={0,2}$/, "Harus berupa base64"),
  ),
  /** The analyzer is still waiting for an answer. */
  menunggu: v.optional(v.boolean(), false),
});
export type Delivery = v.InferOutput<typeof Delivery>;

export const Receipt = v.object({ data: v.object({ balasan: v.array(v.string()) }) });
