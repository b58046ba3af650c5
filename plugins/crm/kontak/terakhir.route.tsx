import { daysBetween, formatNumber } from "@nadi/platform/format";
import { listDocuments, screenLoader } from "@nadi/platform/server";
import { LinkButton, SearchBox, useShell, withQuery, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import { KONTAK_PATH } from "../paths";
import { KontakDialog } from "./kontak-dialog";
import { KONTAK_COLUMNS, KontakButtons } from "./parts";
import type { Kontak } from "./schema";
import { byLastVisitQuery } from "./segmen.server";

/** Days since the last visit, both ends included. */
const SPANS = [
  { label: "Sampai 1 bulan", absen_min: 0, absen_max: 30 },
  { label: "1–3 bulan", absen_min: 31, absen_max: 90 },
  { label: "3–6 bulan", absen_min: 91, absen_max: 180 },
  { label: "6–12 bulan", absen_min: 181, absen_max: 365 },
  { label: "Lebih dari setahun", absen_min: 366, absen_max: null },
];

const TABS = Object.fromEntries(
  SPANS.map(({ label, absen_min, absen_max }) => [
    `hari-${absen_min}`,
    {
      label,
      order: "terakhir",
      where: `:today::date - terakhir ${absen_max ? `between ${absen_min} and ${absen_max}` : `>= ${absen_min}`}`,
    },
  ]),
);

export const loader = screenLoader((ctx, { query }) =>
  listDocuments<Kontak>(ctx, query, {
    rows: byLastVisitQuery(ctx),
    search: ["nama", "no_rm"],
    tabs: TABS,
    countTogether: true,
  }),
);

export default function LastVisits(): ReactElement {
  const { data, tabs, tab, total } = useLoaderData<typeof loader>();
  const { klinik, today } = useShell();
  const [open, setOpen] = useState<Kontak>();
  const { absen_min, absen_max } = SPANS[tabs.findIndex(({ value }) => value === tab)] ?? {};
  const { nama, no_rm, alamat, terakhir, setuju, catatan } = KONTAK_COLUMNS;
  return (
    <>
      <Worklist<Kontak>
        title="Kunjungan Terakhir"
        description="Pasien menurut lamanya tidak datang ke cabang mana pun."
        actions={
          <LinkButton to={withQuery(KONTAK_PATH, { absen_min, absen_max })}>Jadikan segmen</LinkButton>
        }
        tabs={tabs}
        tab={tab}
        filters={<SearchBox label="Cari pasien" placeholder="Nama atau No. RM" />}
        rows={data}
        columns={[
          nama,
          no_rm,
          terakhir,
          {
            header: "Hari",
            numeric: true,
            cell: (row) => formatNumber(daysBetween(row.terakhir ?? today, today)),
          },
          alamat,
          setuju,
          catatan,
        ]}
        rowAction={(kontak) => (
          <KontakButtons
            kontak={kontak}
            message={
              kontak.setuju
                ? `Halo ${kontak.nama}, kami dari ${klinik.nama}. Bagaimana kabar Anda?`
                : undefined
            }
            onOpen={setOpen}
          />
        )}
        pagination={{ total }}
        empty="Tidak ada pasien dalam rentang ini."
      />
      {open && <KontakDialog kontak={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
