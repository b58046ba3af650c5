import { formatClock, formatLongDate } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import { renderPage } from "../publik/frame.server";
import { titleOf } from "../publik/pages.server";
import { href, PageHead } from "../publik/parts.server";
import type { Site } from "../publik/site.server";
import { findBukti, type Bukti } from "./booking.server";
import { Failure, type Attempt } from "./fields.server";

const WORDS: Record<Bukti["status"], [title: string, lead: string]> = {
  booked: ["Janji temu Anda tercatat", "Datanglah 15 menit lebih awal, dan bawa kartu identitas."],
  arrived: ["Terima kasih sudah datang", "Semoga sehat selalu."],
  no_show: ["Janji temu ini sudah lewat", "Anda dapat membuat janji temu baru."],
  cancelled: ["Janji temu dibatalkan", "Anda dapat membuat janji temu baru kapan saja."],
};

export async function renderBukti(
  ctx: Context,
  site: Site,
  token: string,
  attempt?: Attempt,
): Promise<string | undefined> {
  const bukti = await findBukti(ctx, token);
  if (!bukti) return undefined;
  const { kode, cabang, canCancel } = bukti;
  const [title, lead] = WORDS[bukti.status];
  const time = `${formatLongDate(bukti.tanggal)}, pukul ${formatClock(bukti.jam)} ${cabang.zona}`;
  const facts = {
    Nama: bukti.nama,
    Waktu: time,
    Dokter: `${bukti.dokter_nama}, ${bukti.poli_nama}`,
    Tempat: [cabang.nama, cabang.alamat].filter(Boolean).join(", "),
  };
  const note = `Janji temu di ${site.nama}: ${time}. Kode ${kode}. ${site.url}/janji/${token}`;
  return renderPage(
    site,
    { title: titleOf(site, title), isBooking: true },
    <div className="story">
      <PageHead title={title} lead={lead} />
      <div className="wrap page">
        <Failure failure={attempt?.failure} />
        <div className="card ticket">
          {canCancel && (
            <p className="code">
              Kode janji temu <strong data-kode>{kode}</strong> Sebutkan di pendaftaran
            </p>
          )}
          <dl>
            {Object.entries(facts).map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </div>
        {canCancel ? (
          <>
            <p>Simpan alamat halaman ini untuk melihat atau membatalkan janji temu Anda.</p>
            <div className="actions">
              <a className="button" href={`https://wa.me/?text=${encodeURIComponent(note)}`}>
                Simpan ke WhatsApp
              </a>
            </div>
            <div className="questions">
              <details>
                <summary>Tidak jadi datang?</summary>
                <form method="post" action={href(site, `/janji/${token}`)}>
                  <p>Jam Anda akan ditawarkan kepada pasien lain.</p>
                  <button className="button quiet" name="_intent" value="cancel">
                    Batalkan janji temu
                  </button>
                </form>
              </details>
            </div>
          </>
        ) : (
          site.canBook && (
            <div className="actions">
              <a className="button" href={href(site, "/daftar")}>
                Buat janji temu baru
              </a>
            </div>
          )
        )}
      </div>
    </div>,
  );
}
