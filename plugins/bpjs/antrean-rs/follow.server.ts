import { resepMoved } from "@nadi/farmasi/contract";
import { kunjunganMoved, kunjunganRegistered, POLI_TAHAP, tahapChanged } from "@nadi/kunjungan/contract";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { listen, type Context } from "@nadi/platform/server";
import { connectedSince } from "../koneksi/koneksi.server";
import { isSentAsOther, sendsOthers } from "./entry.server";
import { antreanRsOutbox } from "./outbound.server";

type About = { kunjunganId: string };

/** For what only this queue cares about: the end of the consultation, and the pharmacy's steps. */
async function follow(ctx: Context, { kunjunganId }: About): Promise<void> {
  if ((await connectedSince(ctx, "antrean-rs")) && (await antreanRsOutbox.find(ctx, kunjunganId)))
    await antreanRsOutbox.mark(ctx, kunjunganId);
}

/** Once a visit outside JKN has been queued, it is followed like a member's. */
async function admitOther(ctx: Context, { kunjunganId }: About): Promise<void> {
  const since = sendsOthers.get(ctx) && (await connectedSince(ctx, "antrean-rs"));
  if (!since) return;
  const visit = await getKunjungan(ctx, kunjunganId);
  if (visit.tanggal >= since && visit.sumber !== "impor" && (await isSentAsOther(ctx, visit)))
    await antreanRsOutbox.mark(ctx, kunjunganId);
}

export const queueContributions = [
  sendsOthers,
  listen(kunjunganRegistered, admitOther),
  listen(kunjunganMoved, admitOther),
  listen(resepMoved, follow),
  listen(tahapChanged, async (ctx, event) => {
    if (event.kode === POLI_TAHAP && event.status === "done") await follow(ctx, event);
  }),
];
