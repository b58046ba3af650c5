import { isId } from "@nadi/platform/schema";
import {
  getFile,
  isOwnDomain,
  logoFileId,
  mediaResponse,
  notFound,
  type Context,
  type Gate,
} from "@nadi/platform/server";
import { getGambarFile } from "../gambar/gambar.server";
import { findPublished } from "../halaman/published.server";
import { renderBooking } from "../janji/booking-page.server";
import type { Attempt } from "../janji/fields.server";
import { renderBukti } from "../janji/bukti-page.server";
import { halamanPath, situsPath } from "../paths";
import { findSitus } from "../situs/situs.server";
import { cached, type Sheet } from "./cache.server";
import { renderArticles, renderHalaman, renderHome, renderMissing } from "./pages.server";
import { keepReferral, referralOf } from "./referral.server";
import { robotsOf, sitemapOf } from "./seo.server";
import { loadSite, type Site } from "./site.server";

interface Place {
  bagian?: string;
  slug?: string;
  /** Of the list of articles. */
  page: number;
}

const HTML = "text/html; charset=utf-8";

/** What the site's links start with, for this request. */
export function baseOf({ exchange: { res, params } }: Gate): string {
  return isOwnDomain(res) ? "" : situsPath(params.klinik ?? "");
}

/** It is never cached. */
function htmlResponse(html: string, status = 200): Response {
  return new Response(html, { status, headers: { "content-type": HTML } });
}

/** Replaces the server's own `no-store`, to which a response's header would only be added. */
function allowCaching({ exchange }: Gate, rule: string): void {
  exchange.res.set("Cache-Control", `public, ${rule}`);
}

/** Also while the site is closed, because its editors' previews show them. */
async function answerGambar(gate: Gate, name: string): Promise<Response> {
  const file = await gate.transact((ctx) => {
    const logo = logoFileId(ctx);
    if (logo && name === `logo-${logo}`) return getFile(ctx, logo);
    const [, id, extension] = /^(.*)\.(webp|jpg)$/.exec(name) ?? [];
    if (!isId(id)) throw notFound();
    return getGambarFile(ctx, id, extension === "webp" ? "kecil" : "besar");
  });
  const response = await mediaResponse(gate, file);
  response.headers.delete("cache-control");
  allowCaching(gate, "max-age=31536000, immutable");
  return response;
}

async function findHalaman(ctx: Context, { bagian = "", slug }: Place): ReturnType<typeof findPublished> {
  if (!slug) return findPublished(ctx, "halaman", bagian);
  return bagian === "artikel" ? findPublished(ctx, "artikel", slug) : undefined;
}

const pathOf = ({ bagian, slug }: Place): string => `/${[bagian, slug].filter(Boolean).join("/")}`;

/** The pages that are the same for everyone. */
async function renderSheet(ctx: Context, site: Site, place: Place): Promise<Sheet | undefined> {
  const path = pathOf(place);
  const html = (body?: string): Sheet | undefined => (body ? { body, type: HTML } : undefined);
  if (path === "/") return html(await renderHome(ctx, site));
  if (path === "/artikel") return html(renderArticles(site, place.page));
  if (path === "/sitemap.xml") return { body: sitemapOf(site), type: "application/xml; charset=utf-8" };
  if (path === "/robots.txt") return { body: robotsOf(site), type: "text/plain; charset=utf-8" };
  const halaman = await findHalaman(ctx, place);
  return html(halaman && halamanPath(halaman) === path ? renderHalaman(ctx, site, halaman) : undefined);
}

async function answerPage(ctx: Context, gate: Gate, place: Place, attempt?: Attempt): Promise<Response> {
  const { origin, query, req } = gate.exchange;
  const situs = await findSitus(ctx);
  const isBukti = place.bagian === "janji" && place.slug;
  // A booking can still be read and cancelled after the site has been closed.
  if (!situs || (!situs.terbit && !isBukti)) throw notFound("Situs ini belum dibuka.");
  const base = baseOf(gate);
  const site = (): Promise<Site> => loadSite(ctx, situs, origin, base);

  if (pathOf(place) === "/daftar" || isBukti) {
    const html = place.slug
      ? await renderBukti(ctx, await site(), place.slug, attempt)
      : await renderBooking(ctx, await site(), attempt ?? { typed: query, referral: referralOf(gate) });
    if (html) return htmlResponse(html, attempt?.failure?.status);
  }

  const address = `${origin} ${base}${pathOf(place)} ${place.page}`;
  const sheet = await cached(ctx, situs, address, async () => renderSheet(ctx, await site(), place));
  if (sheet) {
    // Browsers and proxies keep it but ask each time, so that what is published shows at once.
    allowCaching(gate, "no-cache");
    const headers = { "content-type": sheet.type, etag: sheet.etag };
    const isKnown = req.get("if-none-match") === sheet.etag;
    return new Response(isKnown ? null : sheet.body, { status: isKnown ? 304 : 200, headers });
  }
  const moved = await findHalaman(ctx, place);
  if (moved) return new Response(null, { status: 301, headers: { location: base + halamanPath(moved) } });
  if (!situs.terbit) throw notFound("Situs ini belum dibuka.");
  return htmlResponse(renderMissing(await site()), 404);
}

/** Any address of a site. `attempt` is a form that was refused. */
export async function answerVisitor(gate: Gate, attempt?: Attempt): Promise<Response> {
  const {
    params: { bagian, slug },
    query,
  } = gate.exchange;
  if (bagian === "gambar" && slug) return answerGambar(gate, slug);
  const page = bagian === "artikel" && !slug ? Number(/^[1-9]\d{0,3}$/.exec(query.get("hal") ?? "") ?? 1) : 1;
  const response = await gate.transact((ctx) => answerPage(ctx, gate, { bagian, slug, page }, attempt));
  keepReferral(gate, baseOf(gate));
  return response;
}
