import { recordFinancialEvent } from "@nadi/master/contract.server";
import { formatRupiah } from "@nadi/platform/format";
import {
  conflict,
  explainConstraint,
  insertOne,
  invalid,
  requireUser,
  sqlOne,
  type Context,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import type * as v from "valibot";
import { kasirChanged } from "../contract";
import { currentShift } from "../shift/shift.server";
import { countOf, MUTASI_LACI, type CloseLaci, type Laci, type MoveCash, type OpenLaci } from "./schema";

export const laciConstraints = [
  explainConstraint("laci_open", "Laci kas Anda sudah terbuka."),
  explainConstraint("laci_dari", "Serah terima ini sudah diterima."),
];

/** SQL for the cash that a row of `laci` should hold. */
export const CASH_IN_LACI = `(modal + (select coalesce(sum(kas), 0) from transaksi_kasir where laci_id = laci.id)
  + (select coalesce(sum(jumlah), 0) from laci_mutasi where laci_id = laci.id))::bigint`;

function ownOpen(ctx: Context): object {
  return { user_id: requireUser(ctx).id, cabang_id: ctx.cabang.id, status: "open" };
}

async function cashIn(ctx: Context, laciId: string): Promise<number> {
  const { cash } = await sqlOne<{ cash: number }>(
    ctx.db,
    `select ${CASH_IN_LACI} as cash from laci where id = ?`,
    [laciId],
  );
  return cash;
}

/** This branch's registers. */
function laciQuery(ctx: Context): Knex.QueryBuilder<object, Laci[]> {
  const takings = `(select coalesce(json_agg(taking order by jumlah desc), '[]') from (
    select metode, sum(jumlah) as jumlah from penerimaan_kasir where laci_id = laci.id group by metode) taking)`;
  const moves = `(select coalesce(json_agg(json_build_object('jenis', jenis, 'jumlah', jumlah, 'keterangan', keterangan) order by id), '[]')
    from laci_mutasi where laci_id = laci.id)`;
  return ctx
    .db<object>("laci")
    .where({ cabang_id: ctx.cabang.id })
    .select<Laci[]>(
      ...[
        "id",
        "status",
        "created_at",
        "closed_at",
        "modal",
        "dihitung",
        "selisih",
        "pecahan",
        "catatan",
        "ditinggal",
      ],
      ctx.db.raw(`${CASH_IN_LACI} as seharusnya, ${takings} as takings, ${moves} as mutasi,
        (select nama from users where id = laci.user_id) as kasir, (select nama from users where id = laci.penerima_id) as penerima,
        (select nama from shift_kasir where id = laci.shift_id) as shift`),
    );
}

/** The registers that the user may look into: their own, or as a supervisor all. */
export function visibleLaci(ctx: Context): Knex.QueryBuilder<object, Laci[]> {
  return laciQuery(ctx).where(
    ctx.can(["kasir.void", "kasir.laporan"]) ? {} : { user_id: requireUser(ctx).id },
  );
}

/** The user's open register in this branch. */
export async function findOpenLaci(ctx: Context): Promise<Laci | null> {
  const [laci] = await laciQuery(ctx).where(ownOpen(ctx));
  return laci ?? null;
}

/** A drawer that a colleague has left for the user, who has not taken it over yet. */
export async function findHandOver(ctx: Context): Promise<Laci | null> {
  const [laci] = await laciQuery(ctx)
    .where({ penerima_id: requireUser(ctx).id })
    .whereRaw("not exists (select from laci next where next.dari_laci_id = laci.id)")
    .orderBy("id")
    .limit(1);
  return laci ?? null;
}

async function lockWhere(ctx: Context, where: object): Promise<string | undefined> {
  return (await ctx.db("laci").where(where).forNoKeyUpdate().first<{ id: string } | undefined>("id"))?.id;
}

/** Locks the preferred register if it is still open, otherwise the user's own, so that it cannot close meanwhile. */
export async function lockOpenLaci(ctx: Context, preferredId?: string): Promise<string> {
  const preferred = preferredId && (await lockWhere(ctx, { id: preferredId, status: "open" }));
  const id = preferred ?? (await lockWhere(ctx, ownOpen(ctx)));
  if (!id) throw conflict("Laci kas Anda belum dibuka. Buka laci kas dahulu.");
  return id;
}

export async function assertCashFor(ctx: Context, laciId: string, jumlah: number): Promise<void> {
  if ((await cashIn(ctx, laciId)) < jumlah)
    throw conflict(`Uang di laci kas tidak cukup untuk mengeluarkan ${formatRupiah(jumlah)}.`);
}

async function bookDifference(
  ctx: Context,
  id: string,
  selisih: number,
  note: { jenis: string; catatan?: string | null },
): Promise<void> {
  if (selisih !== 0 && !note.catatan)
    throw invalid("catatan", `Ada selisih ${formatRupiah(selisih)}. Tulis penjelasannya.`);
  const baris = [
    { pos: "kas", debit: selisih },
    { pos: "selisih_kas", kredit: selisih },
  ];
  await recordFinancialEvent(ctx, {
    jenis: note.jenis,
    sumber: { jenis: "laci", id },
    keterangan: "Selisih laci kas",
    baris,
  });
  ctx.publish(kasirChanged);
}

/** A drawer that was handed over is taken by counting it: its float is what the user finds there. */
export async function openLaci(
  ctx: Context,
  { modal, shift_id, catatan }: { modal: number } & Partial<v.InferOutput<typeof OpenLaci>>,
): Promise<void> {
  const before = await findHandOver(ctx);
  const row = {
    ...ownOpen(ctx),
    modal,
    tanggal_buka: ctx.today(),
    shift_id: shift_id ?? (await currentShift(ctx))?.id,
    dari_laci_id: before?.id,
    catatan,
  };
  const id = await insertOne(ctx.db, "laci", row);
  await bookDifference(ctx, id, modal - (before?.ditinggal ?? modal), {
    jenis: "selisih_serah_terima",
    catatan,
  });
}

export async function moveCash(
  ctx: Context,
  { jenis, jumlah, keterangan }: v.InferOutput<typeof MoveCash>,
): Promise<void> {
  const laci_id = await lockOpenLaci(ctx);
  const { isIn, pos } = MUTASI_LACI[jenis];
  if (!isIn) await assertCashFor(ctx, laci_id, jumlah);
  const signed = isIn ? jumlah : -jumlah;
  const id = await insertOne(ctx.db, "laci_mutasi", {
    laci_id,
    tanggal: ctx.today(),
    jenis,
    jumlah: signed,
    keterangan,
  });
  // Between a drawer and the safe it stays the clinic's cash.
  const baris =
    pos === "kas"
      ? []
      : [
          { pos: "kas", debit: signed },
          { pos, kredit: signed },
        ];
  await recordFinancialEvent(ctx, {
    jenis: "mutasi_laci",
    sumber: { jenis: "laci_mutasi", id },
    keterangan: MUTASI_LACI[jenis].label,
    baris,
  });
  ctx.publish(kasirChanged);
}

/** Gives `selisih`: the cash counted less the cash expected. Notes and coins, if any were counted, make up the count. */
export async function closeLaci(
  ctx: Context,
  input: { id: string } & Partial<v.InferOutput<typeof CloseLaci>>,
): Promise<number> {
  const { id, catatan, penerima_id = null } = input;
  if (!(await lockWhere(ctx, { id, ...ownOpen(ctx) }))) throw conflict("Laci kas ini sudah ditutup.");
  const pecahan = (input.pecahan ?? []).filter(({ lembar }) => lembar);
  const dihitung = pecahan.length > 0 ? countOf(pecahan) : input.dihitung;
  if (dihitung == null) throw invalid("dihitung", "Hitung pecahannya, atau isi jumlahnya.");
  const ditinggal = penerima_id ? (input.ditinggal ?? dihitung) : null;
  if (ditinggal !== null && ditinggal > dihitung)
    throw invalid("ditinggal", "Tidak boleh lebih dari uang yang dihitung.");
  const seharusnya = await cashIn(ctx, id);
  const closed = {
    status: "closed",
    closed_at: ctx.now(),
    tanggal_tutup: ctx.today(),
    seharusnya,
    dihitung,
    pecahan: JSON.stringify(pecahan),
    penerima_id,
    ditinggal,
  };
  // A note made at the opening stays.
  await ctx
    .db("laci")
    .where({ id })
    .update({
      ...closed,
      catatan: ctx.db.raw("nullif(concat_ws('. ', catatan, ?::text), '')", [catatan ?? null]),
    });
  await bookDifference(ctx, id, dihitung - seharusnya, { jenis: "selisih_kas", catatan });
  return dihitung - seharusnya;
}
