const KLASTER = {
  2: "Ibu dan Anak",
  3: "Dewasa dan Lansia",
  4: "Penyakit Menular",
  5: "Lintas Klaster",
};
export type Klaster = keyof typeof KLASTER;

export const KELOMPOK = {
  ibu: "Ibu hamil dan nifas",
  anak: "Anak dan remaja",
  dewasa: "Dewasa",
  lansia: "Lansia",
};
export type Kelompok = keyof typeof KELOMPOK;

export const klasterLabel = (klaster: Klaster): string => `Klaster ${klaster}: ${KLASTER[klaster]}`;
export const KLASTERS: Klaster[] = [2, 3, 4, 5];
export const KLASTER_LABELS = Object.fromEntries(KLASTERS.map((each) => [each, klasterLabel(each)]));
