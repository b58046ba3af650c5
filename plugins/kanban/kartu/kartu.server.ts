import { formatDate } from "@nadi/platform/format";
import {
  conflict,
  invalid,
  orNotFound,
  RecordModel,
  sql,
  updateVersioned,
  type Context,
} from "@nadi/platform/server";
import type * as v from "valibot";
import { changePapan, getPapan } from "../papan/access.server";
import { getKolom } from "../papan/kolom.server";
import { listAnggota, listKolom, listLabel } from "../papan/query.server";
import type { Kartu, KartuDetail, KartuInput, Move, NewKartu, Note } from "./schema";

class KartuModel extends RecordModel {
  static override tableName = "papan_kartu";

  judul!: string;
}

/** Well above what a double can still halve. */
const SMALLEST_GAP = 1e-6;

function findKartu(ctx: Context, id: string): Promise<Kartu> {
  const columns = [
    "id",
    "version",
    "papan_id",
    "kolom_id",
    "judul",
    "uraian",
    "petugas_id",
    "tenggat",
    "label_ids",
  ];
  return orNotFound(ctx.db("papan_kartu").where({ id }).select<Kartu[]>(columns), "Kartu tidak ditemukan.");
}

/** Locks its board, and gives the card as it is from then on. */
export async function changeKartu(ctx: Context, id: string): Promise<Kartu> {
  await changePapan(ctx, (await findKartu(ctx, id)).papan_id);
  return findKartu(ctx, id);
}

/** `teks` follows the name of whoever did it. */
export async function noteHistory(ctx: Context, kartuId: string, teks: string): Promise<void> {
  await ctx.db("papan_riwayat").insert({ kartu_id: kartuId, teks });
}

export async function getKartuDetail(ctx: Context, id: string): Promise<KartuDetail> {
  const kartu = await findKartu(ctx, id);
  await getPapan(ctx, kartu.papan_id);
  const notes = (table: string, order: string): PromiseLike<Note[]> =>
    ctx
      .db(`${table} as n`)
      .leftJoin("users as u", "u.id", "n.created_by")
      .where({ kartu_id: id })
      .orderBy(order, "desc")
      .select<Note[]>("n.id", "teks", "n.created_at", "n.created_by", "u.nama as oleh");
  return {
    ...kartu,
    butir: await ctx
      .db("papan_butir")
      .where({ kartu_id: id })
      .orderBy("id")
      .select<KartuDetail["butir"]>("id", "teks", "selesai"),
    lampiran: await ctx
      .db("papan_lampiran")
      .where({ kartu_id: id })
      .orderBy("id")
      .select<KartuDetail["lampiran"]>("id", "nama", "file_id"),
    komentar: await notes("papan_komentar", "n.id"),
    riwayat: await notes("papan_riwayat", "urutan"),
  };
}

/** Halfway between its neighbours, so that a move writes one row. Last, if the card to go before has left. */
async function rankFor(
  ctx: Context,
  { kartu_id, kolom_id, sebelum_id }: Omit<Move, "kartu_id"> & { kartu_id?: string },
): Promise<number> {
  const cards = await ctx
    .db("papan_kartu")
    .where({ kolom_id })
    .orderBy("urutan")
    .select<{ id: string; urutan: number }[]>("id", "urutan");
  const others = cards.filter(({ id }) => id !== kartu_id);
  const index = others.findIndex(({ id }) => id === sebelum_id);
  const next = others[index]?.urutan;
  if (next === undefined) return (cards.at(-1)?.urutan ?? 0) + 1;
  const previous = others[index - 1]?.urutan ?? next - 2;
  if (next - previous > SMALLEST_GAP) return (previous + next) / 2;
  await sql(
    ctx.db,
    "update papan_kartu k set urutan = place from unnest(?::uuid[]) with ordinality as o(id, place) where k.id = o.id",
    [others.map(({ id }) => id)],
  );
  return index + 0.5;
}

