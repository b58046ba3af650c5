import { searchWords } from "@nadi/platform/format";

const TITLES = new Set([
  "tn",
  "ny",
  "nn",
  "an",
  "by",
  "sdr",
  "sdri",
  "bpk",
  "ibu",
  "bu",
  "pak",
  "hj",
  "dr",
  "drs",
  "ir",
]);

/** Old spellings, and letters that are written by ear. */
const SPELLINGS: [RegExp, string][] = [
  [/^m(o|oe|u)c?h(a?m+[ae]d)?$/, "muhamad"],
  [/oe/g, "u"],
  [/dj/g, "j"],
  [/tj/g, "c"],
  [/[fv]|ph/g, "p"],
  [/q|[ck]h/g, "k"],
  [/y|ie/g, "i"],
  [/h/g, ""],
  [/(.)\1+/g, "$1"],
];

const SOUND_LENGTH = 4;

/** How the words of a name begin when spoken, so that `Ny. Anni Soesanti` equals `Ani Susanty`. Initials are left out. */
export function nameSounds(nama: string): string[] {
  return searchWords(nama)
    .filter((word) => word.length > 1 && !TITLES.has(word))
    .map((word) =>
      SPELLINGS.reduce((sound, [from, to]) => sound.replace(from, to), word).slice(0, SOUND_LENGTH),
    );
}

/** Every sound of the shorter name is in the longer. */
export function shareSounds(a: string[], b: string[]): boolean {
  const [short = [], long = []] = [a, b].sort((x, y) => x.length - y.length);
  return short.length > 0 && short.every((sound) => long.includes(sound));
}

export function soundsAlike(a: string, b: string): boolean {
  return shareSounds(nameSounds(a), nameSounds(b));
}
