import { conflict } from "@nadi/platform/server";
import type { AlergiItem } from "@nadi/rekam-medis/contract";
import * as v from "valibot";
import { code, route, type Client } from "../../client/client.server";
import { rowOf } from "../mappings.server";
import { NO_TACC, type KunjunganBody } from "./bodies.server";

const NO_ALLERGY = "00";
const ALLERGY_KINDS = { alergiMakan: "01", alergiUdara: "02", alergiObat: "03" };

const FOODS: [RegExp, RegExp][] = [
  [/udang|kepiting|kerang|cumi|ikan|laut/, /seafood/i],
  [/susu/, /susu/i],
  [/kacang/, /kacang/i],
  [/gandum|gluten|terigu/, /gandum/i],
  [/telur|ayam|daging|cokelat|coklat|buah|makanan/, /lain/i],
];

/** PCare takes one code of each kind. A drug or a common food that its list does not name goes under "other". */
export async function allergyCodes(client: Client, items: AlergiItem[]): Promise<Record<string, string>> {
  const ours = items.map(({ nama, golongan }) => `${nama} ${golongan ?? ""}`.toLowerCase()).join(" ");
  const hasDrug = items.some(({ zat_id, golongan }) => zat_id ?? golongan);
  const foods = items
    .flatMap(({ zat_id, golongan, nama }) => ((zat_id ?? golongan) ? [] : nama.toLowerCase()))
    .join(" ");
  const codes: Record<string, string> = {};
  for (const [field, kind] of Object.entries(ALLERGY_KINDS)) {
    const rows = items.length > 0 ? await client.list(route`alergi/jenis/${kind}`, rowOf("Alergi")) : [];
    const named = rows.find(({ nama }) => ours.includes(nama.toLowerCase()));
    const food = field === "alergiMakan" ? FOODS.find(([words]) => words.test(foods))?.[1] : undefined;
    const alike = food && rows.find(({ nama }) => food.test(nama));
    const hasOther = field === "alergiObat" ? hasDrug : Boolean(food);
    const other = hasOther ? rows.find(({ nama }) => /lain/i.test(nama)) : undefined;
    codes[field] = (named ?? alike ?? other)?.kode ?? NO_ALLERGY;
  }
  return codes;
}

export async function requireTacc(
  client: Client,
  { rujukLanjut, kdTacc, kdDiag1 }: KunjunganBody,
): Promise<void> {
  if (!rujukLanjut || kdTacc !== NO_TACC) return;
  const rows = await client.list(
    route`diagnosa/${kdDiag1}/0/20`,
    v.object({ kdDiag: code, nonSpesialis: v.boolean() }),
  );
  const bare = (kode: string): string => kode.replace(".", "");
  if (rows.some(({ kdDiag, nonSpesialis }) => nonSpesialis && bare(kdDiag) === bare(kdDiag1)))
    // The desk reads this too, so it does not name the diagnosis.
    throw conflict("Diagnosis utamanya non-spesialistik. Isi TACC agar rujukannya diterima PCare.");
}
