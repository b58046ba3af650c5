import type { Decimal, PlainDate } from "@nadi/platform/format";
import { defineRegistry, sql, type Context, type Contribution } from "@nadi/platform/server";
import type { Recipient } from "../contract";

interface RecipientSource {
  /** The `sumber.jenis` under which the plugin takes stock. */
  jenis: string;
  /** Who got the goods of each of those sources. One that is left out is listed by its document alone. */
  find(ctx: Context, sumberIds: string[]): Promise<Recipient[]>;
}

const recipientSources = defineRegistry<RecipientSource>("inventori.recipientSources");

/** Tells a recall who received a batch. List the result in `definePlugin`. */
export function defineRecipientSource(source: RecipientSource): Contribution {
  return recipientSources.add(source);
}

interface Outflow {
  id: string;
  jenis: string;
  tanggal: PlainDate;
  cabang: string;
  keterangan: string;
  unit: string | null;
  qty: Decimal;
}

export type Delivery = Outflow & { penerima: Recipient | null };

/** Who still holds some of a batch, or of a mistyping that was merged into it, from any branch, newest first. */
export async function listRecipients(ctx: Context, batchId: string): Promise<Delivery[]> {
  const outflows = await sql<Outflow>(
    ctx.db,
    `select sumber_id as id, sumber_jenis as jenis, min(entry.tanggal) as tanggal, min(cabang.nama) as cabang, max(unit) as unit,
            (array_agg(keterangan order by gerakan.urutan))[1] as keterangan, -sum(qty) as qty
       from stok_mutasi entry join stok_gerakan gerakan on gerakan.id = gerakan_id
       join lokasi on lokasi.id = entry.lokasi_id join cabang on cabang.id = lokasi.cabang_id
      where batch_id = any(array(select id from stok_batch where id = :batchId or digabung_ke = :batchId))
        and gerakan.jenis in ('take', 'return', 'issue', 'issue_return')
      group by 1, 2 having sum(qty) < 0 order by min(entry.urutan) desc`,
    { batchId },
  );
  const found = new Map<string, Recipient>();
  // Also of plugins that are off: their patients still have the goods.
  for (const { item: source } of recipientSources.all()) {
    const ids = outflows.filter(({ jenis }) => jenis === source.jenis).map(({ id }) => id);
    for (const recipient of ids.length > 0 ? await source.find(ctx, ids) : [])
      found.set(`${source.jenis} ${recipient.sumberId}`, recipient);
  }
  return outflows.map((outflow) => ({
    ...outflow,
    penerima: found.get(`${outflow.jenis} ${outflow.id}`) ?? null,
  }));
}
