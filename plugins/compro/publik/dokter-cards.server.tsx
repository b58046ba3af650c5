import { formatDate } from "@nadi/platform/format";
import { ArrowRight } from "lucide-react";
import type { ReactElement } from "react";
import { takesJanji, type Tempat } from "../janji/praktik.server";
import { href, Picture } from "./parts.server";
import type { Site } from "./site.server";

/** `dr. Andika Pratama, Sp.A` gives `AP`. */
function initialsOf(nama: string): string {
  const words = nama.split(",")[0]?.match(/\p{L}[\p{L}'.]*/gu) ?? [];
  return words
    .filter((word) => !word.includes("."))
    .slice(0, 2)
    .map(([first]) => first)
    .join("")
    .toUpperCase();
}

export function bookingHref(site: Site, { dokter, poli }: Tempat): string {
  return href(site, `/daftar?dokter_id=${dokter.id}&poli_id=${poli.id}`);
}

function profileOf(site: Site, dokterId: string) {
  return site.situs.beranda.flatMap(({ butir }) => butir).find(({ dokter_id }) => dokter_id === dokterId);
}

export function DokterName({ site, dokter }: { site: Site; dokter: Tempat["dokter"] }): ReactElement {
  const photo = profileOf(site, dokter.id)?.gambar_id;
  return (
    <div className="who">
      <span className="avatar" aria-hidden>
        {photo ? <Picture site={site} id={photo} /> : initialsOf(dokter.nama)}
      </span>
      <div>
        <h3>{dokter.nama}</h3>
        {dokter.spesialisasi && <p>{dokter.spesialisasi}</p>}
      </div>
    </div>
  );
}

function Schedule({ site, tempat }: { site: Site; tempat: Tempat }): ReactElement {
  const { dokter, poli, cabang, jadwal, cuti } = tempat;
  const place = site.branches.length > 1 ? `${poli.nama} · ${cabang.nama}` : poli.nama;
  return (
    <div className="schedule">
      <strong>{place}</strong>
      <dl>
        {jadwal.map(({ hari, jam }) => (
          <div key={hari}>
            <dt>{hari}</dt>
            <dd>{jam}</dd>
          </div>
        ))}
      </dl>
      {cuti.length > 0 && <p className="leave">Tidak praktik: {cuti.map(formatDate).join(", ")}</p>}
      {site.canBook && takesJanji(tempat) && (
        <a
          className="more"
          href={bookingHref(site, tempat)}
          aria-label={`Pilih jadwal ${dokter.nama}, ${place}`}
        >
          Pilih jadwal <ArrowRight />
        </a>
      )}
    </div>
  );
}

export function DokterCards({ site, tempat }: { site: Site; tempat: Tempat[] }): ReactElement {
  const doctors = new Map(tempat.map(({ dokter }) => [dokter.id, dokter]));
  return (
    <ul className="grid doctors">
      {[...doctors.values()].map((dokter) => {
        const about = profileOf(site, dokter.id)?.teks;
        return (
          <li key={dokter.id} className="card doctor">
            <DokterName site={site} dokter={dokter} />
            {about && <p>{about}</p>}
            {tempat
              .filter((each) => each.dokter.id === dokter.id)
              .map((each) => (
                <Schedule key={each.poli.id} site={site} tempat={each} />
              ))}
          </li>
        );
      })}
    </ul>
  );
}
