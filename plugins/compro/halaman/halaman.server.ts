import { instantInZone } from "@nadi/platform/format";
import {
  conflict,
  explainConstraint,
  invalid,
  listDocuments,
  orNotFound,
  RecordModel,
  updateVersioned,
  type Context,
} from "@nadi/platform/server";
import type * as v from "valibot";
import { assertGambar } from "../gambar/gambar.server";
import { RESERVED_SLUGS, situsPath } from "../paths";
import { cleanRichText, gambarIdsIn, isBlank } from "./rich-text.server";
import {
  statusOf,
  toSlug,
  type Halaman,
  type HalamanForm,
  type HalamanStatus,
  type JenisHalaman,
  type Naskah,
} from "./schema";

class HalamanModel extends RecordModel {
  static override tableName = "situs_halaman";
  static override jsonAttributes = ["draf"];
}

type Edit = v.InferOutput<typeof HalamanForm> & { id: string };

export interface HalamanRow extends Pick<
  Halaman,
  "id" | "jenis" | "judul" | "slug" | "terbit_pada" | "diubah_pada"
> {
  status: HalamanStatus;
  ada_draf: boolean;
}

const SLUG_TAKEN = "Alamat ini sudah dipakai. Pilih alamat lain.";

export const slugConstraint = explainConstraint("situs_halaman_slug", SLUG_TAKEN, "slug");

export function getHalaman(ctx: Context, id: string): Promise<Halaman> {
  return orNotFound(ctx.db("situs_halaman").where({ id }).select<Halaman[]>());
}

function lockHalaman(ctx: Context, id: string): Promise<Halaman> {
  return orNotFound(ctx.db("situs_halaman").where({ id }).forNoKeyUpdate().select<Halaman[]>());
}

export function listHalaman(
  ctx: Context,
  jenis: JenisHalaman,
  address: URLSearchParams,
): ReturnType<typeof listDocuments<HalamanRow>> {
  const state = `draf is not null as ada_draf,
    case when terbit_pada is null then 'draf' when terbit_pada > app_now() then 'terjadwal' else 'terbit' end as status`;
  return listDocuments<HalamanRow>(ctx, address, {
    rows: ctx
      .db("situs_halaman")
      .where({ jenis })
      .select("id", "jenis", "judul", "slug", "terbit_pada", "diubah_pada", ctx.db.raw(state)),
    search: ["judul"],
    tabs: {
      semua: { label: "Semua" },
      terbit: { label: "Terbit", where: "status = 'terbit'" },
      terjadwal: { label: "Terjadwal", where: "status = 'terjadwal'", order: "terbit_pada" },
      draf: { label: "Draf", where: "status = 'draf'" },
    },
  });
}

async function isTaken(ctx: Context, jenis: JenisHalaman, slug: string, ownId?: string): Promise<boolean> {
  if (jenis === "halaman" && RESERVED_SLUGS.includes(slug)) return true;
  const [holder] = await ctx.db("situs_halaman").where({ jenis, slug }).pluck<string[]>("id");
  return holder !== undefined && holder !== ownId;
}

/** An empty draft, at an address made from its title. */
export async function createHalaman(
  ctx: Context,
  { jenis, judul }: Pick<Halaman, "jenis" | "judul">,
): Promise<Halaman> {
  const stem = toSlug(judul) || "tulisan";
  let slug = stem;
  for (let count = 2; await isTaken(ctx, jenis, slug); count++) slug = `${stem.slice(0, 75)}-${count}`;
  return orNotFound(
    ctx.db("situs_halaman").insert({ jenis, judul, slug, isi: "" }).returning<Halaman[]>("*"),
  );
}

