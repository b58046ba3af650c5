import {
  defineFileGuard,
  discardFile,
  forbidden,
  getFile,
  orNotFound,
  saveUpload,
  type Context,
  type Gate,
} from "@nadi/platform/server";
import type * as v from "valibot";
import { getPapan } from "../papan/access.server";
import { changeKartu, noteHistory } from "./kartu.server";
import type { LampiranForm, NoteForm } from "./schema";

type NoteInput = v.InferOutput<typeof NoteForm>;

/** A row that hangs from a card, once the user may change that card. */
async function changePart<Part>(
  ctx: Context,
  table: string,
  id: string,
): Promise<Part & { kartu_id: string }> {
  const find = (): Promise<Part & { kartu_id: string }> =>
    orNotFound<Part & { kartu_id: string }>(
      ctx.db(table).where({ id }).select("*"),
      "Ini baru saja dihapus.",
    );
  await changeKartu(ctx, (await find()).kartu_id);
  return find();
}

export async function addButir(ctx: Context, input: NoteInput): Promise<void> {
  await changeKartu(ctx, input.kartu_id);
  await ctx.db("papan_butir").insert(input);
}

export async function tickButir(ctx: Context, id: string, selesai: boolean): Promise<void> {
  const butir = await changePart<{ teks: string; selesai: boolean }>(ctx, "papan_butir", id);
  if (butir.selesai === selesai) return;
  await ctx.db("papan_butir").where({ id }).update({ selesai });
  await noteHistory(ctx, butir.kartu_id, `${selesai ? "menyelesaikan" : "membuka lagi"} “${butir.teks}”`);
}

export async function removeButir(ctx: Context, id: string): Promise<void> {
  const { kartu_id, teks } = await changePart<{ teks: string }>(ctx, "papan_butir", id);
  await ctx.db("papan_butir").where({ id }).delete();
  await noteHistory(ctx, kartu_id, `menghapus butir “${teks}”`);
}

export async function addKomentar(ctx: Context, input: NoteInput): Promise<void> {
  await changeKartu(ctx, input.kartu_id);
  await ctx.db("papan_komentar").insert(input);
}

export async function removeKomentar(ctx: Context, id: string): Promise<void> {
  const { kartu_id, created_by } = await changePart<{ created_by: string | null }>(ctx, "papan_komentar", id);
  if (created_by !== ctx.user?.id) throw forbidden("Komentar hanya dapat dihapus penulisnya.");
  await ctx.db("papan_komentar").where({ id }).delete();
  await noteHistory(ctx, kartu_id, "menghapus komentarnya");
}

export function addLampiran(
  gate: Gate,
  { kartu_id, berkas }: v.InferOutput<typeof LampiranForm>,
): Promise<{ data: { file_id: string; nama: string } }> {
  return saveUpload(gate, berkas, {
    field: "berkas",
    readers: { permission: "kanban.read" },
    async save(ctx, file_id) {
      await changeKartu(ctx, kartu_id);
      const { nama } = await getFile(ctx, file_id);
      await ctx.db("papan_lampiran").insert({ kartu_id, file_id, nama });
      await noteHistory(ctx, kartu_id, `melampirkan ${nama}`);
      return { data: { file_id, nama } };
    },
  });
}

export async function removeLampiran(ctx: Context, id: string): Promise<void> {
  const { kartu_id, file_id, nama } = await changePart<{ file_id: string; nama: string }>(
    ctx,
    "papan_lampiran",
    id,
  );
  await ctx.db("papan_lampiran").where({ id }).delete();
  await discardFile(ctx, file_id);
  await noteHistory(ctx, kartu_id, `menghapus lampiran ${nama}`);
}

/** An attachment's address gives no more access than its board's. */
export const lampiranGuard = defineFileGuard(async (ctx, fileId) => {
  const [papanId] = await ctx
    .db("papan_lampiran as l")
    .join("papan_kartu as k", "k.id", "l.kartu_id")
    .where({ file_id: fileId })
    .pluck<string[]>("papan_id");
  if (papanId) await getPapan(ctx, papanId);
});
