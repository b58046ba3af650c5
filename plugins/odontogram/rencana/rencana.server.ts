import { assertDirectTarif, getTarif } from "@nadi/master/contract.server";
import { conflict, invalid, listen, orNotFound, type Context } from "@nadi/platform/server";
import { tindakanRemoved } from "@nadi/rekam-medis/contract";
import { recordTindakan, removeTindakan } from "@nadi/rekam-medis/contract.server";
import { chartedTeeth, type Chart } from "../chart/findings";
import { ChartingError, readSurfaces, readTeeth } from "../chart/notation";
import { applyLine } from "../chart/rules";
import { needsSurface, type ChartSymbol } from "../chart/symbols";
import { odontogramChanged } from "../contract";
import { addEntri, lockChart, lockOpenVisit, retractEntri } from "../entri/entri.server";
import { getOdontogram } from "../entri/read.server";
import { atField, writeChanges } from "../entri/record.server";
import type { RowForm } from "../entri/schema";
import { listSymbols } from "../simbol/simbol.server";
import { isPlanned, lineOf, placeOf, type Langkah } from "./langkah";
import type { FinishForm, LangkahForm, ReviseForm } from "./schema";

/** A patient's steps of all time, in the plan's order. */
export async function listLangkah(ctx: Context, pasienId: string): Promise<Langkah[]> {
  return ctx
    .db("odontogram_langkah as l")
    .join("kunjungan as k", "k.id", "l.kunjungan_id")
    .join("tarif as t", "t.id", "l.tarif_id")
    .leftJoin("tindakan as d", "d.id", "l.tindakan_id")
    .joinRaw("left join biaya b on b.sumber_id = d.id and b.status <> 'removed'")
    .leftJoin("kunjungan as s", "s.id", "d.kunjungan_id")
    .where("k.pasien_id", pasienId)
    .orderBy(["l.tahap", "l.id"])
    .select<Langkah[]>(
      ...[
        "id",
        "tahap",
        "gigi",
        "permukaan",
        "hasil",
        "tarif_id",
        "tindakan_id",
        "entri_id",
        "alasan_batal",
      ].map((column) => `l.${column}`),
      ctx.db.raw(
        "coalesce(d.nama, t.nama) as nama, coalesce(b.harga_satuan, d.harga, t.harga) as harga, coalesce(d.qty, l.qty) as qty",
      ),
      "s.id as selesai_kunjungan_id",
      "s.tanggal as selesai_tanggal",
    );
}

/** The chart as these steps would leave it. One that has become impossible is passed over. */
function project(chart: Chart, steps: Langkah[], symbols: ChartSymbol[]): Chart {
  return steps.reduce((before, step) => {
    try {
      return { ...before, ...applyLine(before, lineOf(step), symbols) };
    } catch (error) {
      if (error instanceof ChartingError) return before;
      throw error;
    }
  }, chart);
}

/** Several teeth get a step each, unless one bridge or denture joins them. */
export async function planLangkah(ctx: Context, input: LangkahForm): Promise<string[]> {
  const { kunjungan_id, tahap, hasil, tarif_id, qty } = input;
  const visit = await lockOpenVisit(ctx, kunjungan_id);
  const tarif = await getTarif(ctx, tarif_id);
  if (!tarif.aktif) throw invalid("tarif_id", `Tarif ${tarif.nama} sudah tidak aktif.`);
  await assertDirectTarif(ctx, tarif);
  const teeth = atField("gigi", () => readTeeth(input.gigi ?? ""));
  if ((hasil || input.permukaan) && teeth.length === 0) throw invalid("gigi", "Sebutkan giginya.");

  const symbols = await listSymbols(ctx);
  const kind = symbols.find(({ kode }) => kode === hasil)?.kind;
  if (hasil && !kind) throw invalid("hasil", "Simbol ini tidak dikenal.");
  const permukaan = !kind || needsSurface(kind) ? readSurfaces(input.permukaan ?? "") : "";
  const earlier = (await listLangkah(ctx, visit.pasien_id)).filter(
    (step) => isPlanned(step) && step.tahap <= tahap,
  );
  const chart = project((await getOdontogram(ctx, visit.pasien_id)).temuan, earlier, symbols);
  atField("hasil", () => applyLine(chart, lineOf({ gigi: teeth, permukaan, hasil }), symbols));

  const isOneStep = teeth.length === 0 || kind === "bridge" || kind === "denture";
  const rows = await ctx
    .db("odontogram_langkah")
    .insert(
      (isOneStep ? [teeth] : teeth.map((tooth) => [tooth])).map((gigi) => ({
        kunjungan_id,
        tahap,
        gigi,
        permukaan,
        hasil,
        tarif_id,
        qty,
      })),
    )
    .returning<{ id: string }[]>("id");
  ctx.publish(odontogramChanged);
  return rows.map(({ id }) => id);
}

