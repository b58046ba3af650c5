/** The form in which names are compared: lower case, no accents, and `Ma'ruf` equals `maruf`. */
export function normalizeText(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'`‘’ʼ]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

export function searchWords(text: string): string[] {
  return [...new Set(normalizeText(text).split(" ").filter(Boolean))];
}

/** Its start, without the half of an emoji that `slice` may leave, which breaks JSON in PostgreSQL and hydration. */
export function cutText(text: string, maxLength: number): string {
  return text.slice(0, maxLength).replace(/\p{Surrogate}$/u, "");
}

/** Its start, and an ellipsis if there was more. */
export function shortenText(text: string, maxLength: number): string {
  return text.length > maxLength ? `${cutText(text, maxLength).trimEnd()}…` : text;
}

/** `0812-3456` and `+62 812 3456` both become `628123456`, as WhatsApp wants them. */
export function toWhatsappNumber(phone: string): string {
  return phone.replace(/\D/g, "").replace(/^08/, "628");
}

const MARITAL_STATUS: Record<string, string> = { 2: "Menikah", 3: "Cerai hidup", 4: "Cerai mati" };

export function maritalStatusLabel(code: string | number | null): string {
  return MARITAL_STATUS[String(code)] ?? "Belum Menikah";
}
