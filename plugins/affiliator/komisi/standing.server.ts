import { Big, roundRupiah, type Decimal } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import { commissionOn } from "./schema";

interface Facts {
  id: string;
  affiliator_id: string;
  cabang_id: string;
  /** The rule that it was first paid under, or else the one that applies now. */
  nilai: Decimal | null;
  termasuk_obat: boolean | null;
  is_fixed: boolean;
  /** BPJS covers it, or the patient or a guarantor still owes for it. */
  is_held: boolean;
  layanan: number;
  obat: number;
  /** The receipt's discount and what was written off. */
  potongan: number;
  booked_dasar: number;
  booked: number;
}

/** What a referral has earned by its bill as it stands, beside what the ledger holds. */
export interface Standing extends Facts {
  dasar: number;
  earned: number;
}

const SALES = `cross join lateral (
  select coalesce(sum(jumlah - ppn) filter (where kategori not in ('obat', 'racikan', 'diskon', 'pembulatan')), 0)::bigint as layanan,
         coalesce(sum(jumlah - ppn) filter (where kategori in ('obat', 'racikan')), 0)::bigint as obat,
         coalesce(-sum(jumlah) filter (where kategori = 'diskon'), 0)::bigint as diskon
    from penjualan_baris where tagihan_id = t.id) sales`;

const RULE = `left join lateral (
  select nilai, termasuk_obat from aturan_komisi
   where aktif and coalesce(affiliator_id = r.affiliator_id, true) and coalesce(poli_id = k.poli_id, true)
     and untuk in ('semua', case when exists (
           select from kunjungan before where before.pasien_id = k.pasien_id and before.status <> 'cancelled'
              and (before.waktu, before.id) < (k.waktu, k.id)) then 'lama' else 'baru' end)
   order by affiliator_id is null, poli_id is null, untuk = 'semua' limit 1) rule on true`;

const LEDGER = `cross join lateral (
  select coalesce(sum(dasar), 0)::bigint as booked_dasar, coalesce(sum(jumlah), 0)::bigint as booked
    from komisi where rujukan_id = r.id) ledger`;

/** Services and medicines bear a deduction in proportion. */
function baseOf({ is_held, layanan, obat, potongan, termasuk_obat }: Facts): number {
  const gross = layanan + obat;
  if (is_held || gross <= potongan) return 0;
  return roundRupiah(new Big(termasuk_obat ? gross : layanan).times(gross - potongan).div(gross));
}

/** `where` names columns of the referral, `r`. */
export async function listStandings(ctx: Context, where: object): Promise<Standing[]> {
  const rows = await ctx
    .db("rujukan_affiliator as r")
    .join("kunjungan_ringkas as k", "k.id", "r.kunjungan_id")
    .join("tagihan_ringkas as t", "t.kunjungan_id", "k.id")
    .joinRaw(`${SALES} ${RULE} ${LEDGER}`)
    .where(where)
    .select<Facts[]>(
      ctx.db.raw(`r.id, r.affiliator_id, k.cabang_id, layanan, obat, booked, booked_dasar,
        coalesce(r.nilai, rule.nilai) as nilai, coalesce(r.termasuk_obat, rule.termasuk_obat) as termasuk_obat,
        r.nilai is not null as is_fixed, (sales.diskon + t.dihapus)::bigint as potongan,
        k.penjamin_jenis = 'bpjs' or t.utang > 0 or exists (select from piutang where tagihan_id = t.id and sisa > 0) as is_held`),
    );
  return rows.map((facts) => {
    const dasar = baseOf(facts);
    return { ...facts, dasar, earned: commissionOn(dasar, facts.nilai ?? "0") };
  });
}
