/** Brings the spellings of one unit together: `10*3/uL`, `10^3/ul` and `10³/µL`. */
function unitKey(unit: string | null): string {
  return (unit ?? "")
    .toLowerCase()
    .replace(/[⁰¹²³⁴-⁹]+/g, (power) => `*${power.normalize("NFKC")}`)
    .replace(/[µμ]/g, "u")
    .replaceAll("^", "*")
    .replace(/\s/g, "");
}

export const isSameUnit = (one: string | null, other: string | null): boolean =>
  unitKey(one) === unitKey(other);
