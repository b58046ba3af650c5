import { useLive } from "@nadi/platform/client";
import {
  Button,
  DateFilter,
  FormDialog,
  LinkButton,
  SearchBox,
  SelectField,
  useCan,
  useUrlParams,
  withQuery,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { CalendarPlus, Plus, Sheet } from "lucide-react";
import { useState, type ReactElement } from "react";
import { ENTRY_COLUMNS } from "../absen/entry-columns";
import { ShiftHours } from "../absen/shift-hours";
import { daysOfMonth, formatDay } from "../calendar";
import { absensiChanged, rosterChanged } from "../contract";
import { CutiFields } from "../cuti/cuti-fields";
import { CutiForOtherForm } from "../cuti/schema";
import { CorrectionDialog, type Correcting } from "./correction-dialog";
import { CUTI_COLUMNS, CutiActions } from "./cuti-list";
import { reviewAction, reviewLoader } from "./handlers.server";
import { ReviewDialog } from "./review-dialog";

export const loader = reviewLoader;
export const action = reviewAction;

export default function ReviewScreen(): ReactElement {
  const { tab, tanggal, counts, entries, missing, cuti, detail, staff, shifts } =
    useLoaderData<typeof loader>();
  const canWrite = useCan("hrd.absensi.write");
  const canReport = useCan("hrd.laporan.read");
  const [params, setParams] = useUrlParams();
  const [correcting, setCorrecting] = useState<Correcting>();
  useLive(absensiChanged, rosterChanged);

  const show = (absensi: string | null): void => setParams({ absensi, page: params.get("page") });
  const { from, to } = daysOfMonth(tanggal.slice(0, 7));
  const frame = {
    title: "Absensi dan Cuti",
    tab,
    tabs: [
      { value: "tinjau", label: "Perlu ditinjau", count: counts.tinjau },
      { value: "harian", label: "Harian" },
      { value: "belum", label: "Belum absen", count: counts.belum },
      { value: "cuti", label: "Cuti dan izin", count: counts.cuti },
    ],
    filters: (
      <>
        {(tab === "harian" || tab === "belum") && <DateFilter value={tanggal} />}
        <SearchBox placeholder="Nama karyawan" />
      </>
    ),
    pagination: { total: (entries ?? missing ?? cuti)?.total ?? 0 },
    actions: (
      <>
        {canReport && (
          <LinkButton
            icon={Sheet}
            to={withQuery("/laporan/absensi", { rekap: "karyawan", tgl_awal: from, tgl_akhir: to })}
          >
            Rekap bulanan
          </LinkButton>
        )}
        {canWrite && (
          <FormDialog
            title="Catat cuti atau izin"
            description="Langsung disetujui."
            trigger={<Button icon={CalendarPlus}>Catat cuti</Button>}
            intent="recordCuti"
            schema={CutiForOtherForm}
          >
            <SelectField name="karyawan_id" label="Karyawan" options={staff} required />
            <CutiFields />
          </FormDialog>
        )}
        {canWrite && (
          <Button icon={Plus} onClick={() => setCorrecting({ tanggal })}>
            Catat absensi
          </Button>
        )}
      </>
    ),
  };

  return (
    <>
      {entries && (
        <Worklist
          {...frame}
          rows={entries.data}
          columns={[{ header: "Karyawan", key: "nama" }, ...ENTRY_COLUMNS]}
          rowAction={(entry) => (
            <Button size="sm" onClick={() => show(entry.id)}>
              {canWrite && entry.menunggu ? "Tinjau" : "Lihat"}
            </Button>
          )}
          empty={
            tab === "tinjau"
              ? "Tidak ada absensi yang perlu ditinjau."
              : "Belum ada absensi pada tanggal ini."
          }
        />
      )}
      {missing && (
        <Worklist
          {...frame}
          rows={missing.data}
          columns={[
            { header: "Karyawan", key: "nama" },
            { header: "Tanggal", cell: (jadwal) => formatDay(jadwal.tanggal) },
            { header: "Shift", cell: (jadwal) => <ShiftHours jadwal={jadwal} /> },
          ]}
          rowAction={({ karyawan_id, nama, shift_id, tanggal: day }) =>
            canWrite && (
              <Button size="sm" onClick={() => setCorrecting({ karyawan_id, nama, shift_id, tanggal: day })}>
                Catat
              </Button>
            )
          }
          empty="Semua yang shiftnya sudah mulai telah absen."
        />
      )}
      {cuti && (
        <Worklist
          {...frame}
          rows={cuti.data}
          columns={CUTI_COLUMNS}
          rowAction={(row) => canWrite && <CutiActions cuti={row} />}
          empty="Belum ada pengajuan cuti atau izin."
        />
      )}
      {detail && !correcting && (
        <ReviewDialog
          key={detail.id}
          entry={detail}
          canWrite={canWrite}
          onCorrect={() => setCorrecting(detail)}
          onClose={() => show(null)}
        />
      )}
      {correcting && (
        <CorrectionDialog
          entry={correcting}
          staff={staff}
          shifts={shifts}
          onClose={() => setCorrecting(undefined)}
        />
      )}
    </>
  );
}
