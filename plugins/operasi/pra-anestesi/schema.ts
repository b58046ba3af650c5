import { formatNumber } from "@nadi/platform/format";
import { choice, decimal, id, optional, text } from "@nadi/platform/schema";
import * as v from "valibot";
import type { Fact } from "../operasi/schema";

export const ASA = {
  I: "I: sehat",
  II: "II: penyakit sistemik ringan",
  III: "III: penyakit sistemik berat",
  IV: "IV: terus mengancam jiwa",
  V: "V: sekarat",
  VI: "VI: donor mati otak",
} as const;

export const MALLAMPATI = {
  I: "I: pilar dan seluruh uvula tampak",
  II: "II: uvula tampak, pilar tidak",
  III: "III: hanya pangkal uvula",
  IV: "IV: hanya palatum durum",
  tidak: "Tidak dapat dinilai",
} as const;

export const TEKNIK = {
  umum: "Anestesi umum",
  spinal: "Spinal",
  epidural: "Epidural",
  blok: "Blok saraf tepi",
  sedasi: "Sedasi",
  kombinasi: "Kombinasi umum dan regional",
} as const;

export const KESIMPULAN = { layak: "Layak dianestesi", tunda: "Tunda" } as const;

export const PraAnestesiForm = v.object({
  id: id(),
  asa: choice(ASA),
  mallampati: choice(MALLAMPATI),
  berat_badan: decimal({ min: 0.3, max: 400, places: 2 }),
  riwayat: optional(text({ max: 2000 })),
  pemeriksaan: optional(text({ max: 2000 })),
  puasa: optional(text({ max: 200 })),
  teknik: choice(TEKNIK),
  instruksi: optional(text({ max: 2000 })),
  kesimpulan: choice(KESIMPULAN),
});

export interface PraAnestesi extends v.InferOutput<typeof PraAnestesiForm> {
  created_at: Date;
  darurat: boolean;
  dokter_nama: string;
}

const asaClass = ({ asa, darurat }: Pick<PraAnestesi, "asa" | "darurat">): string =>
  `ASA ${asa}${darurat ? " E" : ""}`;

export function describePraAnestesi(row: Omit<PraAnestesi, "id" | "created_at">): Fact[] {
  return [
    ["Kesimpulan", KESIMPULAN[row.kesimpulan]],
    ["Status fisik", asaClass(row)],
    ["Mallampati", MALLAMPATI[row.mallampati]],
    ["Berat badan", `${formatNumber(row.berat_badan)} kg`],
    ["Rencana", TEKNIK[row.teknik]],
    ["Puasa", row.puasa],
    ["Riwayat", row.riwayat],
    ["Pemeriksaan", row.pemeriksaan],
    ["Instruksi", row.instruksi],
    ["Dinilai oleh", row.dokter_nama],
  ];
}
