import { listPoli } from "@nadi/master/contract.server";
import { isId } from "@nadi/platform/schema";
import { orNotFound, RecordModel, updateVersioned, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { starterBeranda } from "../beranda/starter";
import { situsPath } from "../paths";
import type { SettingForm, Situs } from "./schema";

class SitusModel extends RecordModel {
  static override tableName = "situs";
  static override jsonAttributes = ["beranda", "draf", "navigasi"];
}

const STARTER_MENU: Situs["navigasi"] = [
  { label: "Layanan", tujuan: "/#layanan" },
  { label: "Dokter", tujuan: "/#dokter" },
  { label: "Artikel", tujuan: "/artikel" },
  { label: "Kontak", tujuan: "/#kontak" },
];

export function findSitus(ctx: Context): Promise<Situs | undefined> {
  return ctx.db("situs").first<Situs | undefined>();
}

/** A clinic gets its site, still closed, when it first asks for it. */
export async function getSitus(ctx: Context): Promise<Situs> {
  const situs = await findSitus(ctx);
  if (situs) return situs;
  const poli = ctx.hasPlugin("master") ? await listPoli(ctx) : [];
  const beranda = starterBeranda(
    ctx.klinik.nama,
    poli.map(({ nama }) => nama),
  );
  await ctx
    .db("situs")
    .insert({ beranda: JSON.stringify(beranda), navigasi: JSON.stringify(STARTER_MENU) })
    .onConflict("klinik_id")
    .ignore();
  return getSitus(ctx);
}

export async function updateSitus(ctx: Context, version: number, patch: Partial<Situs>): Promise<void> {
  await updateVersioned(ctx, SitusModel, { id: (await getSitus(ctx)).id, version, patch });
}

export async function saveSetting(
  ctx: Context,
  { version, ...setting }: v.InferOutput<typeof SettingForm>,
): Promise<void> {
  for (const { tujuan } of setting.navigasi) {
    if (isId(tujuan))
      await orNotFound(
        ctx.db("situs_halaman").where({ id: tujuan }).select("id"),
        "Halaman tidak ditemukan.",
      );
  }
  await updateSitus(ctx, version, setting);
}

export async function closeSitus(ctx: Context): Promise<void> {
  await ctx.db("situs").update({ terbit: false });
}

/** The site's one public address, without a closing slash. */
export function situsUrl(ctx: Context, { domain, domain_sah }: Situs, origin: string): string {
  return domain_sah ? `https://${domain}` : origin + situsPath(ctx.klinik.slug);
}
