import type { Tone } from "@nadi/platform/ui";

export interface ScaleItem {
  label: string;
  /** Each answer by its points. */
  answers: Record<number, string>;
}

export interface Band {
  /** Its lowest score. */
  from: number;
  label: string;
  tone: Tone;
  action: string;
}

export interface Scale {
  label: string;
  topic: "jatuh" | "nyeri";
  items: ScaleItem[];
  /** The lowest first. */
  bands: [Band, ...Band[]];
}

const FALL = {
  low: { label: "Risiko rendah", tone: "success", action: "Pencegahan standar." },
  moderate: {
    label: "Risiko sedang",
    tone: "warning",
    action: "Pasang penanda kuning. Nilai ulang tiap sif.",
  },
  high: {
    label: "Risiko tinggi",
    tone: "danger",
    action: "Pasang penanda kuning dan pagar tempat tidur. Dampingi saat bergerak.",
  },
} as const;

const PAIN_BANDS: Scale["bands"] = [
  { from: 0, label: "Tidak nyeri", tone: "success", action: "Nilai ulang tiap sif." },
  { from: 1, label: "Nyeri ringan", tone: "success", action: "Nilai ulang tiap sif." },
  {
    from: 4,
    label: "Nyeri sedang",
    tone: "warning",
    action: "Lapor dokter. Nilai ulang sesudah penanganan.",
  },
  {
    from: 7,
    label: "Nyeri berat",
    tone: "danger",
    action: "Lapor dokter segera. Nilai ulang dalam satu jam.",
  },
];

const yesFor = (points: number): ScaleItem["answers"] => ({ 0: "Tidak", [points]: "Ya" });
const countingFrom = (first: number, ...answers: string[]): ScaleItem["answers"] =>
  Object.fromEntries(answers.map((answer, index) => [first + index, answer]));

export const SCALES = {
  morse: {
    label: "Morse",
    topic: "jatuh",
    items: [
      { label: "Pernah jatuh dalam 3 bulan", answers: yesFor(25) },
      { label: "Diagnosis sekunder", answers: yesFor(15) },
      {
        label: "Alat bantu jalan",
        answers: {
          0: "Tanpa, tirah baring, dibantu",
          15: "Tongkat, kruk, walker",
          30: "Berpegangan perabot",
        },
      },
      { label: "Terpasang infus", answers: yesFor(20) },
      { label: "Cara berjalan", answers: { 0: "Normal atau tirah baring", 10: "Lemah", 20: "Terganggu" } },
      { label: "Status mental", answers: { 0: "Sadar akan kemampuannya", 15: "Lupa keterbatasannya" } },
    ],
    bands: [
      { from: 0, ...FALL.low },
      { from: 25, ...FALL.moderate },
      { from: 45, ...FALL.high },
    ],
  },
  humpty: {
    label: "Humpty Dumpty",
    topic: "jatuh",
    items: [
      {
        label: "Umur",
        answers: countingFrom(1, "13 tahun ke atas", "7–12 tahun", "3–6 tahun", "Di bawah 3 tahun"),
      },
      { label: "Jenis kelamin", answers: countingFrom(1, "Perempuan", "Laki-laki") },
      {
        label: "Diagnosis",
        answers: countingFrom(1, "Lainnya", "Psikis, perilaku", "Gangguan oksigenasi", "Neurologis"),
      },
      {
        label: "Kognitif",
        answers: countingFrom(1, "Tahu kemampuannya", "Lupa keterbatasan", "Tak sadar keterbatasan"),
      },
      {
        label: "Lingkungan",
        answers: countingFrom(
          1,
          "Rawat jalan",
          "Di tempat tidur",
          "Alat bantu, bayi di boks",
          "Pernah jatuh, balita di ranjang dewasa",
        ),
      },
      {
        label: "Operasi, sedasi, anestesi",
        answers: countingFrom(1, "Lebih dari 48 jam, atau tidak", "Dalam 48 jam", "Dalam 24 jam"),
      },
      {
        label: "Sedatif, narkotik, antidepresan, pencahar, diuretik",
        answers: countingFrom(1, "Tidak ada", "Salah satu", "Lebih dari satu"),
      },
    ],
    bands: [
      { from: 0, ...FALL.low },
      { from: 12, ...FALL.high },
    ],
  },
  nrs: {
    label: "Skala angka",
    topic: "nyeri",
    items: [
      {
        label: "Nyeri menurut pasien, dari 0 (tidak nyeri) sampai 10 (terberat)",
        answers: countingFrom(0, ...Array.from({ length: 11 }, (_, score) => String(score))),
      },
    ],
    bands: PAIN_BANDS,
  },
  flacc: {
    label: "FLACC",
    topic: "nyeri",
    items: [
      {
        label: "Wajah",
        answers: countingFrom(0, "Tenang", "Sesekali meringis", "Rahang mengatup, dagu gemetar"),
      },
      { label: "Tungkai", answers: countingFrom(0, "Santai", "Gelisah, tegang", "Menendang, ditarik") },
      { label: "Aktivitas", answers: countingFrom(0, "Berbaring tenang", "Menggeliat", "Melengkung, kaku") },
      { label: "Tangis", answers: countingFrom(0, "Tidak menangis", "Merintih", "Menangis terus") },
      { label: "Dapat ditenangkan", answers: countingFrom(0, "Sudah tenang", "Dengan sentuhan", "Sulit") },
    ],
    bands: PAIN_BANDS,
  },
} satisfies Record<string, Scale>;

export type ScaleName = keyof typeof SCALES;
export const SCALE_NAMES = Object.keys(SCALES) as ScaleName[];
export const TOPICS = { jatuh: "Risiko jatuh", nyeri: "Nyeri" } as const;

export interface Scored {
  skala: ScaleName;
  skor: number;
  /** The lowest score of each band, where the clinic sets them. */
  batas?: number[] | null;
}

export function bandOf(name: ScaleName, skor: number, batas?: Scored["batas"]): Band {
  const { bands }: Scale = SCALES[name];
  return bands.findLast(({ from }, index) => skor >= (batas?.[index] ?? from)) ?? bands[0];
}

/** `Morse 55 · Risiko tinggi` */
export function describeSkala({ skala, skor, batas }: Scored): string {
  return `${SCALES[skala].label} ${skor} · ${bandOf(skala, skor, batas).label}`;
}

/** The scales that a form opens with. FLACC is for a child who cannot yet name a number. */
export function usualScales(years: number): Record<Scale["topic"], ScaleName> {
  return { jatuh: years < 18 ? "humpty" : "morse", nyeri: years < 7 ? "flacc" : "nrs" };
}
