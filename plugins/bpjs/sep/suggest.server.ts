import { addDays, ageOn } from "@nadi/platform/format";
import type { Context, Courier } from "@nadi/platform/server";
import { getVitals } from "@nadi/rekam-medis/contract.server";
import { getUgdVisit } from "@nadi/ugd/contract.server";
import { openClient } from "../client/client.server";
import { poliRsMapping } from "../vclaim/mappings.server";
import { hasFingerprint, isInpatient, listHistory, listLetters, listReferrals } from "./ask.server";
import { requireCard, spriOf, type SepCase } from "./case.server";
import { REFERRAL_DAYS } from "./rules";
import { BLANK_SEP, referralFields, type Referral, type SepForm, type SuratForm } from "./schema";

const ACCIDENTS: Record<string, SepForm["laka"]> = { kll: "1", kerja: "3" };
const ACCIDENT_FIELDS = [
  "laka",
  "tgl_kejadian",
  "no_lp",
  "kronologi",
  "propinsi",
  "kabupaten",
  "kecamatan",
] as const;

/** The form as far as our own records fill it in. */
export async function draftSep(
  ctx: Context,
  { visit, stay, telepon, peserta, surat, held }: SepCase,
): Promise<SepForm> {
  const ids = [visit.id, visit.asal_id ?? visit.id];
  const [diagnosa] = await ctx
    .db("diagnosa")
    .whereIn("kunjungan_id", ids)
    .whereNotNull("kode")
    .orderByRaw("kunjungan_id <> ?, urutan", [visit.id])
    .pluck<string[]>("kode");
  const [booked] = await ctx
    .db("bpjs_booking as b")
    .join("janji", "janji.id", "b.janji_id")
    .where("janji.kunjungan_id", visit.id)
    .whereIn("b.jenis_kunjungan", [1, 4])
    .pluck<string[]>("b.referensi");
  // The stay goes on from the emergency or outpatient SEP, whose accident and phone are not typed again.
  const [earlier] = await ctx
    .db("bpjs_sep")
    .where({ kunjungan_id: stay?.asal_id ?? null, alasan_batal: null })
    .pluck<SepForm[]>("isian");
  const isEmergency = visit.poli_jenis === "ugd";
  const kasus = isEmergency && ctx.hasPlugin("ugd") ? (await getUgdVisit(ctx, visit.id)).kasus : null;
  const isUpgraded = stay?.hak_kelas && stay.kelas_tagih !== stay.hak_kelas;
  const upgrades: Record<string, SepForm["kelas_naik"]> = { "1": "3", vip: "8" };
  return {
    ...BLANK_SEP,
    asal_rujukan: stay || isEmergency ? "2" : "1",
    no_rujukan: held.find(({ jenis }) => jenis === "rujukan_masuk")?.nomor ?? booked ?? null,
    no_surat: (stay && spriOf({ surat })?.nomor) ?? null,
    dokter_id: visit.dokter_id ?? "",
    diagnosa: diagnosa ?? earlier?.diagnosa ?? "",
    telepon: (telepon ?? earlier?.telepon ?? peserta?.telepon ?? "").replace(/[^\d+]/g, ""),
    laka: ACCIDENTS[kasus ?? ""] ?? "0",
    ...(earlier && Object.fromEntries(ACCIDENT_FIELDS.map((name) => [name, earlier[name]]))),
    kelas_naik: (isUpgraded ? upgrades[stay.kelas_tagih] : null) ?? null,
  };
}

/** A ward is no poli, so a stay's letters start from its doctor's. Vital signs are shown to those who may read them. */
export async function draftLetter(
  ctx: Context,
  { visit, stay }: SepCase,
): Promise<Pick<SuratForm, "poli_id" | "prb">> {
  const [practice = null] = stay
    ? await ctx
        .db("dokter_poli")
        .where({ dokter_id: visit.dokter_id })
        .whereIn("poli_id", poliRsMapping.own(ctx).whereNot({ jenis: "ugd" }).clearSelect().select("id"))
        .orderBy("poli_id")
        .pluck<string[]>("poli_id")
    : [visit.poli_id];
  const vitals = ctx.can("rekam-medis.read") ? await getVitals(ctx, visit.id) : null;
  const read = (value: unknown): number | null => (value == null ? null : Number(value));
  return {
    poli_id: practice,
    prb: {
      TD_Sistolik: read(vitals?.sistolik),
      TD_Diastolik: read(vitals?.diastolik),
      NadiIstirahat: read(vitals?.nadi),
      Usia: ageOn(visit.tgl_lahir, visit.tanggal).years,
    },
  };
}

export interface Suggestion {
  form: SepForm;
  referrals: Referral[];
  hasFingerprint: boolean;
}

/**
 * Completes a draft with the member's referral and the day's control letter or SPRI, as BPJS holds them. Of several
 * referrals, the one that the patient `scanned` comes first.
 */
export async function suggestSep(
  courier: Courier,
  sepCase: SepCase,
  draft: SepForm,
  scanned?: string,
): Promise<Suggestion> {
  const { visit, stay, poli } = sepCase;
  const [kartu, day] = [requireCard(sepCase), visit.tanggal];
  const client = await openClient(courier, "vclaim");
  const [referrals, letters, isScanned] = await Promise.all([
    stay || visit.poli_jenis === "ugd" ? [] : listReferrals(client, kartu, day),
    listLetters(client, kartu, day),
    hasFingerprint(client, kartu, day),
  ]);
  const letter = letters.find(({ jnsKontrol, poliTujuan }) =>
    stay ? jnsKontrol === "1" : jnsKontrol === "2" && poliTujuan === poli.kode,
  );
  const history = letter && !stay ? await listHistory(client, kartu, addDays(day, -REFERRAL_DAYS), day) : [];
  const before = history.find(({ noSep }) => noSep === letter?.noSepAsalKontrol);
  const wanted = draft.no_rujukan ?? before?.noRujukan;
  const referral =
    referrals.find(({ nomor }) => nomor === scanned) ??
    referrals.find(({ nomor }) => nomor === wanted) ??
    (draft.no_rujukan ? undefined : referrals.find((one) => one.poli.kode === poli.kode));
  const form = {
    ...draft,
    ...(referral && referralFields(referral)),
    no_surat: draft.no_surat ?? letter?.noSuratKontrol ?? null,
  };
  if (before && isInpatient(before))
    Object.assign(form, {
      ...{ asal_rujukan: "2", no_rujukan: before.noSep, tgl_rujukan: before.tglPlgSep || before.tglSep },
      ...{ ppk_rujukan: client.koneksi.kode_ppk, diagnosa: before.diagnosa.split(" ")[0] },
    });
  else if (letter && !stay) Object.assign(form, { tujuan: "2", asesmen: "5" });
  return { form, referrals, hasFingerprint: isScanned };
}
