export interface Palette {
  /** The clinic's colour as chosen, for decoration. */
  bright: string;
  /** Dark enough for text on `soft`, and to carry white text. */
  brand: string;
  deep: string;
  mid: string;
  tint: string;
  soft: string;
}

/** Against white. The margin above 4.5 leaves room for tinted backgrounds. */
const MIN_CONTRAST = 5.6;

const channels = (hex: string): number[] => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

function mix(colour: string, other: string, share: number): string {
  const toward = channels(other);
  const mixed = channels(colour).map((value, index) =>
    Math.round(value + ((toward[index] ?? 0) - value) * share),
  );
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** As WCAG defines it. */
function contrastWithWhite(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

export function paletteOf(bright: string): Palette {
  let brand = bright;
  while (contrastWithWhite(brand) < MIN_CONTRAST) brand = mix(brand, "#000000", 0.06);
  return {
    bright,
    brand,
    deep: mix(brand, "#060b14", 0.68),
    mid: mix(bright, "#ffffff", 0.5),
    tint: mix(bright, "#ffffff", 0.82),
    soft: mix(bright, "#ffffff", 0.93),
  };
}
