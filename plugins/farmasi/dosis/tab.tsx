import { useLive, useRefresh } from "@nadi/platform/client";
import { addDays, dateInZone } from "@nadi/platform/format";
import type { FillProps } from "@nadi/platform/plugin";
import {
  Card,
  DateButton,
  Divider,
  EmptyState,
  IconButton,
  Row,
  Stack,
  useToday,
  useZone,
} from "@nadi/platform/ui";
import { ChevronLeft, ChevronRight, Pill } from "lucide-react";
import { Fragment, useState, type ReactElement } from "react";
import { obatChanged } from "../contract";
import { OrderDialog, type Ordering } from "../instruksi/order-dialog";
import { DrugPicker } from "../resep/drug-picker";
import type { ChartRow } from "./chart.server";
import { dosesOn, type Picked } from "./day-doses";
import { RecordDialog, RecordedDialog } from "./dose-dialogs";
import { DueList } from "./due-list";
import { OrderRow } from "./order-row";
import type fill from "./tab.server";

type Data = FillProps<typeof fill>["data"];

const REFRESH_MS = 60_000;

function PickedDose({
  picked,
  data,
  onClose,
}: {
  picked: Picked;
  data: Data;
  onClose: () => void;
}): ReactElement | null {
  const row = data.rows.find(({ id }) => id === picked.orderId);
  if (!row) return null;
  const shared = { row, onClose };
  if ("jadwal" in picked) return <RecordDialog {...shared} jadwal={picked.jadwal} />;
  const record = row.records.find(({ id }) => id === picked.recordId);
  return record ? <RecordedDialog {...shared} record={record} canUndo={data.canRecord} /> : null;
}

function Chart({ data }: { data: Data }): ReactElement {
  const { rows, drawers, visitId, canRecord, ordering } = data;
  useLive(obatChanged);
  // A dose falls due without anyone doing anything.
  useRefresh(REFRESH_MS);
  const [today, zone] = [useToday(), useZone()];
  const [chosenDay, setDay] = useState<string>();
  const [picked, setPicked] = useState<Picked>();
  const [writing, setWriting] = useState<Ordering>();
  const day = chosenDay ?? today;
  const tomorrow = addDays(today, 1);
  const isOnDay = (row: ChartRow): boolean =>
    dosesOn(row, day, zone).length > 0 ||
    (dateInZone(row.created_at, zone) <= day && (!row.sampai || dateInZone(row.sampai, zone) >= day));
  const shown = rows.filter(isOnDay).sort((a, b) => Number(b.isRunning) - Number(a.isRunning));

  function rewrite(from: ChartRow): void {
    const drug = ordering?.drugs.find(({ id }) => id === from.varian_id);
    const next = from.isRunning ? from.open.find(({ state }) => state !== "late") : undefined;
    if (drug)
      setWriting({ drug, from, nextDose: next && next.jadwal > new Date() ? next.jadwal : undefined });
  }

  return (
    <Stack>
      {ordering && (
        <DrugPicker
          label="Instruksi obat baru"
          placeholder="Cari obat atau cairan"
          shortcut="F4"
          lokasiId={ordering.lokasiId}
          onPick={(drug) => setWriting({ drug })}
        />
      )}
      {canRecord && <DueList rows={rows} onPick={setPicked} />}
      <Card
        title="Instruksi dan pemberian obat"
        actions={
          rows.length > 0 && (
            <Row gap={1} wrap={false}>
              <IconButton
                icon={ChevronLeft}
                label="Hari sebelumnya"
                onClick={() => setDay(addDays(day, -1))}
              />
              <DateButton label="Tanggal" mask="DD MMM YYYY" value={day} max={tomorrow} onChange={setDay} />
              <IconButton
                icon={ChevronRight}
                label="Hari berikutnya"
                disabled={day >= tomorrow}
                onClick={() => setDay(addDays(day, 1))}
              />
            </Row>
          )
        }
      >
        {shown.length === 0 && (
          <EmptyState
            compact
            icon={Pill}
            title={rows.length > 0 ? "Tidak ada obat pada tanggal ini." : "Belum ada instruksi obat."}
            description={
              ordering
                ? "Cari obatnya di atas. Instruksi langsung berlaku, tanpa menunggu farmasi."
                : undefined
            }
          />
        )}
        {shown.map((row, index) => (
          <Fragment key={row.id}>
            {index > 0 && <Divider />}
            <OrderRow
              {...{ row, day, canRecord }}
              laci={drawers.find(({ id }) => id === row.laci_id)}
              isCarried={row.ditulis_di !== visitId}
              onPick={setPicked}
              onRewrite={ordering ? () => rewrite(row) : undefined}
            />
          </Fragment>
        ))}
      </Card>
      {picked && <PickedDose picked={picked} data={data} onClose={() => setPicked(undefined)} />}
      {writing && ordering && (
        <OrderDialog
          {...writing}
          kunjunganId={visitId}
          weight={ordering.weight}
          onClose={() => setWriting(undefined)}
        />
      )}
    </Stack>
  );
}

export default function ObatTab({ data }: FillProps<typeof fill>): ReactElement {
  // An open dialog must not follow the nurse to the next patient.
  return <Chart key={data.visitId} data={data} />;
}
