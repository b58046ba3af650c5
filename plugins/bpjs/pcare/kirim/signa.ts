import { parseNumber } from "@nadi/platform/format";

const TIMES = /^(\d+) kali sehari/i;
const AMOUNT = /^\d+ kali sehari (?:(\d+ )?(\d)\/(\d)|(\d[\d.,]*)) (?!mg|mcg|g\b|hari|jam|menit)/i;
const EVERY_HOURS = /tiap (\d+) jam/i;
const TIMES_OF_DAY = /\b(?:pagi|siang|sore|malam)\b/gi;

function timesOf(aturan: string): number {
  const hours = Number(EVERY_HOURS.exec(aturan)?.[1]);
  const times =
    Number(TIMES.exec(aturan)?.[1]) || Math.floor(24 / hours) || aturan.match(TIMES_OF_DAY)?.length;
  return times ?? 1;
}

/** In tablets, millilitres or drops, but not by weight. */
function amountOf(aturan: string): number | undefined {
  const [found, whole = 0, top, bottom, plain] = AMOUNT.exec(aturan) ?? [];
  if (!found) return undefined;
  return plain ? Number(parseNumber(plain)) : Number(whole) + Number(top) / Number(bottom);
}

/** Times a day, and how much each time, from the label's directions. What they do not say is 1. */
export function splitSigna({ aturan, sehari }: { aturan: string; sehari: string | null }): {
  signa1: number;
  signa2: number;
} {
  const signa1 = timesOf(aturan);
  const each = amountOf(aturan) ?? (sehari ? Number(sehari) / signa1 : 1);
  return { signa1, signa2: Math.round(each * 100) / 100 };
}