export async function addKartu(
  ctx: Context,
  papanId: string,
  { kolom_id, judul }: v.InferOutput<typeof NewKartu>,
): Promise<Kartu> {
  await changePapan(ctx, papanId);
  const kolom = await getKolom(ctx, papanId, kolom_id);
  const urutan = await rankFor(ctx, { kolom_id, sebelum_id: null });
  const { id } = await orNotFound<{ id: string }>(
    ctx.db("papan_kartu").insert({ papan_id: papanId, kolom_id, judul, urutan }, ["id"]),
  );
  await noteHistory(ctx, id, `membuat kartu di ${kolom.nama}`);
  return findKartu(ctx, id);
}

export async function moveKartu(ctx: Context, move: Move): Promise<Kartu> {
  const { id, papan_id, kolom_id } = await changeKartu(ctx, move.kartu_id);
  if (!kolom_id) throw conflict("Kartu ini baru saja diarsipkan.");
  const [from, to] = [await getKolom(ctx, papan_id, kolom_id), await getKolom(ctx, papan_id, move.kolom_id)];
  await ctx
    .db("papan_kartu")
    .where({ id })
    .update({ kolom_id: to.id, urutan: await rankFor(ctx, move) });
  if (from.id !== to.id) await noteHistory(ctx, id, `memindahkan dari ${from.nama} ke ${to.nama}`);
  return findKartu(ctx, id);
}

export async function updateKartu(
  ctx: Context,
  id: string,
  { version, ...input }: KartuInput,
): Promise<Kartu> {
  const before = await changeKartu(ctx, id);
  const petugas = (await listAnggota(ctx, before.papan_id)).find(
    ({ user_id }) => user_id === input.petugas_id,
  );
  if (input.petugas_id && !petugas) throw invalid("petugas_id", "Petugas harus anggota papan ini.");
  const labels = (await listLabel(ctx, before.papan_id)).filter((label) =>
    input.label_ids.includes(label.id),
  );
  const patch = { ...input, label_ids: labels.map((label) => label.id) };
  await updateVersioned(ctx, KartuModel, { id, version, patch });

  const told = {
    judul: `mengubah judul dari “${before.judul}”`,
    uraian: "mengubah uraian",
    petugas_id: petugas ? `menugaskan ${petugas.nama}` : "melepas petugas",
    tenggat: patch.tenggat ? `menetapkan tenggat ${formatDate(patch.tenggat)}` : "menghapus tenggat",
    label_ids:
      labels.length > 0 ? `memberi label ${labels.map(({ nama }) => nama).join(", ")}` : "melepas label",
  };
  for (const field of Object.keys(told) as (keyof typeof told)[])
    if (JSON.stringify(before[field]) !== JSON.stringify(patch[field]))
      await noteHistory(ctx, id, told[field]);
  return findKartu(ctx, id);
}

/** A card that comes back goes to the end of the first column. */
export async function archiveKartu(ctx: Context, id: string, isArchived: boolean): Promise<void> {
  const { papan_id, kolom_id } = await changeKartu(ctx, id);
  if (isArchived === (kolom_id === null)) return;
  const [first] = isArchived ? [] : await listKolom(ctx, papan_id);
  const urutan = first && (await rankFor(ctx, { kolom_id: first.id, sebelum_id: null }));
  await ctx
    .db("papan_kartu")
    .where({ id })
    .update({ kolom_id: first?.id ?? null, urutan });
  await noteHistory(ctx, id, first ? `memulihkan kartu ke ${first.nama}` : "mengarsipkan kartu");
}

export async function listArchived(ctx: Context, papanId: string): Promise<Pick<Kartu, "id" | "judul">[]> {
  await getPapan(ctx, papanId);
  return ctx
    .db("papan_kartu")
    .where({ papan_id: papanId, kolom_id: null })
    .orderBy("id", "desc")
    .select<Pick<Kartu, "id" | "judul">[]>("id", "judul");
}
