import {
  kunjunganMoved,
  penjaminChanged,
  POLI_TAHAP,
  tahapChanged,
  type KunjunganSummary,
} from "@nadi/kunjungan/contract";
import { getKunjungan, getTahapStatus } from "@nadi/kunjungan/contract.server";
import { getTarif } from "@nadi/master/contract.server";
import { listen, sql, type Context } from "@nadi/platform/server";
import { removeCharge, setCharge } from "../biaya/biaya.server";
import { RULE_SOURCE } from "../contract";

const LAPSED = "Aturannya tidak berlaku lagi";

/** The tariffs that the rules put on a visit, each once. A new patient is one who has had no other visit. A stay gets only the rules that name its poli. */
function wantedTariffs(
  ctx: Context,
  { id, pasien_id, cabang_id, poli_id, penjamin_id, poli_jenis }: KunjunganSummary,
): Promise<{ tarif_id: string }[]> {
  return sql(
    ctx.db,
    `select distinct tarif_id from aturan_biaya a join tarif on tarif.id = tarif_id and tarif.aktif
      where a.aktif and coalesce(cabang_id = :cabang_id, true) and coalesce(poli_id = :poli_id, not :isStay) and coalesce(penjamin_id = :penjamin_id, true)
        and untuk in ('semua', case when exists (
              select from kunjungan k join kunjungan_tahap t on t.kunjungan_id = k.id and t.kode = '${POLI_TAHAP}'
               where pasien_id = :pasien_id and k.id < :id and k.status <> 'cancelled' and t.status <> 'skipped') then 'lama' else 'baru' end)`,
    { id, pasien_id, cabang_id, poli_id, penjamin_id, isStay: poli_jenis === "rawat_inap" },
  );
}

/** Makes the visit's rule charges match the rules. What was paid, or what a cashier took off, is left alone. */
async function applyRules(ctx: Context, kunjunganId: string): Promise<void> {
  if (!(await ctx.db("aturan_biaya").first("id"))) return;
  const visit = await getKunjungan(ctx, kunjunganId);
  const isReferral = visit.induk_id !== null && visit.poli_jenis !== "rawat_inap";
  if (isReferral || (visit.nomor === null && !visit.tanpa_antrean) || visit.status === "cancelled") return;
  const isAbsent = (await getTahapStatus(ctx, kunjunganId, POLI_TAHAP)) === "skipped";
  const wanted = isAbsent ? [] : (await wantedTariffs(ctx, visit)).map(({ tarif_id }) => tarif_id);
  const made = await ctx
    .db("biaya")
    .where({ kunjungan_id: kunjunganId, sumber_id: kunjunganId })
    .whereLike("sumber_jenis", `${RULE_SOURCE}%`)
    .whereRaw("alasan is distinct from ?", [LAPSED])
    .select<{ item_id: string; status: string }[]>("item_id", "status");
  const sourceOf = (tarifId: string) => ({
    kunjunganId,
    sumber: { jenis: RULE_SOURCE + tarifId, id: kunjunganId },
  });

  for (const { item_id, status } of made)
    if (status === "open" && !wanted.includes(item_id))
      await removeCharge(ctx, { ...sourceOf(item_id), alasan: LAPSED });
  for (const tarifId of wanted.filter((id) => !made.some(({ item_id }) => item_id === id))) {
    const { nama, harga, kategori, kena_ppn } = await getTarif(ctx, tarifId);
    await setCharge(ctx, {
      ...sourceOf(tarifId),
      kategori: kategori === "konsultasi" ? "tindakan" : kategori,
      itemId: tarifId,
      nama,
      qty: 1,
      harga,
      kenaPpn: kena_ppn,
    });
  }
}

export const ruleListeners = [
  listen(tahapChanged, (ctx, { kunjunganId, kode, status }) =>
    kode === POLI_TAHAP && (status === "waiting" || status === "skipped")
      ? applyRules(ctx, kunjunganId)
      : undefined,
  ),
  listen(kunjunganMoved, (ctx, { kunjunganId }) => applyRules(ctx, kunjunganId)),
  listen(penjaminChanged, (ctx, { kunjunganId }) => applyRules(ctx, kunjunganId)),
];
