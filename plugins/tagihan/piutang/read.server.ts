import type { MetodeBayar } from "@nadi/master/contract";
import { listMetodeBayar } from "@nadi/master/contract.server";
import type { Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import type { Pembayaran } from "./schema";

/** This branch's payments on receivables and its write-offs of patients' debts, without their reversing rows. */
export function pembayaranQuery(ctx: Context): Knex.QueryBuilder<object, Pembayaran[]> {
  const rows = ctx.db.raw(
    `(select paid.id, paid.nomor, paid.tanggal, paid.debitur, paid.penagihan_id, penagihan.nomor as dokumen,
             metode.nama as metode, paid.jumlah, paid.selisih, paid.potongan, paid.catatan, undone.catatan as alasan_batal
        from pembayaran_piutang paid
        left join penagihan on penagihan.id = paid.penagihan_id
        left join metode_bayar metode on metode.id = paid.metode_bayar_id
        left join pembayaran_piutang undone on undone.membatalkan_id = paid.id
       where paid.cabang_id = :cabangId and paid.membatalkan_id is null
       union all
      select lost.id, null, lost.tanggal, k.nama, null, null, null, 0, lost.uang,
             jsonb_build_array(jsonb_build_object('jenis', lost.pos, 'jumlah', lost.uang)), lost.referensi, undone.referensi
        from mutasi_tagihan lost join tagihan t on t.id = lost.tagihan_id join kunjungan_ringkas k on k.id = t.kunjungan_id
        left join mutasi_tagihan undone on undone.membatalkan_id = lost.id
       where t.cabang_id = :cabangId and lost.jenis = 'hapus_utang' and lost.membatalkan_id is null) as rows`,
    { cabangId: ctx.cabang.id },
  );
  return ctx.db.from<object, Pembayaran[]>(rows).select<Pembayaran[]>("*");
}

/** The payment methods, transfers first: that is how nearly every guarantor pays. */
export async function listReceivingMetode(
  ctx: Context,
): Promise<Pick<MetodeBayar, "id" | "nama" | "jenis">[]> {
  const methods = (await listMetodeBayar(ctx)).map(({ id, nama, jenis }) => ({ id, nama, jenis }));
  return methods.sort((a, b) => Number(b.jenis === "transfer") - Number(a.jenis === "transfer"));
}
