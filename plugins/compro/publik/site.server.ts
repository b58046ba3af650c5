import { toWhatsappNumber } from "@nadi/platform/format";
import { logoFileId, type Cabang, type Context } from "@nadi/platform/server";
import type { Bagian } from "../beranda/schema";
import { listGambar } from "../gambar/gambar.server";
import { listPublished, type Published } from "../halaman/published.server";
import { takesBookings } from "../janji/booking.server";
import { halamanPath, situsPath } from "../paths";
import type { Situs } from "../situs/schema";
import { situsUrl } from "../situs/situs.server";

/** What every page of a site needs. */
export interface Site {
  situs: Situs;
  nama: string;
  branches: Cabang[];
  /** Starts every link: the site's path, or nothing on its own domain. */
  base: string;
  /** Starts the addresses that search engines get. */
  url: string;
  /** Below the site's root. */
  logo: string | undefined;
  whatsapp: string | undefined;
  canBook: boolean;
  published: Published[];
  /** The description of each picture, by its id. */
  alts: Map<string, string>;
  menu: { label: string; path: string }[];
  year: string;
}

/** Leaves out an entry that would lead nowhere. */
function menuOf({ navigasi, beranda }: Situs, published: Published[]): Site["menu"] {
  const isShown = ({ jenis, tampil, butir }: Bagian): boolean =>
    tampil && (butir.length > 0 || jenis === "dokter" || jenis === "kontak");
  const paths = new Map<string, string>([
    ...beranda.filter(isShown).map(({ jenis }) => [`/#${jenis}`, `/#${jenis}`] as const),
    ...published.map((halaman) => [halaman.id, halamanPath(halaman)] as const),
  ]);
  if (published.some(({ jenis }) => jenis === "artikel")) paths.set("/artikel", "/artikel");
  return navigasi.flatMap(({ label, tujuan }) => {
    const path = paths.get(tujuan);
    return path ? [{ label, path }] : [];
  });
}

export async function loadSite(
  ctx: Context,
  situs: Situs,
  origin: string,
  base = situsPath(ctx.klinik.slug),
): Promise<Site> {
  const published = await listPublished(ctx);
  const logo = logoFileId(ctx);
  return {
    situs,
    nama: ctx.klinik.nama,
    branches: ctx.branches,
    base,
    url: situsUrl(ctx, situs, origin),
    logo: logo && `/gambar/logo-${logo}`,
    whatsapp: situs.whatsapp ? `https://wa.me/${toWhatsappNumber(situs.whatsapp)}` : undefined,
    canBook: takesBookings(ctx, situs),
    published,
    alts: new Map((await listGambar(ctx)).map(({ id, keterangan }) => [id, keterangan])),
    menu: menuOf(situs, published),
    year: ctx.today().slice(0, 4),
  };
}
