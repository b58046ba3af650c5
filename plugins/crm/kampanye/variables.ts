import type { Content, JenisKampanye } from "./schema";

const SAMPLES = {
  nama: "Budi Santoso",
  klinik: "",
  tanggal: "Senin, 17 Mei 2027",
  jam: "09.30 WIB",
  poli: "Poli Umum",
  dokter: "dr. Contoh",
  kode: "A7KD3MX",
  tautan_survei: "(tautan survei)",
  tautan_berhenti: "(tautan berhenti)",
};

export type Variable = keyof typeof SAMPLES;
export type Values = Partial<Record<Variable, string>>;

export const VARIABLES: Record<JenisKampanye, Variable[]> = {
  promosi: ["nama", "klinik", "tautan_berhenti"],
  janji: ["nama", "klinik", "tanggal", "jam", "poli", "dokter", "kode", "tautan_berhenti"],
  kontrol: ["nama", "klinik", "tanggal", "poli", "dokter", "tautan_berhenti"],
  survei: ["nama", "klinik", "tanggal", "tautan_survei", "tautan_berhenti"],
};

/** They name no poli or doctor, because others may see a patient's phone. */
export const STARTER_TEXTS: Record<JenisKampanye, string> = {
  promosi: "Halo {nama}, ",
  janji: "Halo {nama}, janji temu Anda di {klinik} adalah {tanggal} pukul {jam}. Kode booking: {kode}.",
  kontrol:
    "Halo {nama}, jadwal kontrol Anda di {klinik} adalah {tanggal}. Hubungi kami untuk mengatur waktunya.",
  survei: "Halo {nama}, terima kasih telah berkunjung ke {klinik}. Bagaimana pelayanan kami? {tautan_survei}",
};

const VARIABLE = /\{([^{}]*)\}/g;

export const sampleValues = (klinik: string): Values => ({ ...SAMPLES, klinik });

export function findUnknownVariable(text: string, jenis: JenisKampanye): string | undefined {
  return text.match(VARIABLE)?.find((typed) => !VARIABLES[jenis].some((name) => typed === `{${name}}`));
}

/** What the patient reads. Free text always carries the way out; a template has only what Meta approved. */
export function compose(
  { subjek, isi, templat, parameter }: Content,
  values: Values,
): Content & { subjek: string } {
  const known = new Map(Object.entries(values));
  const fill = (text: string): string =>
    text.replace(VARIABLE, (typed, name: string) => known.get(name) ?? typed);
  const filled = parameter.map(fill);
  const text = templat
    ? isi.replace(/\{\{(\w+)\}\}/g, (blank, name: string) => filled[templat.variabel.indexOf(name)] || blank)
    : fill(isi.includes("{tautan_berhenti}") ? isi : `${isi}\n\nBerhenti menerima pesan: {tautan_berhenti}`);
  return { subjek: fill(subjek ?? ""), isi: text, templat, parameter: filled };
}
