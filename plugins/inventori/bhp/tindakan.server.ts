import type { Sumber } from "@nadi/master/contract";
import { Big, formatNumber, type Decimal } from "@nadi/platform/format";
import { invalid, listen, orNotFound, sql, type Context } from "@nadi/platform/server";
import { biayaRemoved, biayaSet, type Charge } from "@nadi/tagihan/contract";
import { defineRecipientSource } from "../batch/recipients.server";
import { stokChanged } from "../contract";
import { lockItems } from "../stok/ledger.server";
import { keepsStock, mainLokasiId } from "../stok/lokasi.server";
import { heldBy, returnStock } from "../stok/return.server";
import { availableStock, issueConsumables } from "../stok/take.server";

const SOURCE = "tindakan_bhp";

export interface Bahan {
  varian_id: string;
  nama: string;
  satuan: string;
  qty: Decimal;
}

interface Use {
  id: string;
  tarif_id: string;
  kunjungan_id: string | null;
  qty: Decimal;
}

/** What one of a procedure uses. */
export function listBahan(ctx: Context, ...tarifIds: string[]): Promise<(Bahan & { tarif_id: string })[]> {
  return sql(
    ctx.db,
    `select tarif_id, varian_id, nama, satuan, qty from tarif_bhp join produk_jual item on item.id = varian_id
      where tarif_id = any(?) order by nama`,
    [tarifIds],
  );
}

/** It holds for procedures that are recorded from now on. */
export async function setBahan(
  ctx: Context,
  tarifId: string,
  lines: Pick<Bahan, "varian_id" | "qty">[],
): Promise<void> {
  const repeat = lines.findIndex(
    (line, at) => lines.findIndex(({ varian_id }) => varian_id === line.varian_id) < at,
  );
  if (repeat >= 0) throw invalid(`lines[${repeat}].qty`, "Barang ini sudah ada di atas");
  await ctx.db("tarif_bhp").where({ tarif_id: tarifId }).delete();
  if (lines.length > 0)
    await ctx.db("tarif_bhp").insert(lines.map((line) => ({ ...line, tarif_id: tarifId })));
}

async function procedureLokasiId(ctx: Context): Promise<string> {
  const [id] = await ctx
    .db("lokasi")
    .where({ cabang_id: ctx.cabang.id, untuk_bhp: true, aktif: true })
    .pluck<string[]>("id");
  return id ?? mainLokasiId(ctx);
}

/** Issues a procedure's consumables anew. Care is never held up by the ledger: what is missing is noted for the store. */
async function issueFor(ctx: Context, use: Use): Promise<string | null> {
  const sumber = { jenis: SOURCE, id: use.id };
  const lokasiId = await procedureLokasiId(ctx);
  const bahan = await listBahan(ctx, use.tarif_id);
  await lockItems(ctx, lokasiId, [...bahan, ...(await heldBy(ctx, sumber))]);
  await returnStock(ctx, { sumber, alasan: "BHP tindakan dihitung ulang" });
  const available = await availableStock(
    ctx,
    sumber,
    bahan.map(({ varian_id }) => varian_id),
    lokasiId,
  );
  const parts = bahan.map((each) => {
    const wanted = new Big(each.qty).times(use.qty);
    const there = new Big(available?.get(each.varian_id) ?? wanted);
    const taken = wanted.lt(there) ? wanted : there;
    return { ...each, taken, missing: wanted.minus(taken) };
  });
  const { tindakan, unit } = await orNotFound(
    sql<{ tindakan: string; unit: string }>(
      ctx.db,
      `select tarif.nama as tindakan, coalesce(poli_nama, 'Tanpa kunjungan') as unit
         from tarif left join kunjungan_ringkas visit on visit.id = ? where tarif.id = ?`,
      [use.kunjungan_id, use.tarif_id],
    ),
  );
  const lines = parts
    .filter(({ taken }) => taken.gt(0))
    .map(({ varian_id, taken }) => ({ varianId: varian_id, qty: taken.toFixed() }));
  await issueConsumables(ctx, { sumber, lokasiId, unit, lines, keterangan: `BHP ${tindakan}` });
  const missing = parts
    .filter((part) => part.missing.gt(0))
    .map((part) => `${part.nama} ${formatNumber(part.missing)} ${part.satuan}`);
  const kurang = missing.join(", ") || null;
  await ctx.db("tindakan_bhp").where({ id: use.id }).update({ kurang });
  ctx.publish(stokChanged);
  return kurang;
}

