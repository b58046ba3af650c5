import { Slot, useLive } from "@nadi/platform/client";
import { formatShortAge } from "@nadi/platform/format";
import { id } from "@nadi/platform/schema";
import { form, loadSlot, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Badge,
  DateFilter,
  Elapsed,
  FilterSelect,
  LinkButton,
  Row,
  SearchBox,
  Status,
  Text,
  Time,
  useCan,
  Worklist,
  type Column,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { SkipForward } from "lucide-react";
import type { ReactElement } from "react";
import * as v from "valibot";
import {
  kunjunganChanged,
  OPEN_STATUSES,
  POLI_TAHAP,
  WORKLIST_PAGE_SIZE,
  worklistActions,
} from "../contract";
import { markAbsent, markExamined, requeue } from "../kunjungan/kunjungan.server";
import { visitHandlers } from "../ubah/handlers.server";
import { SubstituteButton } from "../ubah/substitute-dialog";
import { useVisitMenu } from "../ubah/use-visit-menu";
import { VisitMarks } from "../ubah/visit-marks";
import { loadPoliList, type PoliRow } from "./poli-list.server";

const LONG_WAIT_MINUTES = 60;
const OneVisit = v.object({ id: id() });

export const loader = screenLoader(async (ctx, { query }) => ({
  ...(await loadPoliList(ctx, query)),
  actions: await loadSlot(ctx, worklistActions, { tahap: POLI_TAHAP }),
}));

export const action = screenAction({
  ...visitHandlers,
  skip: form(OneVisit, async (ctx, { id }) => ({
    message: `${(await markAbsent(ctx, id)).no_antrean} dilewati.`,
  })),
  finish: form(OneVisit, async (ctx, { id }) => ({
    message: `${(await markExamined(ctx, id)).no_antrean} selesai diperiksa.`,
  })),
  requeue: form(OneVisit, async (ctx, { id }) => ({
    message: `${(await requeue(ctx, id)).no_antrean} kembali dalam antrean.`,
  })),
});

const columns: Column<PoliRow>[] = [
  {
    header: "No.",
    cell: ({ no_antrean }) => (
      <Text strong numeric>
        {no_antrean}
      </Text>
    ),
  },
  {
    header: "Pasien",
    cell: (row) => (
      <Row gap={1}>
        <Text strong>{row.nama}</Text>
        {row.prioritas && <Badge tone="accent">{row.prioritas}</Badge>}
        {row.tahap_kembali && <Badge tone="info">Kembali</Badge>}
        <VisitMarks visit={row} />
      </Row>
    ),
  },
  { header: "No. RM", key: "no_rm", nowrap: true },
  {
    header: "Umur",
    nowrap: true,
    cell: (row) => `${row.jenis_kelamin}, ${formatShortAge(row.tgl_lahir, row.tanggal)}`,
  },
  {
    header: "Poli",
    cell: (row) => (
      <>
        {row.poli_nama}
        <Text as="div" size="xs" muted>
          {row.dokter_nama}
        </Text>
      </>
    ),
  },
  { header: "Posisi", cell: ({ position }) => <Status tone={position.tone}>{position.label}</Status> },
  {
    header: "Waktu",
    nowrap: true,
    cell: ({ tahap_status, tahap_since }) =>
      OPEN_STATUSES.includes(tahap_status) ? (
        <Elapsed since={tahap_since} warnAfter={LONG_WAIT_MINUTES} />
      ) : (
        <Time value={tahap_since} />
      ),
  },
];

export default function AntreanPoli(): ReactElement {
  const { rows, total, tabs, tanggal, poli, usualPoli, linkLabel, endsHere, actions } =
    useLoaderData<typeof loader>();
  const canManage = useCan("kunjungan.poli");
  useLive(kunjunganChanged);

  const { menuOf, dialog } = useVisitMenu();

  function rowAction(row: PoliRow): ReactElement {
    const { id, no_antrean, tahap_status, href } = row;
    const isFirst = id === rows[0]?.id;
    return (
      <>
        <Slot slot={actions} props={{ kunjunganId: id, isFirst }} />
        {canManage && tahap_status === "skipped" && (
          <ActionButton size="sm" intent="requeue" values={{ id }}>
            Kembalikan ke antrean
          </ActionButton>
        )}
        {href && (
          <LinkButton
            size="sm"
            to={href}
            variant={isFirst ? "primary" : "secondary"}
            shortcut={isFirst ? "Alt+1" : undefined}
          >
            {tahap_status === "done" ? "Lihat" : linkLabel}
          </LinkButton>
        )}
        {endsHere && canManage && OPEN_STATUSES.includes(tahap_status) && (
          <ActionButton
            size="sm"
            intent="finish"
            values={{ id }}
            confirm={`${row.nama} keluar dari antrean poli.`}
            confirmLabel="Selesai"
          >
            Selesai
          </ActionButton>
        )}
        {canManage && OPEN_STATUSES.includes(tahap_status) && (
          <ActionButton
            size="sm"
            variant="ghost"
            icon={SkipForward}
            aria-label={`Lewati ${no_antrean}`}
            title="Lewati: pasien tidak hadir"
            disabled={tahap_status !== "waiting"}
            intent="skip"
            values={{ id }}
          />
        )}
        {menuOf(row)}
      </>
    );
  }

  return (
    <Worklist<PoliRow>
      title="Antrean Poli"
      actions={canManage && <SubstituteButton />}
      tabs={tabs}
      filters={
        <>
          <SearchBox label="Cari antrean" placeholder="Nama atau nomor" width={200} />
          <FilterSelect param="poli" label="Poli" options={poli} all={false} defaultValue={usualPoli} />
          <DateFilter value={tanggal} />
        </>
      }
      filterParams={["q", "tanggal"]}
      rows={rows}
      columns={columns}
      rowAction={rowAction}
      pagination={{ total, pageSize: WORKLIST_PAGE_SIZE }}
      empty="Tidak ada pasien di daftar ini."
    >
      {dialog}
    </Worklist>
  );
}
