import type { PlainDate } from "@nadi/platform/format";
import { deliverySql, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import type { DeliveryState } from "../kiriman/status";
import { antreanRsOutbox, bookingRsOutbox } from "./outbound.server";

export interface QueueRow
  extends DeliveryState, Record<"id" | "nama" | "no_antrean" | "poli_nama" | "asal", string> {
  /** Null until a booking is checked in. */
  kunjungan_id: string | null;
  kode: string | null;
  /** Epoch milliseconds, by task. */
  tasks: Record<string, number> | null;
}

const QUEUE = `
  select k.id, k.id as kunjungan_id, k.nama, k.no_antrean, k.poli_nama, entry.nomor as kode, o.status, o.message,
         case when exists (select from bpjs_booking where kunjungan_id = k.id offset 0) then 'Mobile JKN'
              when k.penjamin_jenis = 'bpjs' then 'Loket' else 'Non-JKN' end as asal,
         (select jsonb_object_agg(kunci, isi->'waktu') from bpjs_kiriman where subject = k.id and jenis = 'task' and status = 'sent') as tasks
    from kunjungan_ringkas k
    left join bpjs_kiriman entry on entry.subject = k.id and entry.jenis = 'antrean'
    left join lateral ${deliverySql(antreanRsOutbox.name, "k")} o on true
   where k.cabang_id = :cabangId and k.tanggal = :tanggal and k.status <> 'cancelled'
     and (k.penjamin_jenis = 'bpjs' or entry.id is not null or o.status <> 'sent')
     and k.nomor is not null and k.induk_id is null and k.poli_jenis <> 'ugd'
   union all
  select janji.id, null, pasien.nama, b.no_antrean, poli.nama, janji.kode, o.status, o.message, 'Mobile JKN', null
    from bpjs_booking b join janji on janji.id = b.janji_id join pasien on pasien.id = janji.pasien_id join poli on poli.id = b.poli_id
    left join lateral ${deliverySql(bookingRsOutbox.name, "b", "janji.id")} o on true
   where b.cabang_id = :cabangId and b.tanggal = :tanggal and janji.tanggal = :tanggal and b.jenis = 'rs'
     and janji.status in ('booked', 'no_show') and not b.batal and b.alasan_lepas is null`;

/** A day's patients in the queue, and those who booked and have not come yet. */
export function queueOf(ctx: Context, tanggal: PlainDate): Knex.QueryBuilder {
  const bindings = { tanggal, cabangId: ctx.cabang.id };
  return ctx.db.from(ctx.db.raw(`(${QUEUE}) as queue`, bindings)).select("*");
}
