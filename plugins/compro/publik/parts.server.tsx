import { dateInZone, formatLongDate } from "@nadi/platform/format";
import { ArrowRight, BookOpen } from "lucide-react";
import type { ReactElement } from "react";
import { WIDTHS } from "../gambar/gambar.server";
import type { Published } from "../halaman/published.server";
import { gambarPath, halamanPath } from "../paths";
import type { Site } from "./site.server";

export function href({ base }: Site, path: string): string {
  return base && /^\/(#|$)/.test(path) ? base + path.slice(1) : base + path;
}

interface PictureProps {
  site: Site;
  id: string;
  /** In view when the page opens, and wide. */
  lead?: boolean;
}

export function Picture({ site, id, lead }: PictureProps): ReactElement {
  const [kecil, besar] = [href(site, gambarPath(id, "kecil")), href(site, gambarPath(id, "besar"))];
  return (
    <img
      src={kecil}
      srcSet={`${kecil} ${WIDTHS.kecil}w, ${besar} ${WIDTHS.besar}w`}
      sizes={lead ? "(min-width: 900px) 900px, 100vw" : "(min-width: 900px) 560px, 90vw"}
      alt={site.alts.get(id) ?? ""}
      loading={lead ? undefined : "lazy"}
    />
  );
}

export function PublishedOn({ site, at }: { site: Site; at: Date }): ReactElement {
  const day = dateInZone(at, site.branches[0]?.zona ?? "WIB");
  return <time dateTime={day}>{formatLongDate(day)}</time>;
}

export function ArticleCards({
  site,
  articles,
  level: Title = "h3",
}: {
  site: Site;
  articles: Published[];
  level?: "h2" | "h3";
}): ReactElement {
  return (
    <ul className="grid posts">
      {articles.map((article) => (
        <li key={article.id} className="card post">
          <div className="cover">
            {article.sampul_id ? <Picture site={site} id={article.sampul_id} /> : <BookOpen />}
          </div>
          <div className="body">
            <PublishedOn site={site} at={article.terbit_pada} />
            <Title>
              <a href={href(site, halamanPath(article))}>{article.judul}</a>
            </Title>
            {article.ringkasan && <p>{article.ringkasan}</p>}
            <span className="more" aria-hidden>
              Baca <ArrowRight />
            </span>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function PageHead({ title, lead }: { title: string; lead?: string | null }): ReactElement {
  return (
    <div className="page-head">
      <div className="wrap">
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </div>
    </div>
  );
}
