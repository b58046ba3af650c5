import { kunjunganChanged, WORKLIST_PAGE_SIZE, worklistActions } from "@nadi/kunjungan/contract";
import { listPoli } from "@nadi/master/contract.server";
import { Slot, useLive } from "@nadi/platform/client";
import { formatShortAge } from "@nadi/platform/format";
import { id } from "@nadi/platform/schema";
import { form, loadSlot, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Badge,
  Elapsed,
  FilterSelect,
  LinkButton,
  Row,
  SearchBox,
  Status,
  Text,
  Time,
  Worklist,
  type Column,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { NURSE_STAGE, NURSE_TAB, workspacePath } from "../workspace/paths";
import { loadNurseList, NurseListQuery, skipNurse, undoSkipNurse, type NurseRow } from "./worklist.server";

export const loader = screenLoader(async (ctx, { query }) => ({
  ...(await loadNurseList(ctx, readQuery(NurseListQuery, query))),
  poli: (await listPoli(ctx)).map((poli) => ({ value: poli.id, label: poli.nama })),
  actions: await loadSlot(ctx, worklistActions, { tahap: NURSE_STAGE }),
}));

const Visit = v.object({ id: id() });

export const action = screenAction({
  skip: form(Visit, async (ctx, visit) => ({
    message: `${await skipNurse(ctx, visit.id)} langsung ke dokter.`,
  })),
  undoSkip: form(Visit, async (ctx, visit) => ({
    message: `${await undoSkipNurse(ctx, visit.id)} kembali ke antrean perawat.`,
  })),
});

const TABS = [
  { value: "waiting", label: "Menunggu", empty: "Tidak ada pasien yang menunggu perawat." },
  { value: "done", label: "Selesai", empty: "Belum ada asesmen hari ini." },
  { value: "skipped", label: "Dilewati", empty: "Tidak ada pasien yang dilewati." },
] as const;

const PATIENT_COLUMNS: Column<NurseRow>[] = [
  {
    header: "No.",
    width: 64,
    cell: (row) => (
      <Text strong numeric>
        {row.no_antrean}
      </Text>
    ),
  },
  {
    header: "Pasien",
    cell: (row) => (
      <Row gap={2}>
        <Text strong>{row.nama}</Text>
        {row.prioritas && <Badge tone="warning">{row.prioritas}</Badge>}
      </Row>
    ),
  },
  { header: "No. RM", key: "no_rm", nowrap: true },
  {
    header: "Umur",
    nowrap: true,
    cell: (row) => `${formatShortAge(row.tgl_lahir, row.tanggal)} · ${row.jenis_kelamin}`,
  },
  { header: "Poli", key: "poli_nama", nowrap: true },
];

const WAITING_COLUMNS: Column<NurseRow>[] = [
  {
    header: "Status",
    cell: (row) =>
      row.tahap_status === "serving" ? (
        <Status tone="info">Dilayani</Status>
      ) : (
        <Status tone="warning">Menunggu</Status>
      ),
  },
  { header: "Lama", cell: (row) => <Elapsed since={row.tahap_since} warnAfter={30} /> },
];

const ENDED_COLUMNS: Column<NurseRow>[] = [
  { header: "Pukul", cell: (row) => <Time value={row.tahap_since} /> },
];

export default function Perawat(): ReactElement {
  const { tab, rows, counts, poli, actions } = useLoaderData<typeof loader>();
  useLive(kunjunganChanged);
  const isWaiting = tab === "waiting";
  return (
    <Worklist
      title="Antrean Perawat"
      description="Keluhan, tanda vital dan alergi sebelum bertemu dokter."
      tab={tab}
      tabs={TABS.map(({ value, label }) => ({ value, label, count: counts[value] }))}
      filters={
        <>
          <SearchBox placeholder="Nama atau nomor" />
          <FilterSelect param="poli" label="Poli" options={poli} />
        </>
      }
      rows={rows}
      columns={[...PATIENT_COLUMNS, ...(isWaiting ? WAITING_COLUMNS : ENDED_COLUMNS)]}
      pagination={{ total: counts[tab], pageSize: WORKLIST_PAGE_SIZE }}
      empty={TABS.find(({ value }) => value === tab)?.empty}
      rowAction={(row) => {
        const isNext = isWaiting && row.id === rows[0]?.id;
        return (
          <>
            <LinkButton
              size="sm"
              variant={isNext ? "primary" : "secondary"}
              shortcut={isNext ? "Alt+1" : undefined}
              to={workspacePath(row.id, NURSE_TAB)}
            >
              {tab === "done" ? "Buka" : "Asesmen"}
            </LinkButton>
            {isWaiting && <Slot slot={actions} props={{ kunjunganId: row.id }} />}
            {tab !== "done" && (
              <ActionButton
                size="sm"
                variant="ghost"
                intent={isWaiting ? "skip" : "undoSkip"}
                values={{ id: row.id }}
              >
                {isWaiting ? "Lewati" : "Kembalikan"}
              </ActionButton>
            )}
          </>
        );
      }}
    />
  );
}