async function findLangkah(ctx: Context, pasienId: string, id: string): Promise<Langkah> {
  const steps = listLangkah(ctx, pasienId).then((all) => all.filter((step) => step.id === id));
  return orNotFound(steps, "Langkah ini tidak ada dalam rencana pasien.");
}

async function lockLangkah(ctx: Context, id: string): Promise<Langkah> {
  const kunjunganId = await orNotFound(
    ctx.db("odontogram_langkah").where({ id }).pluck<string[]>("kunjungan_id"),
    "Langkah tidak ditemukan.",
  );
  return findLangkah(ctx, (await lockChart(ctx, kunjunganId)).pasien_id, id);
}

function assertPlanned(step: Langkah): void {
  if (!isPlanned(step))
    throw conflict(`${step.nama} sudah ${step.tindakan_id ? "selesai" : "dicoret atau diubah"}.`);
}

/** The old step is struck out, so that someone who still sees it cannot finish or change the wrong thing. */
export async function reviseLangkah(ctx: Context, { id, ...input }: ReviseForm): Promise<string[]> {
  const visit = await lockOpenVisit(ctx, input.kunjungan_id);
  assertPlanned(await findLangkah(ctx, visit.pasien_id, id));
  await ctx.db("odontogram_langkah").where({ id }).update({ alasan_batal: "Diganti langkah lain" });
  return planLangkah(ctx, input);
}

/** Charts its result, records the procedure in this visit and charges it, all or nothing. */
export async function finishLangkah(ctx: Context, { kunjungan_id, id, alasan }: FinishForm): Promise<void> {
  const visit = await lockOpenVisit(ctx, kunjungan_id);
  const step = await findLangkah(ctx, visit.pasien_id, id);
  assertPlanned(step);
  const chart = (await getOdontogram(ctx, visit.pasien_id, visit.tanggal)).temuan;
  const symbols = await listSymbols(ctx);
  const temuan = atField("hasil", () => applyLine(chart, lineOf(step), symbols));
  const keterangan = placeOf(step);
  const tindakan_id = await recordTindakan(ctx, visit.id, {
    tarifId: step.tarif_id,
    qty: step.qty,
    keterangan,
    alasan,
  });
  const outcome = chartedTeeth(temuan).length > 0 ? ` → ${writeChanges(temuan)}` : "";
  const ringkasan = `${step.nama} (${keterangan})${outcome}`;
  const entri_id = await addEntri(ctx, visit, { jenis: "perawatan", ringkasan, gigi: step.gigi, temuan });
  await ctx.db("odontogram_langkah").where({ id }).update({ tindakan_id, entri_id });
}

/** Takes the procedure off the record and the bill; `followRemovedTindakan` does the rest. */
export async function reopenLangkah(ctx: Context, { id, alasan }: RowForm): Promise<void> {
  if (!alasan) throw invalid("alasan", "Isi alasan pembatalan.");
  const step = await lockLangkah(ctx, id);
  if (!step.tindakan_id || !step.selesai_kunjungan_id) throw conflict(`${step.nama} belum selesai.`);
  await removeTindakan(ctx, step.selesai_kunjungan_id, step.tindakan_id, alasan);
}

/** Wherever a step's procedure is removed, the chart goes back and the step is planned again. */
export const followRemovedTindakan = listen(tindakanRemoved, async (ctx, { tindakanId, alasan }) => {
  const step = await ctx
    .db("odontogram_langkah")
    .where({ tindakan_id: tindakanId })
    .first<{ id: string; entri_id: string } | undefined>("id", "entri_id");
  if (!step) return;
  await retractEntri(ctx, step.entri_id, alasan);
  await ctx.db("odontogram_langkah").where({ id: step.id }).update({ tindakan_id: null, entri_id: null });
});

export async function cancelLangkah(ctx: Context, { id, alasan }: RowForm): Promise<void> {
  if (!alasan) throw invalid("alasan", "Isi alasan pembatalan.");
  assertPlanned(await lockLangkah(ctx, id));
  await ctx.db("odontogram_langkah").where({ id }).update({ alasan_batal: alasan });
  ctx.publish(odontogramChanged);
}
