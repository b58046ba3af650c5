import { getPasien } from "@nadi/pasien/contract.server";
import {
  conflict,
  deliverySql,
  invalid,
  listDocuments,
  orNotFound,
  type Context,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import type { DeliveryState } from "../../kiriman/status";
import { requireKoneksi } from "../../koneksi/koneksi.server";
import { cardOf } from "../../peserta/peserta.server";
import { kelompokOutbox } from "./deliver.server";
import type { KegiatanForm } from "./schema";

export type Kegiatan = KegiatanForm &
  DeliveryState & { id: string; alasan_batal: string | null; hadir: number };

export interface Hadir {
  id: string;
  nama: string;
  no_kartu: string;
  is_sent: boolean;
}

function kegiatanQuery(ctx: Context): Knex.QueryBuilder<object, Kegiatan[]> {
  return ctx
    .db<object>("bpjs_kegiatan as g")
    .joinRaw(`left join lateral ${deliverySql(kelompokOutbox.name, "g")} o on true`)
    .where("g.cabang_id", ctx.cabang.id)
    .select(
      "g.id",
      "tanggal",
      "kelompok",
      "club_id",
      "kegiatan",
      "materi",
      "pembicara",
      "lokasi",
      "keterangan",
      "biaya",
      "alasan_batal",
    )
    .select<Kegiatan[]>(
      "o.status",
      "o.message",
      ctx.db.raw("(select count(*) from bpjs_kegiatan_peserta where kegiatan_id = g.id) as hadir"),
    );
}

export function listKegiatan(
  ctx: Context,
  query: URLSearchParams,
): ReturnType<typeof listDocuments<Kegiatan>> {
  return listDocuments<Kegiatan>(ctx, query, {
    rows: kegiatanQuery(ctx),
    search: ["materi", "pembicara", "lokasi"],
    tabs: {
      aktif: { label: "Kegiatan", where: "alasan_batal is null" },
      batal: { label: "Batal", where: "alasan_batal is not null" },
    },
  });
}

export async function getKegiatan(ctx: Context, id: string): Promise<Kegiatan & { peserta: Hadir[] }> {
  const peserta = await ctx
    .db("bpjs_kegiatan_peserta as p")
    .joinRaw("left join bpjs_kiriman held on held.subject = p.kegiatan_id and held.kunci = p.no_kartu")
    .where({ kegiatan_id: id })
    .orderBy("p.id", "desc")
    .select<Hadir[]>("p.id", "p.nama", "p.no_kartu", ctx.db.raw("held.nomor is not null as is_sent"));
  return { ...(await orNotFound(kegiatanQuery(ctx).where("g.id", id))), peserta };
}

export async function addKegiatan(ctx: Context, input: KegiatanForm): Promise<string> {
  await requireKoneksi(ctx, "pcare");
  if (input.tanggal > ctx.today()) throw invalid("tanggal", "Tanggal ini belum tiba.");
  const { id } = await orNotFound(
    ctx
      .db("bpjs_kegiatan")
      .insert({ ...input, cabang_id: ctx.cabang.id })
      .returning<{ id: string }[]>("id"),
  );
  await kelompokOutbox.mark(ctx, id);
  return id;
}

/** Locks it, and queues it for what is about to change. */
async function touch(ctx: Context, id: string): Promise<void> {
  const { alasan_batal } = await orNotFound(
    ctx
      .db("bpjs_kegiatan")
      .where({ id, cabang_id: ctx.cabang.id })
      .forNoKeyUpdate()
      .select<Pick<Kegiatan, "alasan_batal">[]>("alasan_batal"),
  );
  if (alasan_batal) throw conflict("Kegiatan ini sudah dibatalkan.");
  await kelompokOutbox.mark(ctx, id);
}

export async function cancelKegiatan(ctx: Context, id: string, alasan: string): Promise<void> {
  await touch(ctx, id);
  await ctx.db("bpjs_kegiatan").where({ id }).update({ alasan_batal: alasan });
}

export async function addHadir(ctx: Context, kegiatan_id: string, pasienId: string): Promise<void> {
  await touch(ctx, kegiatan_id);
  const pasien = await getPasien(ctx, pasienId);
  const no_kartu = await cardOf(ctx, pasien);
  if (!no_kartu) throw conflict(`${pasien.nama} belum punya nomor kartu BPJS.`);
  await ctx
    .db("bpjs_kegiatan_peserta")
    .insert({ kegiatan_id, nama: pasien.nama, no_kartu })
    .onConflict()
    .ignore();
}

export async function removeHadir(ctx: Context, kegiatan_id: string, id: string): Promise<void> {
  await touch(ctx, kegiatan_id);
  await ctx.db("bpjs_kegiatan_peserta").where({ kegiatan_id, id }).delete();
}
