import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { lockPasien } from "@nadi/pasien/contract.server";
import { isId } from "@nadi/platform/schema";
import { conflict, invalid, orNotFound, type Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { announceBeds } from "../bed/query.server";
import { describePlace, rawatInapChanged, type Admisi } from "../contract";
import { findRawatInapOfPasien } from "../rawat/query.server";

type Wishes = Pick<Admisi, "indikasi"> &
  Partial<Pick<Admisi, "dokter_id" | "kelas" | "cito" | "rencana" | "dari_catatan">>;

/** From a visit, or for a patient who comes to the desk. `dokter_id` proposes the DPJP. */
export type NewAdmisi = Wishes & ({ kunjunganId: string } | { pasienId: string });

/** The requests, as `a`. */
export function admisiQuery(ctx: Context): Knex.QueryBuilder<object, Admisi[]> {
  return ctx
    .db<object>("admisi as a")
    .leftJoin("pasien as p", "p.id", "a.pasien_id")
    .leftJoin("dokter", "dokter.id", "a.dokter_id")
    .leftJoin("kunjungan_ringkas as asal", "asal.id", "a.asal_id")
    .leftJoin("tempat_tidur_ringkas as t", "t.id", "a.tempat_tidur_id")
    .joinRaw("left join rawat_inap r on r.admisi_id = a.id and r.status <> 'cancelled'")
    .select<Admisi[]>(
      ...[
        "a.*",
        "p.nama",
        "p.no_rm",
        "p.tgl_lahir",
        "p.lahir_perkiraan",
        "p.jenis_kelamin",
        "r.kunjungan_id",
      ],
      ...["dokter.nama as dokter_nama", "asal.poli_nama as asal_nama"],
      ctx.db.raw("t.bangsal_nama || ' ' || t.kamar_nama || '/' || t.nama as lokasi"),
    ) as Knex.QueryBuilder<object, Admisi[]>;
}

export function getAdmisi(ctx: Context, id: string | undefined): Promise<Admisi> {
  return orNotFound(
    admisiQuery(ctx).where({ "a.id": isId(id) ? id : null, "a.cabang_id": ctx.cabang.id }),
    "Permintaan rawat inap tidak ditemukan.",
  );
}

/** The request that a visit made, unless it was cancelled. */
export async function findAdmisiOf(ctx: Context, kunjunganId: string): Promise<Admisi | undefined> {
  const [admisi] = await admisiQuery(ctx).where("a.asal_id", kunjunganId).whereNot("a.status", "cancelled");
  return admisi;
}

/** The patient's lock guards their requests and stays. */
export async function lockWaiting(ctx: Context, id: string): Promise<Admisi> {
  await lockPasien(ctx, (await getAdmisi(ctx, id)).pasien_id);
  const admisi = await getAdmisi(ctx, id);
  if (admisi.status === "admitted") throw conflict(`${admisi.nama} sudah masuk rawat inap.`);
  if (admisi.status === "cancelled") throw conflict("Permintaan ini sudah dibatalkan.");
  return admisi;
}

export async function refuseIfAdmitted(ctx: Context, pasienId: string): Promise<void> {
  const stay = await findRawatInapOfPasien(ctx, pasienId);
  if (stay) throw conflict(`${stay.nama} masih dirawat di ${describePlace(stay)}.`, { field: "pasien_id" });
}

/** Safe to repeat. A patient waits once: a later visit's request takes the place of the one that is waiting. */
export async function requestAdmisi(ctx: Context, input: NewAdmisi): Promise<Admisi> {
  const asal = "kunjunganId" in input ? await getKunjungan(ctx, input.kunjunganId) : null;
  const pasien = await lockPasien(ctx, "pasienId" in input ? input.pasienId : (asal?.pasien_id ?? ""));
  const known = asal && (await findAdmisiOf(ctx, asal.id));
  if (known?.status === "admitted") return known;
  if (asal?.status === "cancelled") throw conflict("Kunjungan ini sudah dibatalkan.");
  if (asal && asal.cabang_id !== ctx.cabang.id) throw conflict("Kunjungan ini terdaftar di cabang lain.");
  if (pasien.meninggal) throw conflict(`${pasien.nama} tercatat sudah meninggal.`, { field: "pasien_id" });
  if (input.rencana && input.rencana < ctx.today()) throw invalid("rencana", "Tanggal ini sudah lewat.");
  await refuseIfAdmitted(ctx, pasien.id);

  const { indikasi, dokter_id, kelas, cito, rencana, dari_catatan } = input;
  const wishes = { indikasi, dokter_id, kelas, cito, rencana, dari_catatan, asal_id: asal?.id };
  const place = { cabang_id: ctx.cabang.id, pasien_id: pasien.id, status: "waiting" };
  const [waiting] = await ctx.db("admisi").where(place).update(wishes).returning<{ id: string }[]>("id");
  const { id } =
    waiting ??
    (await orNotFound(
      ctx
        .db("admisi")
        .insert({ ...place, ...wishes })
        .returning<{ id: string }[]>("id"),
    ));
  ctx.publish(rawatInapChanged);
  return getAdmisi(ctx, id);
}

/** Frees the bed that was kept for it. */
export async function cancelAdmisi(ctx: Context, id: string, alasan: string): Promise<void> {
  await lockWaiting(ctx, id);
  await ctx
    .db("admisi")
    .where({ id })
    .update({ status: "cancelled", alasan_batal: alasan, tempat_tidur_id: null });
  announceBeds(ctx);
}
