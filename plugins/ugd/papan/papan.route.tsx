import { useLive } from "@nadi/platform/client";
import { optional, text } from "@nadi/platform/schema";
import { readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Elapsed,
  LinkButton,
  SearchBox,
  Stack,
  Status,
  Text,
  useCan,
  Worklist,
  type Column,
} from "@nadi/platform/ui";
import { ObservasiBadge, ObservasiDue, rekamMedisChanged } from "@nadi/rekam-medis/contract";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { ugdForms } from "../forms.server";
import { KEDATANGAN_PATH, ugdPath } from "../paths";
import { TriaseDialog } from "../triase/triase-dialog";
import { listBoard, type BoardRow } from "./board.server";
import { pasienColumn, triaseColumn, useCanOpenChart, useLiveUgd, waitColumn } from "./cells";

const STAGES = { menunggu: "Menunggu dokter", ditangani: "Ditangani", kamar: "Menunggu kamar" } as const;

function stageOf({ hasil, ditangani_at }: BoardRow): keyof typeof STAGES {
  if (hasil === "rawat") return "kamar";
  return ditangani_at ? "ditangani" : "menunggu";
}

const Query = v.object({ q: optional(text()), status: optional(text()) });

export const loader = screenLoader(async (ctx, { query }) => {
  const { q, status } = readQuery(Query, query);
  const all = await listBoard(ctx, q);
  const inStage = (stage: string): BoardRow[] => all.filter((row) => stageOf(row) === stage);
  const tab = status && status in STAGES ? status : "semua";
  return {
    tab,
    tabs: [
      { value: "semua", label: "Semua", count: all.length },
      ...Object.entries(STAGES).map(([value, label]) => ({ value, label, count: inStage(value).length })),
    ],
    rows: tab === "semua" ? all : inStage(tab),
  };
});

export const action = screenAction({ triage: ugdForms.triage, treat: ugdForms.treat });

const COLUMNS: Column<BoardRow>[] = [
  triaseColumn,
  pasienColumn,
  {
    header: "Keluhan",
    cell: ({ keluhan, tempat }) => (
      <Stack gap={0}>
        {keluhan ?? "–"}
        {tempat && (
          <Text size="xs" muted>
            {tempat}
          </Text>
        )}
      </Stack>
    ),
  },
  waitColumn,
  {
    header: "Observasi",
    cell: ({ observasi }) =>
      observasi && (
        <Stack gap={0}>
          <ObservasiBadge status={observasi} />
          <ObservasiDue status={observasi} label="Ulang" />
        </Stack>
      ),
  },
  {
    header: "Status",
    width: 1,
    cell: (row) => (
      <Stack gap={0}>
        <Status tone={stageOf(row) === "ditangani" ? "accent" : "neutral"}>
          {stageOf(row) === "ditangani" ? (row.dokter_nama ?? STAGES.ditangani) : STAGES[stageOf(row)]}
        </Status>
        <Text size="xs" muted nowrap>
          di IGD <Elapsed since={row.waktu} warnAfter={360} />
        </Text>
      </Stack>
    ),
  },
];

function NextStep({ row }: { row: BoardRow }): ReactElement | null {
  const [canTriage, canTreat, canOpen] = [useCan("ugd.triase"), useCan("ugd.treat"), useCanOpenChart()];
  if (canTriage && !row.triase) return <TriaseDialog visit={row} size="sm" />;
  if (canTreat && !row.ditangani_at)
    return (
      <ActionButton size="sm" variant="primary" intent="treat" values={{ kunjungan_id: row.id }}>
        Tangani
      </ActionButton>
    );
  return canOpen ? (
    <LinkButton size="sm" to={ugdPath(row.id, canTreat && row.unverified > 0 ? "cppt" : undefined)}>
      {canTreat && row.unverified > 0 ? `Verifikasi ${row.unverified}` : "Buka"}
    </LinkButton>
  ) : null;
}

export default function Papan(): ReactElement {
  const { tab, tabs, rows } = useLoaderData<typeof loader>();
  useLiveUgd();
  useLive(rekamMedisChanged);
  return (
    <Worklist<BoardRow>
      title="Papan IGD"
      description="Menurut kegawatan, lalu waktu datang."
      actions={
        useCan("ugd.register") && (
          <LinkButton to={KEDATANGAN_PATH} icon={Plus} shortcut="Alt+N">
            Pasien datang
          </LinkButton>
        )
      }
      tab={tab}
      tabs={tabs}
      filters={<SearchBox placeholder="Nama, atau pindai gelang" />}
      rows={rows}
      columns={COLUMNS}
      rowAction={(row) => <NextStep row={row} />}
      empty={tab === "semua" ? "Tidak ada pasien di IGD." : "Tidak ada pasien pada tahap ini."}
    />
  );
}
