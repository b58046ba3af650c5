import type { Shown } from "../halaman/schema";
import { gambarPath, halamanPath } from "../paths";
import type { Site } from "./site.server";

/** A MedicalClinic for each branch. */
export function clinicData({ branches, situs, nama, url, logo }: Site, gambarId: string | null): object {
  return {
    "@graph": branches.map((cabang) => ({
      "@type": "MedicalClinic",
      "@id": `${url}#${cabang.kode}`,
      name: branches.length > 1 ? `${nama} – ${cabang.nama}` : nama,
      url,
      description: situs.seo_deskripsi ?? undefined,
      logo: logo && url + logo,
      image: gambarId ? url + gambarPath(gambarId, "besar") : undefined,
      telephone: cabang.telepon ?? undefined,
      email: situs.email ?? undefined,
      address: cabang.alamat
        ? { "@type": "PostalAddress", streetAddress: cabang.alamat, addressCountry: "ID" }
        : undefined,
      sameAs: situs.instagram ? [`https://www.instagram.com/${situs.instagram}`] : undefined,
    })),
  };
}

export function articleData({ nama, url }: Site, article: Shown): object {
  return {
    "@type": "Article",
    headline: article.judul,
    datePublished: article.terbit_pada,
    image: article.sampul_id ? url + gambarPath(article.sampul_id, "besar") : undefined,
    author: { "@type": "Organization", name: nama, url },
  };
}

/** Slugs and host names hold nothing that XML must escape, but a request's own host may. */
export function sitemapOf({ url, published, canBook }: Site): string {
  const root = encodeURI(url).replaceAll("&", "&amp;");
  const hasArticles = published.some(({ jenis }) => jenis === "artikel");
  const fixed = ["", ...(hasArticles ? ["/artikel"] : []), ...(canBook ? ["/daftar"] : [])];
  const entries = [
    ...fixed.map((path) => `<loc>${root}${path}</loc>`),
    ...published.map((halaman) => {
      const changed = new Date(Math.max(+halaman.diubah_pada, +halaman.terbit_pada));
      return `<loc>${root}${halamanPath(halaman)}</loc><lastmod>${changed.toISOString()}</lastmod>`;
    }),
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.map((entry) => `<url>${entry}</url>`).join("\n")}
</urlset>
`;
}

/** A site that is not to be indexed may still be read, or no crawler would see its pages say so. */
export function robotsOf({ base, url, situs }: Site): string {
  return `User-agent: *\nDisallow: ${base}/janji/\nDisallow: ${base}/daftar?\n${situs.diindeks ? `Sitemap: ${url}/sitemap.xml\n` : ""}`;
}
