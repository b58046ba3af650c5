import { daysBetween, formatNumber } from "@nadi/platform/format";
import { screenLoader } from "@nadi/platform/server";
import { LinkButton, SearchBox, useShell, withQuery, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import { KONTAK_PATH } from "../paths";
import { KontakDialog } from "./kontak-dialog";
import { KONTAK_COLUMNS, KontakButtons } from "./parts";
import type { Kontak } from "./schema";
import { SPANS } from "./terakhir";
import { listByLastVisit } from "./terakhir.server";

export const loader = screenLoader((ctx, { query }) => listByLastVisit(ctx, query));

export default function LastVisits(): ReactElement {
  const { data, tabs, tab, total, capped } = useLoaderData<typeof loader>();
  const { klinik, today } = useShell();
  const [open, setOpen] = useState<Kontak>();
  const { absen_min, absen_max } = SPANS.find(({ value }) => value === tab) ?? {};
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
        pagination={{ total, capped }}
        empty="Tidak ada pasien dalam rentang ini."
      />
      {open && <KontakDialog kontak={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
