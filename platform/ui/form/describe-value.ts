/** The words in a stored value. The ids and switches inside an object mean nothing without their names. */
function wordsIn(value: unknown): string {
  if (Array.isArray(value)) return value.map(wordsIn).filter(Boolean).join("; ");
  if (value == null || typeof value === "boolean") return "";
  if (typeof value === "string" || typeof value === "number") return String(value);
  return Object.entries(value)
    .flatMap(([key, part]) => (/(^|_)ids?$/.test(key) ? [] : wordsIn(part) || []))
    .join(" ");
}

/** What someone else saved in a field, as the notice of a conflict shows it. */
export function describeValue(value: unknown): string {
  if (typeof value === "boolean") return value ? "Ya" : "Tidak";
  if (value == null || value === "" || (Array.isArray(value) && value.length === 0)) return "(kosong)";
  return wordsIn(value) || "berbeda";
}
