/** E-Klaim's calls. Each sequence can be run again from its start, which is how a lost answer is mended. */
import { dateInZone, daysBetween, formatTime, type Zone } from "@nadi/platform/format";
import { invalid, type Courier } from "@nadi/platform/server";
import type { BedPeriod, CaraKeluar } from "@nadi/rawat-inap/contract";
import * as v from "valibot";
import { code, openClient, type Client } from "../client/client.server";
import { isRefusedByBpjs } from "../client/refusal.server";
import { requireCard } from "../sep/case.server";
import { entitledClass, type Episode } from "./episode.server";
import { isTuberculosis, PARTS, type Grouping, type KlaimForm } from "./schema";

const DISCHARGE: Record<CaraKeluar, string> = {
  persetujuan: "1",
  rujuk: "2",
  aps: "3",
  meninggal: "4",
  kabur: "5",
};
const OUTCOME: Record<string, string> = { rujuk: "2", aps: "3", meninggal: "4" };
const UPGRADE_PAYER = { "1": "peserta", "2": "pemberi_kerja", "3": "asuransi_tambahan" };
const UNGROUPABLE = "36";

const amount = v.pipe(code, v.transform(Number), v.integer(), v.minValue(0));
const Coded = v.object({
  data: v.nullish(v.object({ expanded: v.nullish(v.array(v.object({ code, validcode: code })), []) }), {}),
});
const Idrg = v.object({
  response_idrg: v.object({ mdc_number: code, drg_code: code, drg_description: code }),
});
const Inacbg = v.object({
  response_inacbg: v.object({ cbg: v.object({ code, description: code }), tariff: v.nullish(amount, 0) }),
  special_cmg_option: v.nullish(v.array(v.object({ code, description: code })), []),
});

export const openEklaim = (courier: Courier, kunjunganId: string): Promise<Client> =>
  openClient(courier, "eklaim", { outbox: "bpjs.klaim", subject: kunjunganId });

function call<Output>(
  client: Client,
  metadata: { method: string } & Record<string, string>,
  data: object,
  schema: v.GenericSchema<unknown, Output>,
): Promise<Output> {
  return client.send({ method: "POST", path: metadata.method, body: { metadata, data } }, schema);
}

/** A step whose refusal with one of these errors means that it has been taken already. */
async function ensure(client: Client, method: string, data: object, errors: RegExp): Promise<boolean> {
  return call(client, { method }, data, v.unknown()).then(
    () => true,
    (error: unknown) => {
      if (!isRefusedByBpjs(error, errors)) throw error;
      return false;
    },
  );
}

function wayIn({ visit, stay, wish }: Episode, admittedFrom: string | null): string {
  if (stay?.ibu_id) return "born";
  if (admittedFrom) return admittedFrom === "ugd" ? "emd" : "outp";
  if (stay || visit.poli_jenis === "ugd") return "other";
  return wish?.isian.asal_rujukan === "2" ? "hosp-trans" : "gp";
}

export interface ClaimFacts {
  zone: Zone;
  now: Date;
  /** The kind of poli that asked for the stay. */
  admittedFrom: string | null;
  vitals: { sistolik?: unknown; diastolik?: unknown };
}

function claimData(
  episode: Episode,
  form: KlaimForm,
  { zone, now, vitals, admittedFrom }: ClaimFacts,
): Record<string, unknown> {
  const { visit, stay, periods, upgrade, wish } = episode;
  const stamp = (at: Date): string =>
    `${dateInZone(at, zone)} ${formatTime(at, zone).slice(0, 5).replace(".", ":")}:00`;
  const daysIn = (chosen: BedPeriod[]): number =>
    chosen.reduce(
      (sum, { mulai, selesai }) =>
        sum + Math.max(1, daysBetween(dateInZone(mulai, zone), dateInZone(selesai ?? now, zone))),
      0,
    );
  const intensive = daysIn(periods.filter(({ kelas }) => kelas === "intensif"));
  const outpatientKind = visit.poli_jenis === "ugd" ? "3" : "2";
  return {
    ...{
      coder_nik: form.coder_nik,
      payor_id: "3",
      payor_cd: "JKN",
      nomor_kartu: requireCard(episode),
      kode_tarif: form.kode_tarif,
    },
    ...{
      tgl_masuk: stamp(episode.masuk),
      tgl_pulang: stamp(episode.keluar ?? now),
      nama_dokter: visit.dokter_nama ?? "",
    },
    cara_masuk: wayIn(episode, admittedFrom),
    jenis_rawat: stay ? "1" : outpatientKind,
    discharge_status: stay?.cara_keluar
      ? DISCHARGE[stay.cara_keluar]
      : (OUTCOME[visit.cara_pulang ?? ""] ?? "1"),
    ...{
      birth_weight: form.berat_lahir ?? 0,
      sistole: Number(vitals.sistolik ?? 0),
      diastole: Number(vitals.diastolik ?? 0),
    },
    ...{
      icu_indikator: intensive > 0 ? "1" : "0",
      icu_los: intensive,
      ventilator_hour: form.jam_ventilator ?? 0,
    },
    upgrade_class_ind: upgrade ? "1" : "0",
    ...(upgrade && {
      upgrade_class_class: upgrade.kelas === "vip" ? "vip" : "kelas_1",
      upgrade_class_los: daysIn(periods.filter(({ kelas_tagih }) => kelas_tagih === upgrade.kelas)),
      upgrade_class_payor: UPGRADE_PAYER[wish?.isian.pembiayaan ?? "1"],
    }),
    tarif_rs: Object.fromEntries(PARTS.map((part) => [part, form.tarif_rs[part] ?? 0])),
  };
}

