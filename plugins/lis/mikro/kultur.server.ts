import { dateInZone, dateParts, daysBetween } from "@nadi/platform/format";
import { conflict, defineSetting, invalid, type Context } from "@nadi/platform/server";
import { recordResult } from "../hasil/record.server";
import { lockItems } from "../order/query.server";
import type { Item, Rincian } from "../order/types";
import { getSampel } from "../sampel/tube.server";
import { PERTUMBUHAN, type JudgedIsolat, type KulturForm } from "./kultur";
import { listAntibiotik, listOrganisme } from "./master.server";
import { judgeIsolate, parseMeasurement, SIR, STANDAR, type Edition, type Standar } from "./susceptibility";

const BLOOD_CULTURE_DAYS = 5;
const SNOMED_BLOOD = "119297000";

export const standarKepekaan = defineSetting<Standar>({
  key: "lis.standar_kepekaan",
  label: "Standar uji kepekaan antibiotik",
  hint: "Breakpoint bawaan hanya untuk CLSI.",
  default: "CLSI",
  options: STANDAR.map((value) => ({ value, label: value })),
});

export function editionOf(ctx: Context): Edition {
  return { standar: standarKepekaan.get(ctx), tahun: dateParts(ctx.today()).year };
}

/** Whole days since the tube reached the bench. */
export function incubationDay(ctx: Context, { diterima_at }: Pick<Item, "diterima_at">): number {
  return daysBetween(dateInZone(diterima_at ?? ctx.now(), ctx.cabang.zona), ctx.today());
}

/** Antibiotics that were neither measured nor read are left out. */
async function judgeIsolates(ctx: Context, { isolat }: KulturForm): Promise<JudgedIsolat[]> {
  const [drugs, organisms] = [await listAntibiotik(ctx), await listOrganisme(ctx)];
  return isolat.map(({ organisme_id, jumlah, uji }, at) => {
    const species = organisms.find(({ id }) => id === organisme_id);
    if (!species) throw invalid(`isolat[${at}].organisme_id`, "Organisme ini tidak dikenal.");
    const tests = uji.flatMap((line, index) => {
      if (!line.nilai && !line.manual) return [];
      const field = `isolat[${at}].uji[${index}]`;
      const drug = drugs.find(({ id }) => id === line.antibiotik_id);
      if (!drug || uji.slice(0, index).some((each) => each.antibiotik_id === drug.id))
        throw invalid(`${field}.nilai`, "Antibiotik ini tidak dikenal, atau sudah ada di baris lain.");
      if (line.nilai && !parseMeasurement(line.metode, line.nilai))
        throw invalid(
          `${field}.nilai`,
          line.metode === "zona" ? "Zona 6 sampai 70 mm, tanpa koma." : "Tulis MIC seperti 0,5 atau >32.",
        );
      return [{ ...line, drug, line, field, nilai: line.nilai ?? "" }];
    });
    const { penanda, results } = judgeIsolate(species, tests, editionOf(ctx));
    const judged = tests.map(({ line, drug, field }, index) => {
      const result = results[index];
      if (!result?.sir)
        throw invalid(`${field}.manual`, "Breakpoint tidak memberi jawaban. Pilih S, I atau R.");
      return { ...line, ...result, nama: drug.nama };
    });
    return { organisme_id, jumlah, penanda, nama: species.nama, uji: judged };
  });
}

const titleOf = ({ nama, penanda }: JudgedIsolat): string => (penanda ? `${nama} (${penanda})` : nama);

function toRincian(gram: string | null, isolat: JudgedIsolat[]): Rincian[] {
  const tables = isolat.map((each, index): Rincian => {
    const bases = new Set(each.uji.map(({ dasar }) => dasar).filter((dasar) => /\d{4}$/.test(dasar)));
    return {
      judul: [`Isolat ${index + 1}: ${titleOf(each)}`, each.jumlah].filter(Boolean).join(", "),
      kolom: ["Antibiotik", "Ukuran", "Kepekaan"],
      baris: each.uji.map(({ nama, metode, nilai, sir, dasar }) => [
        nama,
        nilai ? (metode === "zona" ? `${nilai} mm` : `MIC ${nilai} µg/mL`) : "",
        sir ? `${sir} (${bases.has(dasar) || dasar === "Manual" ? SIR[sir] : dasar})` : "",
      ]),
      catatan: bases.size > 0 ? `Menurut ${[...bases].join(", ")}` : null,
    };
  });
  return gram ? [{ judul: "Mikroskopis", kolom: ["Pewarnaan Gram"], baris: [[gram]] }, ...tables] : tables;
}

function assertConsistent(
  { pertumbuhan, isolat, sementara }: KulturForm,
  isBlood: boolean,
  day: number,
): void {
  if (pertumbuhan !== "tumbuh" && isolat.length > 0)
    throw invalid("pertumbuhan", 'Ada isolat, jadi pilih "Ada pertumbuhan" atau hapus isolatnya.');
  if (sementara) return;
  if (pertumbuhan === "inkubasi")
    throw invalid("pertumbuhan", "Selama diinkubasi, simpan sebagai hasil sementara.");
  if (pertumbuhan === "tumbuh" && isolat.length === 0)
    throw invalid("pertumbuhan", "Tambahkan isolatnya, atau simpan sebagai hasil sementara.");
  if (pertumbuhan === "negatif" && isBlood && day < BLOOD_CULTURE_DAYS)
    throw invalid(
      "pertumbuhan",
      `Kultur darah baru boleh negatif pada hari ke-${BLOOD_CULTURE_DAYS}. Ini hari ke-${day}.`,
    );
}

/** Makes the findings the culture's result, which is then signed and released like any other. */
export async function saveKultur(ctx: Context, input: KulturForm): Promise<void> {
  const { item_id, pertumbuhan, gram, catatan, sementara } = input;
  const [item] = (await lockItems(ctx, [item_id])).items as [Item];
  if (item.jenis !== "kultur") throw conflict(`${item.nama} bukan kultur.`);
  if (item.hasil_id !== input.hasil_id)
    throw conflict("Kultur ini baru saja diubah orang lain. Muat ulang halaman.");
  const { spesimen, spesimen_snomed } = await getSampel(ctx, item.sampel_id);
  const isBlood = spesimen_snomed === SNOMED_BLOOD || /\bdarah\b/i.test(spesimen);
  const day = incubationDay(ctx, item);
  assertConsistent(input, isBlood, day);
  const isolat = await judgeIsolates(ctx, input);

  const soFar =
    pertumbuhan === "negatif" && sementara
      ? `Belum ada pertumbuhan pada hari ke-${day}`
      : PERTUMBUHAN[pertumbuhan];
  // Anything that grows from blood is critical, before it even has a name.
  const hasGrown = pertumbuhan === "tumbuh" || (isBlood && pertumbuhan === "flora");
  const tanda = hasGrown ? (isBlood ? "AA" : "A") : pertumbuhan === "negatif" && !sementara ? "N" : null;
  const recorded = await recordResult(ctx, item_id, {
    nilai: isolat.map(titleOf).join(", ") || soFar,
    catatan,
    kultur: { tanda, sementara, rincian: toRincian(gram, isolat) },
  });
  if (!recorded.ok) throw conflict(recorded.message);
  await ctx
    .db("lab_kultur")
    .insert({ hasil_id: recorded.item.hasil_id, pertumbuhan, gram, isolat: JSON.stringify(isolat) });
}
