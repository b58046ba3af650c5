import { CalendarCheck, Menu, MessageCircle, Plus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { gambarPath, halamanPath } from "../paths";
import { href } from "./parts.server";
import type { Site } from "./site.server";
import { stylesOf } from "./tema/styles.server";

export interface PageMeta {
  title: string;
  /** Its canonical path. A page without one is kept out of search engines. */
  path?: string;
  description?: string | null;
  gambarId?: string | null;
  isArticle?: boolean;
  structuredData?: object;
  /** Leaves out the buttons that would lead away from a booking. */
  isBooking?: boolean;
}

function Head({ site, meta }: { site: Site; meta: PageMeta }): ReactElement {
  const { situs, url } = site;
  const description = meta.description ?? situs.seo_deskripsi;
  const picture = meta.gambarId ?? situs.seo_gambar_id;
  const canonical = meta.path === undefined ? undefined : url + meta.path;
  // Without a "<", no text can close the script.
  const structured = JSON.stringify({ "@context": "https://schema.org", ...meta.structuredData }).replaceAll(
    "<",
    "\\u003c",
  );
  const mark = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="${situs.warna}"/><path d="M16 8v16M8 16h16" stroke="#fff" stroke-width="5"/></svg>`;
  return (
    <head>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{meta.title}</title>
      {description && <meta name="description" content={description} />}
      {(!canonical || !situs.diindeks) && <meta name="robots" content="noindex" />}
      {canonical && <link rel="canonical" href={canonical} />}
      {canonical && <meta property="og:url" content={canonical} />}
      <meta property="og:type" content={meta.isArticle ? "article" : "website"} />
      <meta property="og:title" content={meta.title} />
      <meta property="og:site_name" content={site.nama} />
      <meta property="og:locale" content="id_ID" />
      {description && <meta property="og:description" content={description} />}
      {picture && <meta property="og:image" content={url + gambarPath(picture, "besar")} />}
      <meta name="twitter:card" content={picture ? "summary_large_image" : "summary"} />
      <meta name="theme-color" content={situs.warna} />
      <link
        rel="icon"
        href={site.logo ? href(site, site.logo) : `data:image/svg+xml,${encodeURIComponent(mark)}`}
      />
      <style dangerouslySetInnerHTML={{ __html: stylesOf(situs) }} />
      {meta.structuredData && (
        <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: structured }} />
      )}
    </head>
  );
}

function Brand({ site }: { site: Site }): ReactElement {
  return (
    <a className="brand" href={href(site, "/")}>
      {site.logo ? (
        <img src={href(site, site.logo)} alt="" />
      ) : (
        <span className="mark">
          <Plus strokeWidth={4} />
        </span>
      )}
      <span>{site.nama}</span>
    </a>
  );
}

export function BookButton({ site }: { site: Site }): ReactNode {
  return (
    site.canBook && (
      <a className="button" href={href(site, "/daftar")}>
        <CalendarCheck /> Buat janji temu
      </a>
    )
  );
}

function Links({ site, links }: { site: Site; links: Site["menu"] }): ReactNode {
  return links.map(({ label, path }) => (
    <a key={path + label} href={href(site, path)}>
      {label}
    </a>
  ));
}

function Header({ site, meta }: { site: Site; meta: PageMeta }): ReactElement {
  return (
    <header className="top">
      <div className="wrap">
        <Brand site={site} />
        <nav aria-label="Menu situs">
          <div className="links">
            <Links site={site} links={site.menu} />
            {!meta.isBooking && <BookButton site={site} />}
          </div>
          {site.menu.length > 0 && (
            <details>
              <summary aria-label="Menu">
                <Menu />
              </summary>
              <div>
                <Links site={site} links={site.menu} />
              </div>
            </details>
          )}
        </nav>
      </div>
    </header>
  );
}

function Footer({ site }: { site: Site }): ReactElement {
  const { email, instagram, jam_buka, whatsapp } = site.situs;
  const pages = site.published
    .filter(({ jenis }) => jenis === "halaman")
    .map((halaman) => ({ label: halaman.judul, path: halamanPath(halaman) }))
    .filter(({ path }) => !site.menu.some((entry) => entry.path === path));
  return (
    <footer className="foot">
      <div className="wrap">
        <div>
          <Brand site={site} />
          {jam_buka && <p className="lines">{jam_buka}</p>}
        </div>
        <div>
          <h2>Jelajahi</h2>
          <Links site={site} links={[{ label: "Beranda", path: "/" }, ...site.menu, ...pages]} />
        </div>
        <div>
          <h2>Hubungi kami</h2>
          {site.branches.map(({ id, alamat }) => alamat && <p key={id}>{alamat}</p>)}
          {whatsapp && <a href={site.whatsapp}>WhatsApp {whatsapp}</a>}
          {email && <a href={`mailto:${email}`}>{email}</a>}
          {instagram && <a href={`https://www.instagram.com/${instagram}`}>Instagram @{instagram}</a>}
        </div>
        <small>
          © {site.year} {site.nama}. Dalam keadaan gawat darurat, hubungi 119 atau datangi UGD terdekat.
        </small>
      </div>
    </footer>
  );
}

/** A whole document, with no script. React escapes every text in it. */
export function renderPage(site: Site, meta: PageMeta, content: ReactNode): string {
  const hasChat =
    site.whatsapp && site.situs.beranda.some(({ jenis, tampil }) => jenis === "whatsapp" && tampil);
  const page = (
    <html lang="id">
      <Head site={site} meta={meta} />
      <body>
        <a className="skip" href="#isi">
          Langsung ke isi
        </a>
        <Header site={site} meta={meta} />
        <main id="isi">{content}</main>
        <Footer site={site} />
        {!meta.isBooking && (
          <aside className="dock" aria-label="Pintasan">
            <BookButton site={site} />
            {hasChat && (
              <a className="chat" href={site.whatsapp} aria-label="Kirim pesan WhatsApp">
                <MessageCircle />
              </a>
            )}
          </aside>
        )}
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
