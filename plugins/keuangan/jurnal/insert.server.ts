import type { PlainDate } from "@nadi/platform/format";
import { sql, type Context } from "@nadi/platform/server";
import { jurnalChanged } from "../contract";
import type { Bagan } from "../pemetaan/resolve.server";
import type { JenisJurnal } from "./jenis";

export interface NewBaris {
  akun_id: string;
  /** A credit is negative. A line of 0 is left out. */
  jumlah: number;
  pos?: string;
  catatan?: string | null;
}

export interface NewJurnal {
  nomor: string;
  cabang_id: string;
  tanggal: PlainDate;
  jenis: JenisJurnal;
  keterangan: string;
  pihak?: string | null;
  referensi?: string | null;
  peristiwa_id?: string;
  membalik_id?: string;
  kategori_biaya_id?: string | null;
  baris: NewBaris[];
}

function sifatOf({ jenis, baris }: NewJurnal, { akun }: Bagan): string {
  if (jenis === "saldo_awal" || jenis === "saldo_bawaan" || jenis === "saldo_lama") return "awal";
  if (jenis === "penutup") return "penutup";
  const isCash = ({ akun_id, jumlah }: NewBaris): boolean =>
    jumlah !== 0 && akun.some(({ id, kelompok }) => id === akun_id && kelompok === "kas");
  return baris.some(isCash) ? "kas" : "nonkas";
}

function toRow(jurnal: NewJurnal, bagan: Bagan): object {
  const debits = jurnal.baris.filter(({ jumlah }) => jumlah > 0);
  const credits = jurnal.baris.filter(({ jumlah }) => jumlah < 0);
  const total = debits.reduce((sum, { jumlah }) => sum + jumlah, 0);
  return { ...jurnal, total, sifat: sifatOf(jurnal, bagan), baris: [...debits, ...credits] };
}

/**
 * The one way into the books. The database refuses a journal that does not balance or whose period is closed.
 * One whose number, event or reversed journal is taken is skipped; the answer lists those that were stored.
 */
export function insertJurnal(
  ctx: Context,
  bagan: Bagan,
  journals: NewJurnal[],
): Promise<{ id: string; nomor: string; peristiwa_id: string | null }[]> {
  const columns = `id, nomor, cabang_id, tanggal, jenis, keterangan, total, pihak, referensi,
                   peristiwa_id, membalik_id, kategori_biaya_id`;
  ctx.publish(jurnalChanged);
  return sql(
    ctx.db,
    `with given as materialized (
       select uuid_v7() as id, * from jsonb_to_recordset(?) as j(
         nomor text, cabang_id uuid, tanggal date, jenis text, keterangan text, total bigint, pihak text,
         referensi text, peristiwa_id uuid, membalik_id uuid, kategori_biaya_id uuid, sifat text, baris jsonb)
     ), stored as (
       insert into jurnal (${columns}) select ${columns} from given on conflict do nothing
       returning id, nomor, peristiwa_id
     ), lines as (
       insert into jurnal_baris (jurnal_id, cabang_id, tanggal, sifat, akun_id, debit, kredit, pos, catatan)
       select id, cabang_id, tanggal, sifat, akun_id, greatest(jumlah, 0), greatest(-jumlah, 0), coalesce(pos, ''), catatan
         from given join stored using (id),
              rows from (jsonb_to_recordset(baris) as (akun_id uuid, jumlah bigint, pos text, catatan text))
                with ordinality
        order by id, ordinality
     )
     select * from stored`,
    [JSON.stringify(journals.map((jurnal) => toRow(jurnal, bagan)))],
  );
}
