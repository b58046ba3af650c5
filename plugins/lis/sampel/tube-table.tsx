import {
  ActionButton,
  Badge,
  DateTime,
  Row,
  SelectField,
  Status,
  Table,
  Text,
  TextField,
  useCan,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { Note } from "../hasil/value";
import { ItemsDialog } from "../order/items-dialog";
import type { TubeRow } from "./collection.server";
import { ALASAN_TOLAK, RejectForm, SAMPEL_STATES } from "./schema";

function Handled({ at, by }: { at: Date | null; by: string | null }): ReactElement | null {
  if (!at) return null;
  return (
    <>
      <DateTime value={at} />
      <Note>{by}</Note>
    </>
  );
}

function TubeActions({ tube }: { tube: TubeRow }): ReactElement | null {
  const { id, status, barcode } = tube;
  if (!useCan("lis.sampel") || (status !== "collected" && status !== "received")) return null;
  return (
    <Row gap={1} wrap={false} justify="end">
      {status === "collected" && (
        <ActionButton size="sm" intent="receive" values={{ ids: [id] }}>
          Terima
        </ActionButton>
      )}
      <ItemsDialog
        title="Tolak"
        description={`${tube.spesimen} ${barcode}. Yang dicentang pindah ke tabung baru, tanpa biaya lagi.`}
        intent="reject"
        schema={RejectForm}
        values={{ id }}
        sections={[{ rows: tube.tests.filter(({ isOpen }) => isOpen) }]}
        size="sm"
        all
        danger
      >
        <SelectField name="alasan" label="Alasan" options={ALASAN_TOLAK} required autoFocus />
        <TextField name="catatan" label="Catatan" />
      </ItemsDialog>
      {tube.isUnused && (
        <ActionButton
          size="sm"
          variant="ghost"
          intent="undo"
          values={{ id }}
          confirm={`Tandai ${barcode} sebagai belum diambil?`}
        >
          Urungkan
        </ActionButton>
      )}
    </Row>
  );
}

function Contents({ tests, penolakan }: TubeRow): ReactElement {
  return (
    <>
      {tests.map(({ nama }) => nama).join(", ")}
      {penolakan.map(({ alasan, catatan, tes_nama }, at) => (
        <Note key={at} warn>
          {`${ALASAN_TOLAK[alasan]}${catatan ? ` (${catatan})` : ""}: ${tes_nama.join(", ")}`}
        </Note>
      ))}
    </>
  );
}

export function TubeTable({ tubes }: { tubes: TubeRow[] }): ReactElement {
  return (
    <Table<TubeRow>
      label="Sampel"
      cards
      rows={tubes}
      empty="Tidak ada sampel."
      columns={[
        {
          header: "Sampel",
          nowrap: true,
          cell: (tube) => (
            <>
              <Text strong>{tube.spesimen}</Text> {tube.ulang && <Badge tone="warning">Ulang</Badge>}
              <Note>{`${tube.barcode} · ${tube.tabung}`}</Note>
            </>
          ),
        },
        { header: "Pemeriksaan", cell: (tube) => <Contents {...tube} /> },
        {
          header: "Status",
          cell: ({ status }) => (
            <Status tone={SAMPEL_STATES[status].tone}>{SAMPEL_STATES[status].label}</Status>
          ),
        },
        {
          header: "Diambil",
          nowrap: true,
          cell: (tube) => <Handled at={tube.diambil_at} by={tube.diambil_nama} />,
        },
        {
          header: "Diterima",
          nowrap: true,
          cell: (tube) => <Handled at={tube.diterima_at} by={tube.diterima_nama} />,
        },
        { header: "Aksi", hideHeader: true, width: 1, cell: (tube) => <TubeActions tube={tube} /> },
      ]}
    />
  );
}
