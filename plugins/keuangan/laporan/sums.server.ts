import { sql, type Context } from "@nadi/platform/server";
import type { Akun } from "../akun/schema";
import type { Scope } from "../scope.server";
import type { Saring } from "./saring";

/** Each holds for `jurnal_baris` and `mutasi_harian` alike. `:to` is the period's last day. */
export const CONDITIONS: Record<Saring, string> = {
  operasi: "sifat <> 'penutup'",
  // A year is closed after its last day, so that day's statements still show its profit.
  pratutup: "not (sifat = 'penutup' and tanggal = :to)",
  kas: "sifat = 'kas'",
  pembuka: "sifat = 'awal'",
  otomatis: "pos <> '' and sifat <> 'awal'",
  manual: "pos = '' and sifat <> 'awal'",
};

/** Rows like those of `mutasi_harian`, where all days before `:from` are one: the totals, less what has moved since. */
export const DAYS_FROM = `(
  select tanggal, cabang_id, akun_id, pos, sifat, debit, kredit, baris from mutasi_harian where tanggal >= :from
   union all select '-infinity', cabang_id, akun_id, pos, sifat, debit, kredit, baris from mutasi_total
   union all select '-infinity', cabang_id, akun_id, pos, sifat, -debit, -kredit, -baris
               from mutasi_harian where tanggal >= :from) as mutasi`;

/** `awal` and `akhir` are balances; the others are the period's movements. */
export type Measure = Exclude<Saring, "pratutup"> | "awal" | "akhir" | "debit" | "kredit";

/** But for `debit` and `kredit`, each is debit less credit. */
export type AkunSums = Pick<Akun, "id" | "kode" | "nama" | "kelompok"> & Record<Measure, number>;

const sum = (name: string, amount: string, condition: string): string =>
  `coalesce(sum(${amount}) filter (where ${condition}), 0)::bigint as ${name}`;

const SUMS = [
  sum("awal", "debit - kredit", "tanggal < :from"),
  sum("akhir", "debit - kredit", "true"),
  sum("debit", "debit", "tanggal >= :from"),
  sum("kredit", "kredit", "tanggal >= :from"),
  ...(["operasi", "kas", "pembuka", "otomatis", "manual"] as const).map((name) =>
    sum(name, "debit - kredit", `tanggal >= :from and ${CONDITIONS[name]}`),
  ),
].join(", ");

/** Every account that has lines up to the period's end. It reads the daily sums, never the lines. */
export function sumAccounts(ctx: Context, { from, to, cabangIds }: Scope): Promise<AkunSums[]> {
  return sql(
    ctx.db,
    `select id, kode, nama, kelompok, sums.* from akun
       join (select akun_id, ${SUMS} from ${DAYS_FROM}
              where tanggal <= :to and cabang_id = any(:cabangIds) and ${CONDITIONS.pratutup}
              group by akun_id having sum(baris) > 0) sums
         on akun_id = id
      order by kode`,
    { from, to, cabangIds },
  );
}
