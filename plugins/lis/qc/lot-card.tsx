import { dateInZone, formatDate, formatNumber } from "@nadi/platform/format";
import {
  Badge,
  Button,
  Card,
  DateTime,
  FormDialog,
  HiddenField,
  NumberField,
  Status,
  Table,
  Text,
  useCan,
  useToday,
  useZone,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { moveDown } from "./move-down";
import { chartPath, RunsForm, type Kontrol, type Latest, type Target } from "./schema";
import { QC_STATES } from "./westgard";

const describeTarget = ({ mean, sd, satuan }: Target): string =>
  `${formatNumber(mean)} ± ${formatNumber(sd)}${satuan ? ` (${satuan})` : ""}`;

export function RunStatus({ status, aturan }: Pick<Latest, "status" | "aturan">): ReactElement {
  return <Status tone={QC_STATES[status].tone}>{[QC_STATES[status].label, ...aturan].join(" ")}</Status>;
}

function EntryDialog({ lot, title }: { lot: Kontrol; title: string }): ReactElement {
  return (
    <FormDialog
      trigger={<Button size="sm">Catat nilai</Button>}
      title={title}
      description="Kosongkan yang tidak dijalankan."
      intent="enterRuns"
      schema={RunsForm}
    >
      <Table<Target>
        label="Nilai kontrol"
        rows={lot.target}
        columns={[
          { header: "Pemeriksaan", key: "nama" },
          { header: "Rerata ± SD", cell: describeTarget },
          {
            header: "Nilai",
            width: 140,
            cell: ({ id, nama }, index) => (
              <>
                <HiddenField name={`runs[${index}].target_id`} value={id} />
                <NumberField
                  name={`runs[${index}].nilai`}
                  label={nama}
                  hideLabel
                  onKeyDown={index + 1 < lot.target.length ? moveDown : undefined}
                />
              </>
            ),
          },
        ]}
      />
    </FormDialog>
  );
}

export function LotCard({ lot, latest }: { lot: Kontrol; latest: Latest[] }): ReactElement {
  const [today, zone, canEnter] = [useToday(), useZone(), useCan("lis.qc")];
  const title = `${lot.alat ?? "Manual"} · ${lot.nama} level ${lot.level}`;
  const rows = lot.target.map((target) => ({
    ...target,
    run: latest.find(({ target_id }) => target_id === target.id),
  }));
  return (
    <Card
      flush
      title={title}
      description={`Lot ${lot.nomor_lot}, kedaluwarsa ${formatDate(lot.kedaluwarsa)}`}
      actions={
        lot.kedaluwarsa < today ? (
          <Badge tone="danger">Kedaluwarsa</Badge>
        ) : (
          canEnter && <EntryDialog lot={lot} title={title} />
        )
      }
    >
      <Table
        label={title}
        rows={rows}
        rowLink={({ id }) => chartPath(id)}
        columns={[
          { header: "Pemeriksaan", key: "nama", link: true },
          { header: "Rerata ± SD", cell: describeTarget, width: "20%" },
          {
            header: "Nilai terakhir",
            numeric: true,
            width: "12%",
            cell: ({ run }) => run && formatNumber(run.nilai),
          },
          {
            header: "Waktu",
            nowrap: true,
            width: "20%",
            cell: ({ run }) => run && <DateTime value={run.waktu} />,
          },
          {
            header: "Status",
            width: "25%",
            cell: ({ run }) =>
              run && (run.status === "reject" || dateInZone(run.waktu, zone) === today) ? (
                <RunStatus {...run} />
              ) : (
                <Text muted>Belum dijalankan hari ini</Text>
              ),
          },
        ]}
      />
    </Card>
  );
}
