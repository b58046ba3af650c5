import {
  conflict,
  explainConstraint,
  invalid,
  listUsers,
  orNotFound,
  RecordModel,
  requireUser,
  updateVersioned,
  type Context,
} from "@nadi/platform/server";
import type * as v from "valibot";
import { papanChanged } from "../contract";
import { changePapan, getPapan } from "./access.server";
import { listAnggota } from "./query.server";
import type { AnggotaForm, LabelForm, Papan, PapanForm, Peran } from "./schema";

class PapanModel extends RecordModel {
  static override tableName = "papan";

  nama!: string;
  keterangan!: string | null;
}

type PapanInput = v.InferOutput<typeof PapanForm>;

const FIRST_COLUMNS = ["Akan dikerjakan", "Dikerjakan", "Selesai"];

async function putAnggota(ctx: Context, papan_id: string, user_id: string, peran: Peran): Promise<void> {
  await ctx
    .db("papan_anggota")
    .insert({ papan_id, user_id, peran })
    .onConflict(["klinik_id", "papan_id", "user_id"])
    .merge(["peran"]);
}

export async function createPapan(ctx: Context, input: PapanInput): Promise<Papan> {
  const { id } = await PapanModel.query(ctx.db).insertAndFetch(input);
  await putAnggota(ctx, id, requireUser(ctx).id, "pemilik");
  await ctx
    .db("papan_kolom")
    .insert(
      FIRST_COLUMNS.map((nama, urutan) => ({ papan_id: id, nama, urutan, selesai: nama === "Selesai" })),
    );
  return getPapan(ctx, id);
}

export async function updatePapan(
  ctx: Context,
  id: string,
  { version, ...patch }: PapanInput & { version: number },
): Promise<void> {
  await changePapan(ctx, id, "pemilik");
  await updateVersioned(ctx, PapanModel, { id, version, patch });
}

export async function archivePapan(ctx: Context, id: string, arsip: boolean): Promise<void> {
  await changePapan(ctx, id, "pemilik");
  await ctx.db("papan").where({ id }).update({ arsip });
}

/** For a board whose owners have left. The manager then shows among its members. */
export async function takeOverPapan(ctx: Context, id: string): Promise<Papan> {
  ctx.require("kanban.kelola");
  await orNotFound(ctx.db("papan").where({ id }).select("id").forNoKeyUpdate());
  await putAnggota(ctx, id, requireUser(ctx).id, "pemilik");
  ctx.publish(papanChanged(id));
  return getPapan(ctx, id);
}

async function refuseOwnerless(ctx: Context, id: string): Promise<void> {
  if (!(await listAnggota(ctx, id)).some(({ peran }) => peran === "pemilik"))
    throw conflict("Papan harus punya pemilik. Jadikan orang lain pemilik dulu.");
}

export async function setAnggota(
  ctx: Context,
  id: string,
  { user_id, peran }: v.InferOutput<typeof AnggotaForm>,
): Promise<void> {
  await changePapan(ctx, id, "pemilik");
  if (!(await listUsers(ctx)).some((user) => user.id === user_id))
    throw invalid("user_id", "Pilih pengguna yang aktif.");
  await putAnggota(ctx, id, user_id, peran);
  await refuseOwnerless(ctx, id);
}

/** Their cards are left without an assignee. */
export async function removeAnggota(ctx: Context, id: string, userId: string): Promise<void> {
  await changePapan(ctx, id, "pemilik");
  await ctx.db("papan_anggota").where({ papan_id: id, user_id: userId }).delete();
  await refuseOwnerless(ctx, id);
  const freed = await ctx
    .db("papan_kartu")
    .where({ papan_id: id, petugas_id: userId })
    .update({ petugas_id: null })
    .returning<{ id: string }[]>("id");
  for (const kartu of freed)
    await ctx.db("papan_riwayat").insert({ kartu_id: kartu.id, teks: "mengeluarkan petugasnya dari papan" });
}

export const labelConstraint = explainConstraint("papan_label_nama", "Label ini sudah ada.", "nama");

export async function addLabel(
  ctx: Context,
  id: string,
  label: v.InferOutput<typeof LabelForm>,
): Promise<void> {
  await changePapan(ctx, id);
  await ctx.db("papan_label").insert({ ...label, papan_id: id });
}

export async function removeLabel(ctx: Context, id: string, labelId: string): Promise<void> {
  await changePapan(ctx, id);
  await ctx.db("papan_label").where({ papan_id: id, id: labelId }).delete();
  await ctx
    .db("papan_kartu")
    .where({ papan_id: id })
    .whereRaw("? = any(label_ids)", [labelId])
    .update({ label_ids: ctx.db.raw("array_remove(label_ids, ?)", [labelId]) });
}
