/** The modified WHO partograph, as Indonesian midwives use it. A clinician must confirm these limits. */
import type { Labour, Reading } from "./schema";

const ACTIVE_FROM_CM = 4;
export const ACTION_AFTER_HOURS = 4;
const HAEMORRHAGE_ML = { vaginal: 500, sesar: 1000 };

type Dilation = Pick<Reading, "waktu" | "pembukaan">;

export const hoursBetween = (from: Date | string, to: Date | string): number =>
  (new Date(to).getTime() - new Date(from).getTime()) / 3_600_000;

/** The first examination of the active phase. The alert line rises from it by 1 cm an hour. */
export function activeStart<Row extends Dilation>(readings: Row[]): Row | undefined {
  return readings.find(({ pembukaan }) => pembukaan !== null && pembukaan >= ACTIVE_FROM_CM);
}

/** Where the last examination lies. On the alert line is still normal; on the action line calls for action. */
export function progressOf(readings: Dilation[]): "latent" | "normal" | "alert" | "action" {
  const start = activeStart(readings);
  const last = readings.filter(({ pembukaan }) => pembukaan !== null).at(-1);
  if (!start || !last) return "latent";
  const hoursBehind =
    hoursBetween(start.waktu, last.waktu) - (Number(last.pembukaan) - Number(start.pembukaan));
  if (hoursBehind >= ACTION_AFTER_HOURS) return "action";
  return hoursBehind > 0 ? "alert" : "normal";
}

export function hasHaemorrhage({ partus, births }: Labour): boolean {
  const isCaesarean = births.some(({ cara, alasan_batal }) => cara === "sesar" && !alasan_batal);
  return (partus?.perdarahan_ml ?? 0) >= HAEMORRHAGE_ML[isCaesarean ? "sesar" : "vaginal"];
}

/** What needs a doctor now, from the newest value of each reading. After a birth only the mother's count. */
export function labourWarnings(labour: Labour): string[] {
  const { limits, readings, births } = labour;
  const standing = readings.filter(({ alasan_batal }) => !alasan_batal);
  const born = births.filter(({ alasan_batal }) => !alasan_batal);
  const newest = <Key extends keyof Reading>(key: Key): Reading[Key] | undefined =>
    standing.filter((reading) => reading[key] !== null).at(-1)?.[key];
  const lastBirth = born.at(-1);
  // A twin's heartbeat, taken after the first birth, counts again.
  const unborn = standing.filter(({ waktu }) => !lastBirth || hoursBetween(lastBirth.waktu, waktu) > 0);
  const djj = unborn.filter((reading) => reading.djj !== null).at(-1)?.djj;
  const progress = progressOf(standing);
  const inLabour = {
    "Pembukaan melewati garis waspada": progress === "alert",
    "Pembukaan mencapai garis bertindak": progress === "action",
    "Ketuban bercampur mekonium atau darah": newest("ketuban") === "M" || newest("ketuban") === "D",
    "Penyusupan 2 atau lebih": Number(newest("penyusupan")) >= 2,
    "His lebih dari 5 kali dalam 10 menit": Number(newest("his_kali")) > 5,
  };
  const always = {
    [`DJJ di luar ${limits.djj_min}–${limits.djj_max}`]:
      Number(djj) < limits.djj_min || Number(djj) > limits.djj_max,
    [`Tekanan darah ${limits.sistolik}/${limits.diastolik} atau lebih`]:
      Number(newest("sistolik")) >= limits.sistolik || Number(newest("diastolik")) >= limits.diastolik,
    [`Tanda syok: sistolik di bawah 90 atau nadi ${limits.nadi} atau lebih`]:
      Number(newest("sistolik")) < 90 || Number(newest("nadi")) >= limits.nadi,
    "Suhu 38 °C atau lebih": Number(newest("suhu")) >= 38,
    "Perdarahan pascasalin": hasHaemorrhage(labour),
  };
  return Object.entries({ ...(!lastBirth && inLabour), ...always }).flatMap(([warning, holds]) =>
    holds ? warning : [],
  );
}
