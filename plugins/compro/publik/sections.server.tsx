import { ArrowRight, Check, Clock, Mail, MapPin, MessageCircle, Phone } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Bagian } from "../beranda/schema";
import type { Tempat } from "../janji/praktik.server";
import { gambarPath } from "../paths";
import { drawGedung } from "./artwork";
import { DokterCards } from "./dokter-cards.server";
import { BookButton } from "./frame.server";
import { ICONS } from "./icons";
import { paletteOf } from "./palette";
import { ArticleCards, href, Picture } from "./parts.server";
import type { Site } from "./site.server";

interface Props {
  site: Site;
  bagian: Bagian;
  tempat: Tempat[];
}

const NEWEST_ARTICLES = 3;

const titled = ({ butir }: Bagian) => butir.filter(({ judul }) => judul);

function Section({
  bagian,
  link,
  children,
}: {
  bagian: Bagian;
  link?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section id={bagian.jenis} className="section">
      <div className="wrap">
        <div className="intro">
          <h2>{bagian.judul}</h2>
          {bagian.teks && <p>{bagian.teks}</p>}
          {link}
        </div>
        {children}
      </div>
    </section>
  );
}

function Hero({ site, bagian }: Props): ReactElement {
  const points = titled(bagian);
  const second = site.menu.find(({ path }) => path === "/#dokter");
  const drawing = (): string =>
    `data:image/svg+xml,${encodeURIComponent(drawGedung(paletteOf(site.situs.warna)))}`;
  return (
    <section className="hero">
      <div className="wrap">
        <div className="words">
          <p className="eyebrow">{site.nama}</p>
          <h1>{bagian.judul}</h1>
          {bagian.teks && <p className="lead">{bagian.teks}</p>}
          <div className="actions">
            <BookButton site={site} />
            {second && (
              <a className="button quiet" href="#dokter">
                Lihat jadwal dokter
              </a>
            )}
          </div>
        </div>
        <div className="art">
          {bagian.gambar_id ? (
            <Picture site={site} id={bagian.gambar_id} lead />
          ) : (
            <img src={drawing()} alt="" />
          )}
          {site.situs.jam_buka && (
            <p className="hours">
              <Clock />
              <span className="lines">
                <strong>Jam buka</strong>
                {site.situs.jam_buka}
              </span>
            </p>
          )}
        </div>
        {points.length > 0 && (
          <ul className="points">
            {points.map(({ judul, teks }, index) => (
              <li key={index}>
                <Check />
                <span>
                  <strong>{judul}</strong>
                  {teks}
                </span>
              </li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}

function Layanan({ bagian }: Props): ReactNode {
  if (titled(bagian).length === 0) return null;
  return (
    <Section bagian={bagian}>
      <ul className="grid services">
        {titled(bagian).map(({ judul, teks, ikon }, index) => {
          const Icon = ICONS[ikon ?? "stetoskop"];
          return (
            <li key={index} className="card service">
              <span className="icon">
                <Icon />
              </span>
              <div>
                <h3>{judul}</h3>
                {teks && <p>{teks}</p>}
              </div>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function Dokter({ site, bagian, tempat }: Props): ReactNode {
  if (tempat.length === 0) return null;
  return (
    <Section bagian={bagian}>
      <DokterCards site={site} tempat={tempat} />
    </Section>
  );
}

function Artikel({ site, bagian }: Props): ReactNode {
  const articles = site.published.filter(({ jenis }) => jenis === "artikel").slice(0, NEWEST_ARTICLES);
  if (articles.length === 0) return null;
  const link = (
    <a className="more" href={href(site, "/artikel")}>
      Semua artikel <ArrowRight />
    </a>
  );
  return (
    <Section bagian={bagian} link={link}>
      <ArticleCards site={site} articles={articles} />
    </Section>
  );
}

function Galeri({ site, bagian }: Props): ReactNode {
  const ids = bagian.butir.flatMap(({ gambar_id }) => gambar_id ?? []);
  if (ids.length === 0) return null;
  return (
    <Section bagian={bagian}>
      <ul className="gallery">
        {ids.map((id, index) => (
          <li key={index}>
            <a href={href(site, gambarPath(id, "besar"))}>
              <Picture site={site} id={id} />
              <span aria-hidden>{site.alts.get(id)}</span>
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Tanya({ bagian }: Props): ReactNode {
  if (titled(bagian).length === 0) return null;
  return (
    <Section bagian={bagian}>
      <div className="questions">
        {titled(bagian).map(({ judul, teks }, index) => (
          <details key={index} open={index === 0}>
            <summary>{judul}</summary>
            <p className="lines">{teks}</p>
          </details>
        ))}
      </div>
    </Section>
  );
}

function Kontak({ site, bagian }: Props): ReactElement {
  const { jam_buka, email } = site.situs;
  return (
    <Section bagian={bagian}>
      <ul className="grid places">
        {site.branches.map(({ id, nama, alamat, telepon }) => (
          <li key={id} className="card place">
            <h3>{nama}</h3>
            {alamat && (
              <p>
                <MapPin /> {alamat}
              </p>
            )}
            {telepon && (
              <p>
                <Phone /> <a href={`tel:${telepon.replace(/[^\d+]/g, "")}`}>{telepon}</a>
              </p>
            )}
            {alamat && (
              <a
                className="more"
                href={`https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(`${nama}, ${alamat}`)}`}
              >
                Buka di peta <ArrowRight />
              </a>
            )}
          </li>
        ))}
        {(jam_buka ?? email) && (
          <li className="card place">
            <h3>{jam_buka ? "Jam buka" : "Email"}</h3>
            {jam_buka && (
              <p className="lines">
                <Clock />
                {jam_buka}
              </p>
            )}
            {email && (
              <p>
                <Mail /> <a href={`mailto:${email}`}>{email}</a>
              </p>
            )}
          </li>
        )}
      </ul>
    </Section>
  );
}

function Whatsapp({ site, bagian }: Props): ReactNode {
  if (!site.whatsapp) return null;
  return (
    <section id="whatsapp" className="invite">
      <div className="wrap">
        <div className="panel">
          <div>
            <h2>{bagian.judul}</h2>
            {bagian.teks && <p>{bagian.teks}</p>}
          </div>
          <a className="button" href={site.whatsapp}>
            <MessageCircle /> Kirim pesan WhatsApp
          </a>
        </div>
      </div>
    </section>
  );
}

/** A section with nothing to show renders nothing. */
export const SECTIONS: Record<Bagian["jenis"], (props: Props) => ReactNode> = {
  hero: Hero,
  layanan: Layanan,
  dokter: Dokter,
  artikel: Artikel,
  galeri: Galeri,
  tanya: Tanya,
  kontak: Kontak,
  whatsapp: Whatsapp,
};
