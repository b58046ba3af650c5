import { addDays, Big, type Decimal } from "@nadi/platform/format";
import { defineSetting, sql, type Context } from "@nadi/platform/server";
import { getPurchasables } from "../pembelian/purchasable.server";
import { packPrice } from "../pembelian/packs";
import { keepsStock } from "../stok/lokasi.server";
import { RECEIVED } from "./read.server";

const USE_DAYS = 30;

export const leadDays = defineSetting<number>({
  key: "inventori.waktu_tunggu",
  label: "Waktu tunggu pesanan (hari)",
  hint: "Produk disarankan untuk dipesan bila dalam waktu ini stoknya akan mencapai stok minimum.",
  default: 7,
  min: 0,
  max: 180,
});

export const coverDays = defineSetting<number>({
  key: "inventori.hari_persediaan",
  label: "Satu pesanan cukup untuk (hari)",
  default: 30,
  min: 1,
  max: 365,
});

interface Need {
  id: string;
  nama: string;
  satuan: string;
  stok: Decimal;
  stok_minimum: Decimal;
  /** In the last 30 days. */
  dipakai: Decimal;
  /** On order or in transit. */
  ditunggu: Decimal;
}

export interface Saran extends Need {
  /** Whole packs of the largest kind. */
  pesan: { qty: Decimal; satuan: string; harga: Decimal | null };
  supplier: string | null;
}

function listNeeds(ctx: Context): Promise<Need[]> {
  return sql(
    ctx.db,
    `with here as (select id from lokasi where cabang_id = :cabangId),
     flow (varian_id, stok, dipakai, ditunggu) as (
       select saldo.varian_id, qty, 0::numeric, 0::numeric from stok_saldo saldo join stok_batch batch on batch.id = batch_id
        where lokasi_id in (table here) and qty > 0 and ditahan is null and coalesce(kedaluwarsa >= :today, true)
       union all select varian_id, -qty, 0, 0 from stok_reservasi where lokasi_id in (table here)
       union all select varian_id, 0, -qty, 0 from stok_mutasi entry join stok_gerakan gerakan on gerakan.id = gerakan_id
        where entry.lokasi_id in (table here) and entry.tanggal > :since and gerakan.tanggal > :since
          and jenis in ('take', 'return', 'issue', 'issue_return')
       union all select varian_id, 0, 0, qty * isi - ${RECEIVED} from pesanan_item line join pesanan on pesanan.id = line.pesanan_id
        where cabang_id = :cabangId and pesanan.status in ('draft', 'submitted', 'approved', 'partial')
       union all select varian_id, 0, 0, qty from transfer_stok_batch join transfer_stok on transfer_stok.id = transfer_id
        where qty > 0 and status = 'shipped' and ke_id in (table here)
     )
     select * from (
       select id, nama, satuan, stok_minimum, greatest(stok, 0) as stok, greatest(dipakai, 0) as dipakai,
              coalesce(ditunggu, 0) as ditunggu
         from produk_jual item
         left join (select varian_id, sum(stok) as stok, sum(dipakai) as dipakai, sum(ditunggu) as ditunggu from flow group by 1) sums
           on sums.varian_id = item.id
        where aktif
     ) needs
     where stok_minimum + dipakai > 0 and stok + ditunggu <= stok_minimum + dipakai * :lead / ${USE_DAYS}
     order by dipakai = 0, stok / nullif(dipakai, 0), nama`,
    {
      cabangId: ctx.cabang.id,
      today: ctx.today(),
      since: addDays(ctx.today(), -USE_DAYS),
      lead: leadDays.get(ctx),
    },
  );
}

/** What this branch should order, what runs out first at the top. */
export async function listSaran(ctx: Context): Promise<Saran[]> {
  if (!keepsStock.get(ctx)) return [];
  const needs = await listNeeds(ctx);
  const products = await getPurchasables(
    ctx,
    needs.map(({ id }) => id),
  );
  const days = leadDays.get(ctx) + coverDays.get(ctx);
  return needs.flatMap((need, index) => {
    const produk = products[index];
    const pack = produk?.kemasan[0];
    if (!produk || !pack) return [];
    const missing = new Big(need.dipakai)
      .times(days)
      .div(USE_DAYS)
      .plus(need.stok_minimum)
      .minus(need.stok)
      .minus(need.ditunggu);
    const qty = String(Math.max(missing.div(pack.isi).round(0, Big.roundUp).toNumber(), 1));
    return {
      ...need,
      supplier: produk.supplier_terakhir,
      pesan: { qty, satuan: pack.satuan, harga: packPrice(produk, pack.satuan) },
    };
  });
}
