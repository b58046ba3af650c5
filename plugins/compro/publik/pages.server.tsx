import type { Context } from "@nadi/platform/server";
import { cleanRichText } from "../halaman/rich-text.server";
import type { Shown } from "../halaman/schema";
import { listTempat } from "../janji/praktik.server";
import { halamanPath, situsPath } from "../paths";
import { renderPage } from "./frame.server";
import { ArticleCards, href, PageHead, Picture, PublishedOn } from "./parts.server";
import { SECTIONS } from "./sections.server";
import { articleData, clinicData } from "./seo.server";
import type { Site } from "./site.server";

const ARTICLES_PER_PAGE = 12;

export const titleOf = (site: Site, title: string): string => `${title} | ${site.nama}`;

export async function renderHome(ctx: Context, site: Site): Promise<string> {
  const { beranda, seo_judul, seo_deskripsi, seo_gambar_id } = site.situs;
  const shown = beranda.filter(({ tampil }) => tampil);
  const hero = shown.find(({ jenis }) => jenis === "hero");
  const tempat = await listTempat(ctx);
  const gambarId = seo_gambar_id ?? hero?.gambar_id ?? null;
  const meta = {
    title: seo_judul ?? site.nama,
    path: "",
    description: seo_deskripsi ?? hero?.teks,
    gambarId,
    structuredData: clinicData(site, gambarId),
  };
  return renderPage(
    site,
    meta,
    <>
      {!hero && <PageHead title={site.nama} />}
      {shown.map((bagian) => {
        const Section = SECTIONS[bagian.jenis];
        return <Section key={bagian.jenis} site={site} bagian={bagian} tempat={tempat} />;
      })}
    </>,
  );
}

export function renderArticles(site: Site, page: number): string | undefined {
  const all = site.published.filter(({ jenis }) => jenis === "artikel");
  const articles = all.slice((page - 1) * ARTICLES_PER_PAGE, page * ARTICLES_PER_PAGE);
  if (articles.length === 0 && page > 1) return undefined;
  const pathOf = (number: number): string => (number > 1 ? `/artikel?hal=${number}` : "/artikel");
  const lead = site.situs.beranda.find(({ jenis }) => jenis === "artikel")?.teks;
  return renderPage(
    site,
    { title: titleOf(site, "Artikel"), path: pathOf(page), description: lead },
    <>
      <PageHead title="Artikel" lead={all.length > 0 ? lead : "Belum ada artikel."} />
      <div className="wrap page">
        <ArticleCards site={site} articles={articles} level="h2" />
        <div className="actions">
          {page > 1 && (
            <a className="button quiet" href={href(site, pathOf(page - 1))}>
              Lebih baru
            </a>
          )}
          {all.length > page * ARTICLES_PER_PAGE && (
            <a className="button quiet" href={href(site, pathOf(page + 1))}>
              Lebih lama
            </a>
          )}
        </div>
      </div>
    </>,
  );
}

export function renderHalaman(ctx: Context, site: Site, halaman: Shown): string {
  const { id, jenis, judul, ringkasan, sampul_id, terbit_pada } = halaman;
  const isArticle = jenis === "artikel";
  const others = site.published
    .filter((other) => isArticle && other.jenis === jenis && other.id !== id)
    .slice(0, 3);
  const meta = {
    title: halaman.seo_judul ?? titleOf(site, judul),
    path: halamanPath(halaman),
    description: ringkasan,
    gambarId: sampul_id,
    isArticle,
    structuredData: isArticle ? articleData(site, halaman) : undefined,
  };
  const html = cleanRichText(halaman.isi, situsPath(ctx.klinik.slug), site.base);
  return renderPage(
    site,
    meta,
    <>
      <article className="story">
        <PageHead title={judul} lead={ringkasan} />
        <div className="wrap page">
          {sampul_id && (
            <div className="cover">
              <Picture site={site} id={sampul_id} lead />
            </div>
          )}
          {isArticle && terbit_pada && <PublishedOn site={site} at={terbit_pada} />}
          <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
        </div>
      </article>
      {others.length > 0 && (
        <section className="section">
          <div className="wrap">
            <div className="intro">
              <h2>Baca juga</h2>
            </div>
            <ArticleCards site={site} articles={others} />
          </div>
        </section>
      )}
    </>,
  );
}

export function renderMissing(site: Site): string {
  return renderPage(
    site,
    { title: titleOf(site, "Halaman tidak ditemukan") },
    <>
      <PageHead
        title="Halaman tidak ditemukan"
        lead="Alamatnya mungkin salah ketik, atau sudah tidak berlaku."
      />
      <div className="wrap page">
        <a className="button" href={href(site, "/")}>
          Kembali ke beranda
        </a>
      </div>
    </>,
  );
}
