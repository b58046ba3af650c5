import { isDeepStrictEqual } from "node:util";
import { KEGIATAN_SEHAT, type KunjunganSummary } from "@nadi/kunjungan/contract";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { conflict, type Courier } from "@nadi/platform/server";
import { clientOf, type Client } from "../../client/client.server";
import { toPcareDate } from "../../client/dates";
import { markSameDay } from "../../kiriman/follow.server";
import { Ledger, listHeld, type Held, type Resource } from "../../kiriman/ledger.server";
import { defineBpjsOutbox, type BpjsOutbox } from "../../kiriman/outbox.server";
import { findKoneksi } from "../../koneksi/koneksi.server";
import type { LogSubject } from "../../log/log.server";
import { visitPath } from "../../paths";
import { mapped } from "../../pemetaan/pemetaan.server";
import { requireActive } from "../../peserta/peserta.server";
import { kunjunganBody, obatBody, pendaftaranBody, tindakanBody, type Place } from "./bodies.server";
import { loadRecord, type Examination, type VisitRecord } from "./record.server";
import { allergyCodes, requireTacc } from "./references.server";
import { kunjunganAt, obatAt, pendaftaranAt, tindakanAt } from "./resources.server";

interface Run {
  courier: Courier;
  about: LogSubject;
  client: Client;
  ledger: Ledger;
  visit: KunjunganSummary;
}

async function withdrawVisit({ client, ledger }: Run): Promise<void> {
  await ledger.retire(obatAt(client));
  await ledger.retire(tindakanAt(client));
  await ledger.retire(kunjunganAt(client));
}

async function withdrawAll(run: Run): Promise<void> {
  const { courier, client, ledger, visit } = run;
  const wasRegistered = ledger.held(pendaftaranAt(client));
  await withdrawVisit(run);
  await ledger.retire(pendaftaranAt(client));
  if (wasRegistered) await courier.transact((ctx) => markSameDay(ctx, pcareOutbox, visit, visit.id));
}

/** What staff made in BPJS's application is not deleted from here, so they are told to. */
function refuseLeftovers({ client, ledger, visit }: Run): void {
  if (visit.status !== "cancelled" && visit.penjamin_jenis === "bpjs") return;
  const held = [ledger.held(pendaftaranAt(client)), ledger.held(kunjunganAt(client))];
  if (held.some((row) => row?.status === "adopted"))
    throw conflict(
      "Kunjungan ini batal atau bukan lagi BPJS, tetapi pernah dibuat di aplikasi PCare. Hapus di sana, lalu kosongkan nomornya di sini.",
    );
}

const placeOf = ({ noKartu, tglDaftar, kdPoli }: Place): Place => ({ noKartu, tglDaftar, kdPoli });

/** PCare cannot change a registration, so one in another poli or for another card replaces it. */
async function register(run: Run, record: VisitRecord): Promise<Place> {
  const { courier, about, client, ledger } = run;
  const { visit, nomor, poli } = record;
  const resource = pendaftaranAt(client);
  const held = ledger.held(resource);
  const kdPoli = mapped(
    poli,
    visit.kegiatan_sehat ? KEGIATAN_SEHAT[visit.kegiatan_sehat] : visit.poli_nama,
  ).kode;
  // Once registered, a member who lapses later is still served for this visit.
  if (held?.status === "sent" && held.isi.noKartu === nomor && held.isi.kdPoli === kdPoli)
    return placeOf(held.isi);
  const peserta = await requireActive(courier, nomor, about);
  const place = { noKartu: peserta.no_kartu, tglDaftar: toPcareDate(visit.tanggal), kdPoli };
  const isMoved = (row?: Held<Place>): boolean =>
    Boolean(row && row.status !== "adopted" && !isDeepStrictEqual(placeOf(row.isi), place));
  if (isMoved(held) || isMoved(ledger.held(kunjunganAt(client)))) await withdrawAll(run);
  await ledger.put(resource, pendaftaranBody(record, place, peserta.faskes_kode));
  return place;
}

/** A line that changed is deleted and sent anew. */
async function sendLines<Body>(
  ledger: Ledger,
  resource: Resource<Body>,
  lines: Map<string, Body>,
  mayBeThere: boolean,
): Promise<void> {
  await ledger.retire(resource, ({ kunci, isi }) => isDeepStrictEqual(isi, lines.get(kunci)));
  for (const [kunci, body] of lines) {
    if (mayBeThere) await ledger.takeOver(resource, body, kunci);
    await ledger.put(resource, body, kunci);
  }
}

async function sendVisit(
  { client, ledger }: Run,
  record: VisitRecord,
  examination: Examination,
  place: Place,
): Promise<void> {
  const body = kunjunganBody(record, examination, place);
  await requireTacc(client, body);
  const nomor = await ledger.put(kunjunganAt(client), {
    ...body,
    ...(await allergyCodes(client, examination.alergi)),
  });
  // Staff who typed the visit into PCare during an outage may have typed its lines too.
  const mayBeThere = ledger.held(kunjunganAt(client))?.ditemukan ?? false;
  const drugs = examination.drugs.flatMap((one) =>
    one.is_given ? [[one.id, obatBody(one, nomor)] as const] : [],
  );
  await sendLines(ledger, obatAt(client), new Map(drugs), mayBeThere);
  const procedures = examination.procedures.flatMap((one) =>
    one.kode ? [[one.id, tindakanBody(one, one.kode, nomor)] as const] : [],
  );
  await sendLines(ledger, tindakanAt(client), new Map(procedures), mayBeThere);
}

export const pcareOutbox: BpjsOutbox = defineBpjsOutbox({
  name: "bpjs.pcare",
  label: "PCare",
  pathOf: visitPath,
  visits: { layanan: "pcare" },
  async deliver(courier, about) {
    const { koneksi, visit, record, held } = await courier.transact(async (ctx) => {
      const visit = await getKunjungan(ctx, about.subject);
      return {
        visit,
        koneksi: await findKoneksi(ctx, "pcare"),
        record: await loadRecord(ctx, visit),
        held: await listHeld(ctx, visit.id),
      };
    });
    if (!koneksi) throw conflict("Sambungan PCare diputus sebelum kunjungan ini terkirim.");
    const run = {
      courier,
      about,
      visit,
      client: clientOf(courier, koneksi, about),
      ledger: new Ledger(courier, about.subject, held),
    };
    // Moving the first day forward must not delete what was sent before it.
    if (visit.tanggal < koneksi.mulai) return;
    if (run.ledger.held(kunjunganAt(run.client))?.status === "adopted") return refuseLeftovers(run);
    if (!record) {
      await withdrawAll(run);
      return refuseLeftovers(run);
    }
    const place = await register(run, record);
    await (record.examination ? sendVisit(run, record, record.examination, place) : withdrawVisit(run));
  },
});
