import type { Sesi } from "@nadi/kunjungan/contract";
import { listSesi } from "@nadi/kunjungan/contract.server";
import type { PlainDate } from "@nadi/platform/format";
import type { Context, Courier } from "@nadi/platform/server";
import * as v from "valibot";
import { code, openClient, route } from "../client/client.server";
import { hoursOf } from "../mobile-jkn/booking.server";
import { dpjpMapping, poliRsMapping } from "../vclaim/mappings.server";
import { queueOf, type QueueRow } from "./day.server";

/** One thing as we hold it and as BPJS does. Null where that side does not have it. */
export interface Pair {
  id: string;
  label: string;
  ours: string | null;
  theirs: string | null;
  isSame: boolean;
}

const Schedule = v.object({ kodedokter: code, namadokter: code, jadwal: code });
const Entry = v.object({ kodebooking: code, noantrean: code, status: code });

async function codedSessions(
  ctx: Context,
  tanggal: PlainDate,
): Promise<(Sesi & { poli?: string; dokter?: string })[]> {
  const [poli, dokter] = [await poliRsMapping.codes(ctx), await dpjpMapping.codes(ctx)];
  return (await listSesi(ctx, { from: tanggal, to: tanggal }))
    .filter(({ cuti }) => !cuti)
    .map((sesi) => ({
      ...sesi,
      poli: poli.get(sesi.poli_id)?.kode,
      dokter: dokter.get(sesi.dokter_id)?.kode,
    }));
}

export async function compareSchedules(courier: Courier, tanggal: PlainDate): Promise<Pair[]> {
  const client = await openClient(courier, "antrean-rs");
  const sessions = await courier.transact((ctx) => codedSessions(ctx, tanggal));
  const held = new Map<string | undefined, v.InferOutput<typeof Schedule>[]>();
  for (const { poli } of sessions)
    if (poli && !held.has(poli))
      held.set(poli, await client.list(route`jadwaldokter/kodepoli/${poli}/tanggal/${tanggal}`, Schedule));
  return sessions.map((sesi) => {
    const hours = (held.get(sesi.poli) ?? [])
      .filter(({ kodedokter }) => kodedokter === sesi.dokter)
      .map(({ jadwal }) => jadwal);
    return {
      id: sesi.id,
      label: `${sesi.dokter_nama}, ${sesi.poli_nama}`,
      ours: hoursOf(sesi),
      theirs: hours.join(", ") || null,
      isSame: hours.includes(hoursOf(sesi)),
    };
  });
}

/** Those that differ come first. */
export async function compareEntries(courier: Courier, tanggal: PlainDate): Promise<Pair[]> {
  const client = await openClient(courier, "antrean-rs");
  const held = await client.list(route`antrean/pendaftaran/tanggal/${tanggal}`, Entry);
  const own = await courier.transact(async (ctx) => (await queueOf(ctx, tanggal)) as QueueRow[]);
  const pairs = own.map(({ id, kode, nama, no_antrean, tasks }): Pair => {
    const theirs = held.find(({ kodebooking }) => kodebooking === kode)?.status ?? null;
    const isServed = Boolean(tasks?.["5"]);
    const isSame = theirs !== null && !/batal/i.test(theirs) && /selesai/i.test(theirs) === isServed;
    return {
      id,
      label: `${no_antrean} ${nama}`,
      ours: isServed ? "Selesai dilayani" : "Belum dilayani",
      theirs,
      isSame,
    };
  });
  const strays = held
    .filter(
      ({ kodebooking, status }) => !/batal/i.test(status) && !own.some(({ kode }) => kode === kodebooking),
    )
    .map(({ kodebooking, noantrean, status }) => ({
      id: kodebooking,
      label: `${noantrean} (${kodebooking})`,
      ours: null,
      theirs: status,
      isSame: false,
    }));
  return [...strays, ...pairs].toSorted((a, b) => Number(a.isSame) - Number(b.isSame));
}
