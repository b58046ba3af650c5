import { setTimeout } from "node:timers/promises";
import { kunjunganCancelled, kunjunganMoved, penjaminChanged } from "@nadi/kunjungan/contract";
import {
  conflict,
  deliverySql,
  listen,
  type Context,
  type Courier,
  type Delivery,
} from "@nadi/platform/server";
import { dischargeUndone, pasienDischarged } from "@nadi/rawat-inap/contract";
import { openClient } from "../client/client.server";
import { Ledger } from "../kiriman/ledger.server";
import { defineBpjsOutbox, type BpjsOutbox } from "../kiriman/outbox.server";
import type { LogSubject } from "../log/log.server";
import { sepPath } from "../paths";
import { requireActive } from "../peserta/peserta.server";
import { dischargeBody, sepBody, suratBody } from "./bodies.server";
import { loadCase, spriOf } from "./case.server";
import { dischargeAt, sepAt, suratAt } from "./resources.server";
import { kelasOf } from "./rules";

async function deliver(courier: Courier, about: LogSubject): Promise<void> {
  const client = await openClient(courier, "vclaim", about);
  const sepCase = await courier.transact((ctx) => loadCase(ctx, about.subject));
  const { isMember, isAdopted, kartu, poli, held } = sepCase;
  const ledger = new Ledger(courier, about.subject, held);
  const [seps, letters] = [sepAt(client, poli.nama), suratAt(client, kartu ?? "")];
  const wish = isMember && !isAdopted && !sepCase.wish?.alasan_batal ? sepCase.wish : null;
  const wanted = sepCase.surat.filter(({ alasan_batal }) => isMember && !alasan_batal);
  const isWanted = ({ kunci }: { kunci: string }): boolean => wanted.some(({ id }) => id === kunci);

  async function putLetters(areSpri: boolean, noSep: string | null): Promise<void> {
    for (const surat of wanted.filter(({ isian }) => (isian.jenis === "spri") === areSpri)) {
      if (noSep === null) throw conflict("Surat ini memerlukan SEP. Buat SEP, atau hapus suratnya.");
      const body = await courier.transact((ctx) => suratBody(ctx, sepCase, surat, noSep));
      await ledger.put(letters[surat.isian.jenis], body, surat.id);
    }
  }

  // What hangs on an SEP goes before it, and the SPRI on which it hangs goes after it.
  await ledger.retire(letters.kontrol, isWanted);
  await ledger.retire(letters.rujukan, isWanted);
  await ledger.retire(dischargeAt(client), () => wish !== null);
  await ledger.retire(
    seps,
    ({ isi }) => wish !== null && isi.poli.tujuan === poli.kode && isi.noKartu === kartu,
  );
  await ledger.retire(letters.spri, isWanted);
  await putLetters(true, "");
  if (!wish) return putLetters(false, isAdopted ? sepCase.noSep : null);

  const kelas =
    ledger.held(seps)?.isi.klsRawat.klsRawatHak ??
    kelasOf((await requireActive(courier, kartu ?? undefined, about)).kelas);
  const spri = sepCase.stay && ledger.held(letters.spri, spriOf(sepCase)?.id)?.nomor;
  const body = await courier.transact((ctx) =>
    sepBody(ctx, sepCase, wish, { ppk: client.koneksi.kode_ppk, kelas, spri }),
  );
  const noSep = await ledger.put(seps, body);
  const discharge = await courier.transact((ctx) => dischargeBody(ctx, sepCase, wish, noSep));
  if (discharge) await ledger.put(dischargeAt(client), discharge);
  await putLetters(false, noSep);
}

export const sepOutbox: BpjsOutbox = defineBpjsOutbox({
  name: "bpjs.sep",
  label: "SEP dan surat",
  pathOf: sepPath,
  deliver,
});

const [POLL_MS, MOST_POLLS] = [200, 50];

/** For a patient who is waiting. The worker may have begun first, and its answer is then waited for. */
export async function sendSepNow(courier: Courier, subject: string): Promise<Delivery | undefined> {
  const delivery = await sepOutbox.deliverNow(courier, subject);
  if (delivery?.status !== "pending") return delivery;
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    const busy = await courier.transact((ctx) =>
      ctx
        .db("outbox")
        .where({ name: sepOutbox.name, cabang_id: ctx.cabang.id, subject })
        .whereNotNull("holder")
        .pluck<string[]>("id"),
    );
    if (busy.length === 0) break;
    await setTimeout(POLL_MS);
  }
  return courier.transact((ctx) => sepOutbox.find(ctx, subject));
}

/** Only visits for which something was asked have anything to follow. */
async function follow(ctx: Context, { kunjunganId }: { kunjunganId: string }): Promise<void> {
  const subjects = await ctx
    .db("kunjungan as k")
    .whereRaw("(k.id = :kunjunganId or k.induk_id = :kunjunganId)", { kunjunganId })
    .where("k.cabang_id", ctx.cabang.id)
    .whereRaw(`exists ${deliverySql(sepOutbox.name, "k")}`)
    .pluck<string[]>("k.id");
  if (subjects.length > 0) await sepOutbox.mark(ctx, subjects);
}

export const sepListeners = [
  listen(kunjunganCancelled, follow),
  listen(kunjunganMoved, follow),
  listen(penjaminChanged, follow),
  listen(pasienDischarged, follow),
  listen(dischargeUndone, follow),
];
