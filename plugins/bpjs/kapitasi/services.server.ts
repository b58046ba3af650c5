/** The services that BPJS pays outside capitation, and the guard on those that are claimed. */
import { penjaminChanged } from "@nadi/kunjungan/contract";
import { addMonths, type PlainDate } from "@nadi/platform/format";
import { conflict, listen, sql, type Context } from "@nadi/platform/server";
import { catatanReopened, tindakanRemoved } from "@nadi/rekam-medis/contract";
import { tagihanChanged } from "@nadi/tagihan/contract";
import { connectedSince } from "../koneksi/koneksi.server";
import { servicesOf } from "../pcare/layanan.server";
import { tindakanMapping } from "../pcare/mappings.server";
import { joinMapping } from "../pemetaan/pemetaan.server";

export interface Service {
  /** Of its charge. */
  id: string;
  kunjungan_id: string;
  tanggal: PlainDate;
  pasien: string;
  no_bpjs: string | null;
  no_kunjungan: string | null;
  nama: string;
  qty: string;
  /** What the bill booked as covered by BPJS. */
  tagihan: number;
  jumlah: number;
  klaim_id: string | null;
}

/** Of a charge `b` on a bill `bill`. A cover above 100 is a ceiling. */
const COVERED = `(case when bill.tanggungan <= 100 then round(b.bruto * bill.tanggungan / 100)
                       else least(b.bruto, bill.tanggungan) end)::bigint`;
const IS_COVERED = "b.status <> 'removed' and not b.dibayar_pasien and bill.tanggungan > 0";

/** Whether the charge is no longer what `line` claimed. */
export const IS_ALTERED = `not (${IS_COVERED}) or b.qty <> line.qty or ${COVERED} <> line.tagihan`;

/** What the patient pays for is not claimed. */
export function listServices(ctx: Context, bulan: string): Promise<Service[]> {
  return sql<Service>(
    ctx.db,
    `select b.id, k.id as kunjungan_id, k.tanggal, k.nama as pasien, pasien.no_bpjs, held.nomor as no_kunjungan,
            b.nama, b.qty, ${COVERED} as tagihan, coalesce(line.jumlah, map.tarif_klaim * b.qty)::bigint as jumlah, line.klaim_id
       from kunjungan_ringkas k join pasien on pasien.id = k.pasien_id
       join catatan on catatan.kunjungan_id = k.id and catatan.status = 'signed'
       join biaya b on b.kunjungan_id = k.id join tagihan bill on bill.id = b.tagihan_id
       ${joinMapping(tindakanMapping, "b.item_id")}
       left join bpjs_nonkapitasi_baris line on line.biaya_id = b.id
       left join bpjs_kiriman held on held.subject = k.id and held.jenis = 'kunjungan'
      where k.cabang_id = :cabangId and k.tanggal >= :from and k.tanggal < :to and k.penjamin_jenis = 'bpjs'
        and (line.id is not null or map.tarif_klaim is not null and ${IS_COVERED}
             and exists (select from (${servicesOf("k.id")}) done where done.id = b.sumber_id))
      order by k.tanggal, b.urutan`,
    {
      cabangId: ctx.cabang.id,
      from: `${bulan}-01`,
      to: addMonths(`${bulan}-01`, 1),
    },
  );
}

/** Claims are made after their month, when the screen already opens on the next. */
export async function countUnclaimedBefore(
  ctx: Context,
  bulan: string,
): Promise<{ bulan: string; count: number }> {
  const before = addMonths(`${bulan}-01`, -1).slice(0, 7);
  const services = await listServices(ctx, before);
  return { bulan: before, count: services.filter(({ klaim_id }) => !klaim_id).length };
}

/** `when` is SQL that picks the claimed lines which the change would spoil. */
async function refuseIfClaimed(ctx: Context, kunjunganId: string, when: string): Promise<void> {
  const claimed = await sql<{ nama: string }>(
    ctx.db,
    `select b.nama from tagihan bill join biaya b on b.tagihan_id = bill.id
       join bpjs_nonkapitasi_baris line on line.biaya_id = b.id
      where bill.kunjungan_id = (select coalesce(induk_id, id) from kunjungan where id = :kunjunganId) and (${when})`,
    { kunjunganId },
  );
  if (claimed.length > 0)
    throw conflict(
      `${claimed.map(({ nama }) => nama).join(", ")} sudah diklaim ke BPJS. Minta bagian keuangan membatalkan klaimnya dulu.`,
    );
}

export const keepClaimed = [
  listen(tindakanRemoved, (ctx, { kunjunganId }) => refuseIfClaimed(ctx, kunjunganId, IS_ALTERED)),
  // Every charge of every bill comes by here, so a branch without PCare is spared the query.
  listen(tagihanChanged, async (ctx, { kunjunganId }) => {
    const since = await connectedSince(ctx, "pcare");
    if (since && since <= ctx.today()) await refuseIfClaimed(ctx, kunjunganId, IS_ALTERED);
  }),
  listen(catatanReopened, (ctx, { kunjunganId }) =>
    refuseIfClaimed(ctx, kunjunganId, "b.kunjungan_id = :kunjunganId"),
  ),
  listen(penjaminChanged, (ctx, { kunjunganId }) => refuseIfClaimed(ctx, kunjunganId, "true")),
];
