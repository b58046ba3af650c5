import { recordFinancialEvent } from "@nadi/master/contract.server";
import { insertOne, sql, type Context } from "@nadi/platform/server";
import { ruleFor } from "./aturan.server";
import type { JENIS_JASA } from "./schema";

export interface Fee {
  karyawan_id: string;
  jenis: keyof typeof JENIS_JASA;
  /** What it was earned for. Its rows add up to what stands. */
  kunci: string;
  kunjungan_id: string | null;
  uraian: string;
  dasar: number;
  jumlah: number;
}

export async function appendFee(ctx: Context, fee: Fee): Promise<void> {
  const row = { ...fee, cabang_id: ctx.cabang.id, tanggal: ctx.today() };
  const id = await insertOne(ctx.db, "jasa", row);
  const baris = [
    { pos: "beban_jasa", debit: fee.jumlah },
    { pos: "utang_jasa", kredit: fee.jumlah, ref: fee.karyawan_id },
  ];
  await recordFinancialEvent(ctx, {
    jenis: "jasa_medis",
    sumber: { jenis: "jasa", id },
    keterangan: "Jasa medis",
    baris,
  });
}

export async function karyawanOfVisit(ctx: Context, kunjunganId: string | null): Promise<string[]> {
  return ctx
    .db("kunjungan as k")
    .join("dokter", "dokter.id", "k.dokter_id")
    .where("k.id", kunjunganId)
    .pluck<string[]>("karyawan_id");
}

/** Notes each performer's terms as they are now. Performers under one rule share its fee. */
export async function freezeFees(
  ctx: Context,
  biaya: { id: string; item_id: string | null; kunjungan_id: string | null },
  pelaksana: string[] = [],
): Promise<void> {
  const performers =
    pelaksana.length > 0 ? [...new Set(pelaksana)] : await karyawanOfVisit(ctx, biaya.kunjungan_id);
  await ctx.db("biaya_jasa").where({ biaya_id: biaya.id }).whereNotIn("karyawan_id", performers).delete();
  const terms = [];
  for (const karyawanId of performers)
    terms.push({
      karyawanId,
      rule: await ruleFor(ctx, { jenis: "tarif", karyawanId, tarifId: biaya.item_id }),
    });
  for (const { karyawanId, rule } of terms) {
    // A performer without a rule is noted too, so that a rule made later does not reach back.
    const pembagi = rule ? terms.filter((other) => other.rule?.id === rule.id).length : 1;
    await ctx
      .db("biaya_jasa")
      .insert({
        biaya_id: biaya.id,
        karyawan_id: karyawanId,
        nilai: rule?.nilai ?? 0,
        kecuali_bpjs: rule?.kecuali_bpjs ?? false,
        pembagi,
      })
      .onConflict(["klinik_id", "biaya_id", "karyawan_id"])
      .merge(["pembagi"]);
  }
}

/** Appends whatever makes the fees of a bill's charges match what is settled and has not come back. */
export async function syncFees(ctx: Context, tagihanId: string): Promise<void> {
  const changes = await sql<Fee>(
    ctx.db,
    `with charge as (
       select id, id::text as kunci, kunjungan_id, nama, harga,
              case when status = 'settled' then qty - (select coalesce(sum(qty), 0) from kredit where biaya_id = biaya.id) else 0 end as kept
         from biaya where tagihan_id = ?
     ), amounts as (
       select charge.id, karyawan_id, round(harga * kept / pembagi) as dasar,
              round(kept * case when nilai > 100 then nilai else harga * nilai / 100 end / pembagi) as jumlah
         from charge join biaya_jasa on biaya_id = charge.id and nilai > 0
        where not (kecuali_bpjs and exists (select from kunjungan_ringkas where id = charge.kunjungan_id and penjamin_jenis = 'bpjs'))
        union all
       select charge.id, karyawan_id, -dasar, -jumlah from charge join jasa using (kunci)
     )
     select karyawan_id, 'tarif' as jenis, id::text as kunci, kunjungan_id, nama as uraian, sum(dasar)::bigint as dasar, sum(jumlah)::bigint as jumlah
       from amounts join charge using (id) group by id, karyawan_id, kunjungan_id, nama having sum(jumlah) <> 0 or sum(dasar) <> 0`,
    [tagihanId],
  );
  for (const fee of changes) await appendFee(ctx, fee);
}
