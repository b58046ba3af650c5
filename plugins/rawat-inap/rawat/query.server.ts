import { isId } from "@nadi/platform/schema";
import { orNotFound, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import type { BedPeriod, RawatInap } from "../contract";

/** The view `rawat_inap_ringkas`, as `k`. */
export function stayQuery(ctx: Context): Knex.QueryBuilder<object, RawatInap[]> {
  return ctx.db<object>("rawat_inap_ringkas as k").select<RawatInap[]>("k.*");
}

/** Of any branch and status. */
export function getRawatInap(ctx: Context, kunjunganId: string | undefined): Promise<RawatInap> {
  const id = isId(kunjunganId) ? kunjunganId : null;
  return orNotFound(stayQuery(ctx).where({ id }), "Rawat inap tidak ditemukan.");
}

/** The stay that this visit is, or that it led to. */
export async function findRawatInap(ctx: Context, kunjunganId: string): Promise<RawatInap | undefined> {
  const [stay] = await stayQuery(ctx)
    .whereRaw(
      `id = any(:id::uuid || array(select r.kunjungan_id from admisi a join rawat_inap r on r.admisi_id = a.id
                                    where a.asal_id = :id))`,
      { id: kunjunganId },
    )
    .whereNot({ status: "cancelled" })
    .orderBy("masuk_at");
  return stay;
}

/** Where the patient lies now, in any branch. */
export async function findRawatInapOfPasien(ctx: Context, pasienId: string): Promise<RawatInap | undefined> {
  const [stay] = await stayQuery(ctx).where({ pasien_id: pasienId, status: "admitted" });
  return stay;
}

/** The earliest first. */
export async function listBedPeriods(ctx: Context, kunjunganIds: string | string[]): Promise<BedPeriod[]> {
  return ctx
    .db("rawat_inap_bed as p")
    .leftJoin("tempat_tidur as t", "t.id", "p.tempat_tidur_id")
    .leftJoin("kamar", "kamar.id", "t.kamar_id")
    .leftJoin("bangsal as b", "b.id", "kamar.bangsal_id")
    .whereIn("p.kunjungan_id", [kunjunganIds].flat())
    .orderBy(["p.mulai", "p.selesai"])
    .select<BedPeriod[]>(
      ...["p.id", "p.kunjungan_id", "p.tempat_tidur_id", "p.kelas", "p.kelas_tagih", "p.harga"],
      ...["p.mulai", "p.selesai", "t.nama as bed_nama", "kamar.nama as kamar_nama", "b.nama as bangsal_nama"],
    );
}
