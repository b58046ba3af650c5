import {
  conflict,
  insertOne,
  invalid,
  notFound,
  RecordModel,
  updateVersioned,
  type Context,
} from "@nadi/platform/server";
import { getSender, listActiveAkun } from "../akun/akun.server";
import { templatKey, type Akun } from "../akun/schema";
import { lockKampanye } from "../kirim/dispatch.server";
import { kriteriaOf, listSegmen } from "../kontak/segmen.server";
import type { Segmen } from "../kontak/schema";
import type { Content, Kampanye, KampanyeInput } from "./schema";
import { findUnknownVariable } from "./variables";

class KampanyeModel extends RecordModel {
  static override tableName = "kampanye";

  nama!: string;
}

export interface EditorChoices {
  accounts: Pick<Akun, "id" | "nama" | "jenis" | "templat">[];
  segments: Segmen[];
}

export async function loadEditorChoices(ctx: Context): Promise<EditorChoices> {
  return { accounts: await listActiveAkun(ctx), segments: await listSegmen(ctx) };
}

function contentOf(input: KampanyeInput, akun: Akun): Content {
  if (akun.jenis !== "whatsapp") {
    if (akun.jenis === "email" && !input.subjek) throw invalid("subjek", "Wajib diisi");
    if (!input.isi) throw invalid("isi", "Wajib diisi");
    return {
      subjek: akun.jenis === "email" ? input.subjek : null,
      isi: input.isi,
      templat: null,
      parameter: [],
    };
  }
  const templat = akun.templat.find((each) => templatKey(each) === input.templat);
  if (!templat) throw invalid("templat", "Pilih templat yang sudah disetujui WhatsApp.");
  if (input.parameter.length !== templat.variabel.length)
    throw invalid("templat", `Templat ini memerlukan ${templat.variabel.length} isian.`);
  return { subjek: null, isi: templat.isi, templat, parameter: input.parameter.map(({ isi }) => isi) };
}

function checkVariables({ subjek, isi, templat, parameter }: Content, jenis: Kampanye["jenis"]): void {
  const typed = templat
    ? Object.fromEntries(parameter.map((text, index) => [`parameter[${index}].isi`, text]))
    : { subjek: subjek ?? "", isi };
  for (const [field, text] of Object.entries(typed)) {
    const unknown = findUnknownVariable(text, jenis);
    if (unknown) throw invalid(field, `${unknown} tidak dikenal untuk jenis pesan ini.`);
  }
  if (jenis === "survei" && !Object.values(typed).join().includes("{tautan_survei}"))
    throw invalid(templat ? "templat" : "isi", "Sertakan {tautan_survei} dalam pesannya.");
}

async function toColumns(
  ctx: Context,
  input: KampanyeInput,
): Promise<{ nama: string } & Record<string, unknown>> {
  const { nama, jenis, akun_id, jam_mulai, jam_selesai } = input;
  const content = contentOf(input, await getSender(ctx, akun_id));
  checkVariables(content, jenis);
  if (jam_selesai <= jam_mulai) throw invalid("jam_selesai", "Harus sesudah jam mulai.");
  const { segmen_id = null, tanggal = null, jam = null } = jenis === "promosi" ? input : {};
  await kriteriaOf(ctx, segmen_id);
  if (jam && !tanggal) throw invalid("tanggal", "Isi tanggalnya, atau kosongkan jamnya.");
  return {
    ...{ nama, jenis, akun_id, jam_mulai, jam_selesai, segmen_id, tanggal, jam },
    ...content,
    templat: content.templat && JSON.stringify(content.templat),
    parameter: JSON.stringify(content.parameter),
    hari: input.hari ?? 1,
    tanpa_persetujuan: input.tanpa_persetujuan && (jenis === "janji" || jenis === "kontrol"),
  };
}

export async function createKampanye(ctx: Context, input: KampanyeInput): Promise<string> {
  const row = { ...(await toColumns(ctx, input)), cabang_id: ctx.cabang.id };
  return insertOne(ctx.db, "kampanye", row);
}

/** Once it has recipients, its words and hours can still change, but not who gets it or from where. */
export async function updateKampanye(
  ctx: Context,
  edit: { id: string; version: number },
  input: KampanyeInput,
): Promise<void> {
  const { status, dimulai, jenis, akun_id, segmen_id } = await lockKampanye(ctx, edit.id);
  if (status !== "draft" && status !== "paused")
    throw conflict("Jeda kampanye ini dahulu untuk mengubahnya.");
  const patch = await toColumns(ctx, dimulai ? { ...input, jenis, akun_id, segmen_id } : input);
  await updateVersioned(ctx, KampanyeModel, { ...edit, patch });
}

export async function deleteDraft(ctx: Context, id: string): Promise<void> {
  if ((await ctx.db("kampanye").where({ id, cabang_id: ctx.cabang.id, status: "draft" }).delete()) === 0)
    throw notFound("Draf tidak ditemukan.");
}
