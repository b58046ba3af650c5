import { kunjunganCancelled } from "@nadi/kunjungan/contract";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { definePasienReference } from "@nadi/pasien/contract.server";
import { conflict, listen, type Context } from "@nadi/platform/server";
import { catatanAmended, catatanDetached, catatanReopened, catatanSigned } from "@nadi/rekam-medis/contract";
import { getClinicalSummary } from "@nadi/rekam-medis/contract.server";
import { announceBeds } from "../bed/query.server";
import { findRawatInapOfPasien } from "../rawat/query.server";
import { cancelAdmisi, findAdmisiOf, requestAdmisi } from "./admisi.server";

const WITHDRAWN = "Keputusan rawat inap ditarik dokter";

/** Makes the visit's request match its signed outcome. A patient who is in a bed by now stays there. */
async function followNote(ctx: Context, { kunjunganId }: { kunjunganId: string }): Promise<void> {
  const visit = await getKunjungan(ctx, kunjunganId);
  if (visit.poli_jenis === "rawat_inap") return;
  const { isSigned, tindak_lanjut, diagnosa } = await getClinicalSummary(ctx, kunjunganId);
  const [known] = await ctx
    .db("admisi")
    .where({ asal_id: kunjunganId })
    .whereNot({ status: "cancelled" })
    .select<{ id: string; status: string; dari_catatan: boolean }[]>("id", "status", "dari_catatan");
  if (!isSigned || tindak_lanjut.jenis !== "rawat") {
    if (known?.status === "waiting" && known.dari_catatan) await cancelAdmisi(ctx, known.id, WITHDRAWN);
    return;
  }
  if (known || visit.meninggal || (await findRawatInapOfPasien(ctx, visit.pasien_id))) return;
  const reasons = [diagnosa[0]?.nama, tindak_lanjut.keterangan].filter(Boolean);
  await requestAdmisi(ctx, {
    kunjunganId,
    indikasi: reasons.join(": ") || "Sesuai catatan dokter",
    dokter_id: visit.dokter_id,
    cito: visit.poli_jenis === "ugd",
    dari_catatan: true,
  });
}

/** A correction of something else must not bring back a request that the desk cancelled. */
async function followCorrection(ctx: Context, event: { kunjunganId: string }): Promise<void> {
  const [last] = await ctx
    .db("admisi")
    .where({ asal_id: event.kunjunganId })
    .orderBy("created_at", "desc")
    .select<{ status: string; alasan_batal: string | null }[]>("status", "alasan_batal");
  if (last?.status !== "cancelled" || last.alasan_batal === WITHDRAWN) await followNote(ctx, event);
}

export const admisiListeners = [
  listen(catatanSigned, followNote),
  listen(catatanAmended, followCorrection),
  listen(catatanReopened, followNote),
  listen(catatanDetached, followNote),
  listen(kunjunganCancelled, async (ctx, { kunjunganId, alasan }) => {
    const admisi = await findAdmisiOf(ctx, kunjunganId);
    if (admisi?.status === "waiting") await cancelAdmisi(ctx, admisi.id, alasan);
  }),
];

/** Stays follow their visits. One person cannot be in two beds, nor wait for one while in another. */
export const admisiMerge = definePasienReference({
  table: "admisi",
  async prepare(ctx, { survivor, merged }) {
    const open = [];
    for (const { id } of [survivor, merged])
      open.push(
        (await findRawatInapOfPasien(ctx, id)) ??
          (await ctx
            .db("admisi")
            .where({ pasien_id: id, status: "waiting" })
            .first<object | undefined>("id")),
      );
    if (open.every(Boolean))
      throw conflict(
        "Kedua data sedang dirawat inap atau menunggu tempat tidur. Batalkan salah satunya dahulu.",
      );
  },
  announce: announceBeds,
});