async function setCodes(
  client: Client,
  nomor_sep: string,
  grouper: "idrg" | "inacbg",
  form: KlaimForm,
): Promise<void> {
  for (const [kind, own] of [
    ["diagnosa", "diagnosa"],
    ["procedure", "prosedur"],
  ] as const) {
    const field = grouper === "idrg" ? own : (`${own}_inacbg` as const);
    const codes = (form[field] ?? form[own])?.replaceAll(" ", "#") ?? "#";
    const { data } = await call(
      client,
      { method: `${grouper}_${kind}_set`, nomor_sep },
      { [kind]: codes },
      Coded,
    );
    const unknown = data.expanded.filter(({ validcode }) => validcode === "0").map((one) => one.code);
    if (unknown.length > 0)
      throw invalid(
        field,
        `${unknown.join(", ")} tidak berlaku di ${grouper === "idrg" ? "iDRG" : "INA-CBG. Isi semua kodenya di sini, dengan penggantinya"}.`,
      );
  }
}

export async function reopenAtEklaim(client: Client, nomor_sep: string): Promise<void> {
  for (const method of ["reedit_claim", "inacbg_grouper_reedit", "idrg_grouper_reedit"])
    await ensure(client, method, { nomor_sep }, /E2018|E2103|belum final/i);
}

async function groupOnce(
  client: Client,
  nomor_sep: string,
  form: KlaimForm,
  data: object,
): Promise<Omit<Grouping, "tarif_kelas_1">> {
  await call(client, { method: "set_claim_data", nomor_sep }, data, v.unknown());
  await setCodes(client, nomor_sep, "idrg", form);
  const { response_idrg: drg } = await call(
    client,
    { method: "grouper", stage: "1", grouper: "idrg" },
    { nomor_sep },
    Idrg,
  );
  if (drg.mdc_number === UNGROUPABLE)
    throw invalid("diagnosa", `iDRG tidak dapat mengelompokkan kode ini: ${drg.drg_description}.`);
  for (const method of ["idrg_grouper_final", "idrg_to_inacbg_import"])
    await call(client, { method }, { nomor_sep }, v.unknown());
  await setCodes(client, nomor_sep, "inacbg", form);
  const first = await call(
    client,
    { method: "grouper", stage: "1", grouper: "inacbg" },
    { nomor_sep },
    Inacbg,
  );
  const options = first.special_cmg_option;
  const chosen = form.special_cmg?.split(" ") ?? [];
  if (chosen.some((one) => !options.some((option) => option.code === one)))
    throw invalid("special_cmg", "Grouper tidak menawarkan kode ini.");
  const last =
    options.length === 0
      ? first
      : await call(
          client,
          { method: "grouper", stage: "2", grouper: "inacbg" },
          { nomor_sep, special_cmg: chosen.join("#") },
          Inacbg,
        );
  const { cbg, tariff } = last.response_inacbg;
  if (cbg.code.startsWith("X") || tariff === 0)
    throw invalid("diagnosa_inacbg", `INA-CBG menolak pengelompokan: ${cbg.code} ${cbg.description}.`);
  return {
    drg: `${drg.drg_code} ${drg.drg_description}`,
    cbg_kode: cbg.code,
    cbg_nama: cbg.description,
    tarif: tariff,
    options,
  };
}

export async function groupAtEklaim(
  client: Client,
  episode: Episode,
  form: KlaimForm,
  facts: ClaimFacts,
): Promise<Grouping> {
  const { visit, stay, upgrade, noSep: nomor_sep } = episode;
  const patient = {
    ...{ nomor_sep, nomor_kartu: requireCard(episode), nomor_rm: visit.no_rm, nama_pasien: visit.nama },
    ...{ tgl_lahir: `${visit.tgl_lahir} 00:00:00`, gender: visit.jenis_kelamin === "L" ? "1" : "2" },
  };
  if (!(await ensure(client, "new_claim", patient, /E2007/))) await reopenAtEklaim(client, nomor_sep);
  const data = claimData(episode, form, facts);
  // The patient's difference needs the case's class 1 tariff, so the case is first grouped as class 1.
  const asFirst =
    upgrade?.hak === "2"
      ? await groupOnce(client, nomor_sep, form, { ...data, kelas_rawat: "1", upgrade_class_ind: "0" })
      : null;
  if (asFirst) await reopenAtEklaim(client, nomor_sep);
  const own = await groupOnce(client, nomor_sep, form, {
    ...data,
    kelas_rawat: stay ? entitledClass(episode) : "3",
  });
  return { ...own, tarif_kelas_1: upgrade && (asFirst ?? own).tarif };
}

export async function finalizeAtEklaim(client: Client, nomor_sep: string, form: KlaimForm): Promise<void> {
  const alreadyFinal = /E2009|E2102/;
  if (isTuberculosis(form))
    await ensure(client, "sitb_validate", { nomor_sep, nomor_register_sitb: form.no_sitb }, alreadyFinal);
  await ensure(client, "inacbg_grouper_final", { nomor_sep }, alreadyFinal);
  await ensure(client, "claim_final", { nomor_sep, coder_nik: form.coder_nik }, alreadyFinal);
}

export async function sendAtEklaim(client: Client, nomor_sep: string): Promise<void> {
  await call(client, { method: "send_claim_individual" }, { nomor_sep }, v.unknown());
}

export async function printAtEklaim(client: Client, nomor_sep: string): Promise<Uint8Array> {
  const { data } = await call(client, { method: "claim_print" }, { nomor_sep }, v.object({ data: code }));
  return Buffer.from(data, "base64");
}
