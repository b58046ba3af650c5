import { addDays, type PlainDate } from "@nadi/platform/format";
import * as v from "valibot";
import { code, route, type Client } from "../client/client.server";
import { KodeRow } from "../vclaim/mappings.server";
import { REFERRAL_DAYS } from "./rules";
import type { Referral } from "./schema";

const blank = v.nullish(code, "");

const ReferralRow = v.object({
  noKunjungan: code,
  tglKunjungan: v.pipe(code, v.isoDate()),
  peserta: v.object({ noKartu: code }),
  diagnosa: KodeRow,
  poliRujukan: v.object({ kode: blank, nama: blank }),
  provPerujuk: KodeRow,
});

const referralOf = (row: v.InferOutput<typeof ReferralRow>, asal: Referral["asal"]): Referral => ({
  ...{ asal, nomor: row.noKunjungan, tanggal: row.tglKunjungan, kartu: row.peserta.noKartu },
  ...{ poli: row.poliRujukan, diagnosa: row.diagnosa, faskes: row.provPerujuk },
});

export async function findReferral(
  client: Client,
  asal: Referral["asal"],
  nomor: string,
): Promise<Referral | null> {
  const found = await client.find(
    asal === "1" ? route`Rujukan/${nomor}` : route`Rujukan/RS/${nomor}`,
    v.object({ rujukan: ReferralRow }),
  );
  return found && referralOf(found.rujukan, asal);
}

/** The card of the member whose referral or control letter has this number. */
export async function findCardOf(client: Client, nomor: string): Promise<string | undefined> {
  const referral = (await findReferral(client, "1", nomor)) ?? (await findReferral(client, "2", nomor));
  if (referral) return referral.kartu;
  const Letter = v.object({ sep: v.nullish(v.object({ peserta: v.nullish(v.object({ noKartu: blank })) })) });
  return (await client.find(route`RencanaKontrol/noSuratKontrol/${nomor}`, Letter))?.sep?.peserta?.noKartu;
}

/** Those that still hold on the day, newest first. */
export async function listReferrals(client: Client, kartu: string, day: PlainDate): Promise<Referral[]> {
  const [primary, hospital] = await Promise.all([
    client.list(route`Rujukan/List/Peserta/${kartu}`, ReferralRow, "rujukan"),
    client.list(route`Rujukan/RS/List/Peserta/${kartu}`, ReferralRow, "rujukan"),
  ]);
  return [...primary.map((row) => referralOf(row, "1")), ...hospital.map((row) => referralOf(row, "2"))]
    .filter(({ tanggal }) => tanggal <= day && addDays(tanggal, REFERRAL_DAYS) >= day)
    .toSorted((a, b) => b.tanggal.localeCompare(a.tanggal));
}

export async function countUses(client: Client, { asal, nomor }: Referral): Promise<number> {
  return Number(
    (await client.find(route`Rujukan/JumlahSEP/${asal}/${nomor}`, v.object({ jumlahSEP: code })))
      ?.jumlahSEP ?? 0,
  );
}

export async function hasFingerprint(client: Client, kartu: string, day: PlainDate): Promise<boolean> {
  const path = route`SEP/FingerPrint/Peserta/${kartu}/TglPelayanan/${day}`;
  return (await client.find(path, v.object({ kode: code })))?.kode === "1";
}

const HistoryRow = v.object({
  noSep: code,
  tglSep: code,
  jnsPelayanan: code,
  tglPlgSep: blank,
  poli: blank,
  noRujukan: blank,
  diagnosa: blank,
});
export type HistoryRow = v.InferOutput<typeof HistoryRow>;

export function listHistory(
  client: Client,
  kartu: string,
  from: PlainDate,
  to: PlainDate,
): Promise<HistoryRow[]> {
  return client.list(
    route`monitoring/HistoriPelayanan/NoKartu/${kartu}/tglMulai/${from}/tglAkhir/${to}`,
    HistoryRow,
    "histori",
  );
}

export const isInpatient = ({ jnsPelayanan }: HistoryRow): boolean => /^1$|inap/i.test(jnsPelayanan);

const LetterRow = v.object({
  noSuratKontrol: code,
  jnsKontrol: code,
  tglRencanaKontrol: code,
  poliTujuan: blank,
  noSepAsalKontrol: blank,
});
export type LetterRow = v.InferOutput<typeof LetterRow>;

/** A member's control letters and SPRIs that are planned for the day. */
export async function listLetters(client: Client, kartu: string, day: PlainDate): Promise<LetterRow[]> {
  const path = route`RencanaKontrol/ListRencanaKontrol/Bulan/${day.slice(5, 7)}/Tahun/${day.slice(0, 4)}/Nokartu/${kartu}/filter/2`;
  return (await client.list(path, LetterRow)).filter(({ tglRencanaKontrol }) => tglRencanaKontrol === day);
}