/** Issues what a charged tariff uses. Only a sale without a visit need call this: other charges are followed. */
export async function issueProcedureConsumables(
  ctx: Context,
  charge: Pick<Charge, "sumber" | "itemId" | "qty">,
): Promise<void> {
  const { sumber, itemId, qty } = charge;
  const kunjunganId = "kunjunganId" in charge ? String(charge.kunjunganId) : null;
  if (!itemId || !keepsStock.get(ctx) || (await listBahan(ctx, itemId)).length === 0) return;
  const use = await orNotFound(
    sql<Use>(
      ctx.db,
      `insert into tindakan_bhp (cabang_id, sumber_jenis, sumber_id, kunjungan_id, tarif_id, qty) values (?, ?, ?, ?, ?, ?)
       on conflict (klinik_id, sumber_id, sumber_jenis) do update set tarif_id = excluded.tarif_id, qty = excluded.qty
       returning id, tarif_id, kunjungan_id, qty`,
      [ctx.cabang.id, sumber.jenis, sumber.id, kunjunganId, itemId, qty],
    ),
  );
  await issueFor(ctx, use);
}

async function lockShortage(ctx: Context, id: string): Promise<Use> {
  const open = ctx.db("tindakan_bhp").where({ id, cabang_id: ctx.cabang.id }).whereNotNull("kurang");
  return orNotFound(open.forNoKeyUpdate().select<Use[]>("*"), "Kekurangan ini sudah diselesaikan.");
}

/** Tries again once the store has been filled. Gives what is still missing. */
export async function retryShortage(ctx: Context, id: string): Promise<string | null> {
  return issueFor(ctx, await lockShortage(ctx, id));
}

export async function dismissShortage(ctx: Context, id: string): Promise<void> {
  await lockShortage(ctx, id);
  await ctx.db("tindakan_bhp").where({ id }).update({ kurang: null });
}

/** Puts back what a charge used, if anything. */
export async function returnProcedureConsumables(ctx: Context, sumber: Sumber): Promise<void> {
  const uses = await ctx
    .db("tindakan_bhp")
    .where({ sumber_id: sumber.id, sumber_jenis: sumber.jenis })
    .update({ qty: 0, kurang: null })
    .returning<{ id: string }[]>("id");
  // The charge's own reason may speak of the patient, and the stock card is read by the store.
  for (const { id } of uses)
    await returnStock(ctx, { sumber: { jenis: SOURCE, id }, alasan: "tindakan dibatalkan" });
}

export const procedureConsumables = [
  listen(biayaSet, issueProcedureConsumables),
  listen(biayaRemoved, (ctx, { sumber }) => returnProcedureConsumables(ctx, sumber)),
  defineRecipientSource({
    jenis: SOURCE,
    find: (ctx, ids) =>
      sql(
        ctx.db,
        `select used.id as "sumberId", visit.nama, visit.no_rm as "noRm", visit.nomor as dokumen, pasien.telepon
           from tindakan_bhp used join kunjungan_ringkas visit on visit.id = used.kunjungan_id
           join pasien on pasien.id = visit.pasien_id where used.id = any(:ids)
         union all
         select used.id, pembeli, null, null, null
           from tindakan_bhp used join biaya using (sumber_id, sumber_jenis) join tagihan on tagihan.id = tagihan_id
          where used.id = any(:ids) and used.kunjungan_id is null and pembeli is not null and biaya.status <> 'removed'`,
        { ids },
      ),
  }),
];