async function toNaskah(ctx: Context, { id, jenis }: Halaman, edit: Edit): Promise<Naskah> {
  const { judul, ringkasan, seo_judul, sampul_id } = edit;
  const slug = toSlug(edit.slug ?? judul);
  if (!slug) throw invalid("slug", "Alamat harus berisi huruf atau angka.");
  if (await isTaken(ctx, jenis, slug, id)) throw invalid("slug", SLUG_TAKEN);
  const isi = cleanRichText(edit.isi ?? "", situsPath(ctx.klinik.slug));
  await assertGambar(ctx, [sampul_id, ...gambarIdsIn(isi)]);
  return { judul, slug, ringkasan, seo_judul, sampul_id, isi };
}

/** Visitors go on seeing a published page as it was. A scheduled one keeps its time. */
export async function saveDraf(ctx: Context, edit: Edit): Promise<void> {
  const halaman = await lockHalaman(ctx, edit.id);
  // What is saved here goes out at its time.
  if (statusOf(halaman, ctx.now()) === "terjadwal") ctx.require("compro.publish");
  const naskah = await toNaskah(ctx, halaman, edit);
  const patch: Partial<Halaman> =
    statusOf(halaman, ctx.now()) === "terbit" ? { draf: naskah } : { ...naskah, diubah_pada: ctx.now() };
  await updateVersioned(ctx, HalamanModel, { id: edit.id, version: edit.version, patch });
}

function publishingTime(ctx: Context, { tanggal, jam }: Edit): Date {
  if (!tanggal && jam) throw invalid("tanggal", "Isi tanggalnya, atau kosongkan jam untuk terbit sekarang.");
  if (!tanggal) return ctx.now();
  const moment = instantInZone(tanggal, jam ?? "08:00", ctx.cabang.zona);
  if (moment <= ctx.now())
    throw invalid("tanggal", "Waktu ini sudah lewat. Kosongkan tanggal dan jam untuk terbit sekarang.");
  return moment;
}

/** A published page keeps its date, and its old address leads to the new one. */
export async function publishHalaman(ctx: Context, edit: Edit): Promise<HalamanStatus> {
  const halaman = await lockHalaman(ctx, edit.id);
  const { id, jenis, slug } = halaman;
  const naskah = await toNaskah(ctx, halaman, edit);
  if (isBlank(naskah.isi)) throw invalid("isi", "Tulis isinya dahulu.");
  const isLive = statusOf(halaman, ctx.now()) === "terbit";
  const terbit_pada = isLive ? halaman.terbit_pada : publishingTime(ctx, edit);
  const patch: Partial<Halaman> = { ...naskah, terbit_pada, draf: null, diubah_pada: ctx.now() };
  await updateVersioned(ctx, HalamanModel, { id, version: edit.version, patch });
  if (isLive && naskah.slug !== slug) await keepAddress(ctx, { id, jenis, slug });
  return statusOf({ terbit_pada }, ctx.now());
}

/** It names the page and not its next address, so that no chain of redirects can form. */
async function keepAddress(
  ctx: Context,
  { id, jenis, slug }: Pick<Halaman, "id" | "jenis" | "slug">,
): Promise<void> {
  await ctx
    .db("situs_alih")
    .insert({ jenis, slug, halaman_id: id })
    .onConflict(["klinik_id", "jenis", "slug"])
    .merge(["halaman_id"]);
}

/** Back to a draft, with the newest edits. */
export async function withdrawHalaman(ctx: Context, id: string): Promise<void> {
  const halaman = await lockHalaman(ctx, id);
  // Its address may change while it is a draft.
  if (statusOf(halaman, ctx.now()) === "terbit") await keepAddress(ctx, halaman);
  await ctx
    .db("situs_halaman")
    .where({ id })
    .update({ ...halaman.draf, draf: null, terbit_pada: null });
}

export async function removeHalaman(ctx: Context, id: string): Promise<JenisHalaman> {
  const { jenis, terbit_pada } = await lockHalaman(ctx, id);
  if (terbit_pada) throw conflict("Jadikan draf dahulu, baru hapus.");
  await ctx.db("situs_alih").where({ halaman_id: id }).delete();
  await ctx.db("situs_halaman").where({ id }).delete();
  return jenis;
}
