import { randomUUID } from "node:crypto";
import {
  dateParts,
  DAY_NAMES,
  formatClock,
  formatLongDate,
  MONTH_NAMES,
  weekdayOf,
} from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { ActionFailure } from "@nadi/platform/ui";
import type { ReactElement, ReactNode } from "react";
import { bookingHref, DokterCards, DokterName } from "../publik/dokter-cards.server";
import { renderPage } from "../publik/frame.server";
import { titleOf } from "../publik/pages.server";
import { href, PageHead } from "../publik/parts.server";
import type { Site } from "../publik/site.server";
import { listOpenDays, type OpenDay } from "./booking.server";
import { Choices, Failure, Input, type Attempt } from "./fields.server";
import { listTempat, takesJanji, type Tempat } from "./praktik.server";

interface Props {
  site: Site;
  tempat: Tempat;
  days: OpenDay[];
  day: OpenDay;
  attempt: Attempt;
}

function Days({ site, tempat, days, day }: Omit<Props, "attempt">): ReactElement {
  return (
    <div className="days">
      {days.map(({ tanggal, jam }) => {
        const { day: number, month } = dateParts(tanggal);
        const Tag = jam.length > 0 ? "a" : "span";
        return (
          <Tag
            key={tanggal}
            href={jam.length > 0 ? `${bookingHref(site, tempat)}&tanggal=${tanggal}#hari` : undefined}
            aria-current={tanggal === day.tanggal ? "date" : undefined}
          >
            {DAY_NAMES[weekdayOf(tanggal)]} <strong>{number}</strong>{" "}
            {jam.length > 0 ? MONTH_NAMES[month - 1]?.slice(0, 3) : "Habis"}
          </Tag>
        );
      })}
    </div>
  );
}

function BookingForm({ site, tempat, days, day, attempt }: Props): ReactElement {
  const hidden = {
    _intent: "book",
    _once: randomUUID(),
    dokter_id: tempat.dokter.id,
    poli_id: tempat.poli.id,
    tanggal: day.tanggal,
  };
  return (
    <form className="card form" method="post" action={href(site, "/daftar")}>
      {Object.entries(hidden).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <h2 id="hari">Pilih hari dan jam</h2>
      <Days site={site} tempat={tempat} days={days} day={day} />
      <Choices
        attempt={attempt}
        name="jam"
        label={`${formatLongDate(day.tanggal)} (${tempat.cabang.zona})`}
        options={day.jam.map((jam) => [jam, formatClock(jam)])}
      />
      <h2>Data pasien</h2>
      <div className="fields">
        <Input
          attempt={attempt}
          name="nama"
          label="Nama lengkap"
          hint="Sesuai kartu identitas"
          autoComplete="name"
          required
        />
        <Input
          attempt={attempt}
          name="tgl_lahir"
          label="Tanggal lahir"
          hint="Contoh: 17-05-1990"
          inputMode="numeric"
          required
        />
        <Input
          attempt={attempt}
          name="telepon"
          label="Nomor HP"
          hint="Yang dapat kami hubungi"
          type="tel"
          autoComplete="tel"
          required
        />
        <Choices
          attempt={attempt}
          name="jenis_kelamin"
          label="Jenis kelamin"
          options={[
            ["L", "Laki-laki"],
            ["P", "Perempuan"],
          ]}
        />
        <Input attempt={attempt} name="keluhan" label="Keluhan (boleh kosong)" maxLength={200} />
        <Input
          attempt={attempt}
          name="kode_referal"
          label="Kode referal (boleh kosong)"
          defaultValue={attempt.referral}
          autoCapitalize="characters"
        />
      </div>
      <Input
        attempt={attempt}
        name="setuju"
        type="checkbox"
        label={`Saya setuju data ini dipakai ${site.nama} untuk mengatur kunjungan saya.`}
        required
      />
      <button className="button">Buat janji temu</button>
    </form>
  );
}

function Chosen({ site, tempat }: Pick<Props, "site" | "tempat">): ReactElement {
  return (
    <div className="card doctor">
      <h2 className="eyebrow">Dokter Anda</h2>
      <DokterName site={site} dokter={tempat.dokter} />
      <p className="schedule">
        <strong>{tempat.poli.nama}</strong>
        {[tempat.cabang.nama, tempat.cabang.alamat].filter(Boolean).join(", ")}
      </p>
      <a className="more" href={href(site, "/daftar")}>
        Ganti dokter
      </a>
    </div>
  );
}

/** A refusal of the day says more beside the times, since the day has no input. */
function placed(failure: ActionFailure | undefined): ActionFailure | undefined {
  const { tanggal, ...errors } = failure?.errors ?? {};
  return failure && tanggal ? { ...failure, errors: { ...errors, jam: tanggal } } : failure;
}

/** The doctors to choose from, or the chosen one's days, times and form. */
export async function renderBooking(ctx: Context, site: Site, given: Attempt): Promise<string | undefined> {
  if (!site.canBook) return undefined;
  const all = (await listTempat(ctx)).filter(takesJanji);
  const { typed } = given;
  const tempat = all.find(
    ({ dokter, poli }) => dokter.id === typed.get("dokter_id") && poli.id === typed.get("poli_id"),
  );
  const days = tempat ? await listOpenDays(ctx, site.situs, tempat) : [];
  const open = days.filter(({ jam }) => jam.length > 0);
  const day = open.find(({ tanggal }) => tanggal === typed.get("tanggal")) ?? open[0];
  const attempt = { ...given, typed: new URLSearchParams(typed), failure: placed(given.failure) };
  // A time that was picked for one day must not come back ticked for another.
  if (day?.tanggal !== typed.get("tanggal")) attempt.typed.delete("jam");

  const page = (lead: string, content: ReactNode): string =>
    renderPage(
      site,
      { title: titleOf(site, "Buat janji temu"), path: "/daftar", isBooking: true },
      <>
        <PageHead title="Buat janji temu" lead={lead} />
        <div className="wrap page">
          <Failure failure={attempt.failure} />
          {content}
        </div>
      </>,
    );
  if (tempat && day) {
    return page(
      "Tanpa akun. Anda langsung mendapat kode janji temu.",
      <div className="booking">
        <Chosen site={site} tempat={tempat} />
        <BookingForm site={site} tempat={tempat} days={days} day={day} attempt={attempt} />
      </div>,
    );
  }
  if (all.length === 0) return page("Belum ada jadwal yang dapat dipilih. Silakan hubungi kami.", null);
  return page(
    tempat
      ? `Jadwal ${tempat.dokter.nama} untuk ${site.situs.hari_janji} hari ke depan sudah penuh. Pilih dokter lain, atau hubungi kami.`
      : "Pilih dokter, lalu hari dan jam kedatangan Anda.",
    <>
      <h2>Pilih dokter</h2>
      <DokterCards site={site} tempat={all} />
    </>,
  );
}
