/** Makes one run an ordered test's result, or takes its result away. The caller holds the visit's lock. */
import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { ageOn } from "@nadi/platform/format";
import { conflict, orNotFound, type Context } from "@nadi/platform/server";
import { isSameUnit } from "../katalog/satuan";
import { dropKritis, raiseKritis } from "../kritis/raise.server";
import { isInputOf, patchItems } from "../order/query.server";
import { ON_BENCH, type Item, type Rincian } from "../order/types";
import type { Yardstick } from "./context.server";
import { readNilai, type Nilai } from "./nilai";
import { calculate } from "./rumus";
import { deltaWarning, describeRange, flagOf, isKritis, type Tanda } from "./tanda";

/** A row of `lab_hasil`. */
export interface Run extends Nilai {
  id: string;
  item_id: string;
  sampel_id: string;
  catatan: string | null;
  rincian: Rincian[] | null;
  sementara: boolean;
  alat_id: string | null;
  alat_nama: string | null;
  satuan: string | null;
  tanda_kultur: Tanda | null;
  tanda_alat: string | null;
  tanda_sampel: string | null;
  diukur_at: Date;
  petugas_nama: string | null;
}

/** A visit's locked tests, and what they are judged against. */
export interface Bench {
  visit: KunjunganSummary;
  all: Item[];
  yardstick: (item: Item) => Yardstick;
}

const NOT_CALCULATED = "Tidak dapat dihitung";

/** Any change of a result clears both signatures. */
export const UNSIGNED = {
  validator_id: null,
  validator_nama: null,
  divalidasi_at: null,
  verifikator_id: null,
  verifikator_nama: null,
  verifikator_sip: null,
  diverifikasi_at: null,
} satisfies Partial<Item>;

const NO_RESULT = {
  ...UNSIGNED,
  ...{ hasil_id: null, nilai: null, angka: null, pembanding: null, catatan: null, rincian: null },
  ...{ alat_id: null, alat_nama: null, diukur_at: null, sementara: false },
  ...{ tanda: null, peringatan: null, tanggapan: null, peringatan_sampel: null, tanggapan_sampel: null },
} satisfies Partial<Item>;

export async function chooseRun(ctx: Context, bench: Bench, item: Item, run: Run): Promise<void> {
  const { tes, limits, previous } = bench.yardstick(item);
  if (!isSameUnit(run.satuan, tes.satuan))
    throw conflict(`Satuan ${item.nama} berubah sejak hasil ini diukur. Isi hasilnya lagi.`);
  const { nilai, angka, pembanding, catatan, rincian, sementara, alat_id, alat_nama, diukur_at } = run;
  const before = { nilai: item.nilai, tanda: item.tanda };
  const warnings = [deltaWarning(tes, run, previous), run.tanda_alat && `Tanda alat: ${run.tanda_alat}`];
  const peringatan = warnings.filter(Boolean).join(". ") || null;
  await patchItems(ctx, [item], {
    ...UNSIGNED,
    ...{ nilai, angka, pembanding, catatan, rincian, sementara, alat_id, alat_nama, diukur_at, peringatan },
    status: "resulted",
    hasil_id: run.id,
    satuan: tes.satuan,
    metode: tes.metode,
    rentang: describeRange(tes, limits),
    bawah: limits.bawah,
    atas: limits.atas,
    tanda: run.tanda_kultur ?? flagOf(run, tes, limits),
    tanggapan: nilai === before.nilai && peringatan === item.peringatan ? item.tanggapan : null,
    peringatan_sampel: run.tanda_sampel,
    tanggapan_sampel:
      nilai === before.nilai && run.tanda_sampel === item.peringatan_sampel ? item.tanggapan_sampel : null,
    alasan_kembali: null,
  });
  if (nilai === before.nilai && item.tanda === before.tanda) return;
  if (isKritis(before.tanda)) await dropKritis(ctx, [item]);
  if (isKritis(item.tanda)) await raiseKritis(ctx, item);
}

export async function addRun(
  ctx: Context,
  bench: Bench,
  item: Item,
  fields: Nilai & Partial<Run>,
): Promise<void> {
  const row = {
    petugas_nama: ctx.user?.nama,
    satuan: bench.yardstick(item).tes.satuan,
    ...fields,
    item_id: item.id,
    sampel_id: item.sampel_id,
    diukur_at: fields.diukur_at ?? ctx.now(),
    rincian: fields.rincian ? JSON.stringify(fields.rincian) : null,
  };
  const run = await orNotFound(ctx.db("lab_hasil").insert(row).returning<Run[]>("*"));
  await chooseRun(ctx, bench, item, run);
}

export async function clearResults(ctx: Context, items: Item[], patch: Partial<Item>): Promise<void> {
  await dropKritis(ctx, items);
  await patchItems(ctx, items, { ...NO_RESULT, ...patch });
}

/** Null while an input has no result yet. */
function derive({ visit, all, yardstick }: Bench, item: Item): (Nilai & Pick<Run, "catatan">) | null {
  const { tes, drawnOn } = yardstick(item);
  const inputs = tes.masukan.map((id) => all.find((each) => each.tes_id === id && isInputOf(each, item)));
  if (!tes.rumus || inputs.some((input) => input && input.status !== "cancelled" && !input.hasil_id))
    return null;
  const operands = inputs.flatMap((input) =>
    input?.angka && !input.pembanding ? [{ angka: input.angka, satuan: input.satuan }] : [],
  );
  const person = { jenis_kelamin: visit.jenis_kelamin, years: ageOn(visit.tgl_lahir, drawnOn).years };
  const outcome =
    operands.length < inputs.length
      ? { fault: "Ada masukan yang tidak berupa angka pasti." }
      : calculate(tes.rumus, operands, person);
  const read = "fault" in outcome ? outcome : readNilai(outcome.angka, tes, { isMachine: true });
  if ("fault" in read) return { nilai: NOT_CALCULATED, angka: null, pembanding: null, catatan: read.fault };
  return { ...read, catatan: null };
}

/** Works out again the tests that are calculated from the changed ones. */
export async function recalculate(ctx: Context, bench: Bench, changed: Item[]): Promise<void> {
  for (const item of bench.all) {
    if (!ON_BENCH.includes(item.status) || !changed.some((input) => isInputOf(input, item))) continue;
    const result = derive(bench, item);
    if (result) await addRun(ctx, bench, item, { ...result, petugas_nama: "Dihitung" });
    else if (item.hasil_id) await clearResults(ctx, [item], { status: "received" });
  }
}
