import { formatDateTime } from "@nadi/platform/format";
import {
  DateField,
  Dialog,
  FormDialog,
  Grid,
  Notice,
  PasswordField,
  Segmented,
  Text,
  TextField,
  useToday,
  useZone,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { OrderText } from "../instruksi/order-text";
import { ReasonForm } from "../instruksi/schema";
import type { ChartRow } from "./chart.server";
import { describeRecord } from "./describe";
import { DoseForm, STATUS_DOSIS, type Pemberian } from "./schema";

interface Props {
  row: ChartRow;
  onClose: () => void;
}

/** Without `jadwal` it is an as-needed dose. */
export function RecordDialog({ row, jadwal, onClose }: Props & { jadwal: Date | null }): ReactElement {
  const [today, zone] = [useToday(), useZone()];
  const [status, setStatus] = useState("given");
  const isGiven = status === "given";
  const last = row.records.findLast((record) => record.status === "given" && !record.alasan_batal);
  return (
    <FormDialog
      open
      onOpenChange={(isOpen) => !isOpen && onClose()}
      title={jadwal ? `Dosis ${formatDateTime(jadwal, zone)}` : "Dosis bila perlu"}
      description="Cocokkan nama dan No. RM dengan gelang pasien."
      intent="record"
      schema={DoseForm}
      values={{ instruksiId: row.id, ...(jadwal ? { jadwal: jadwal.toISOString() } : { status }) }}
      submitLabel={isGiven ? "Catat diberikan" : "Catat tidak diberikan"}
    >
      <OrderText order={row} warnings={row.newWarnings}>
        {last && (
          <Text size="sm" muted>
            Terakhir diberikan {formatDateTime(last.waktu, zone)}
          </Text>
        )}
      </OrderText>
      {jadwal && (
        <Segmented
          name="status"
          label="Dosis ini"
          options={STATUS_DOSIS}
          value={status}
          onChange={setStatus}
        />
      )}
      {isGiven && (
        <Grid columns={2} phoneColumns={2}>
          <TextField name="jam" label="Pukul" placeholder="Sekarang" />
          <DateField name="tanggal" label="Tanggal" defaultValue={today} max={today} />
        </Grid>
      )}
      <TextField name="alasan" label={isGiven ? "Catatan atau alasan" : "Alasan"} required={!isGiven} />
      {isGiven && row.waspada_tinggi && (
        <>
          <Notice tone="warning">
            Petugas kedua memeriksa pasien, obat, dosis dan rutenya, lalu mengisi akunnya sendiri.
          </Notice>
          <Grid columns={2}>
            <TextField name="saksi" label="Nama pengguna petugas kedua" autoComplete="off" required />
            <PasswordField name="sandi" label="Kata sandinya" autoComplete="new-password" required />
          </Grid>
        </>
      )}
    </FormDialog>
  );
}

/** What was recorded of a dose, with its undo. */
export function RecordedDialog({
  row,
  record,
  canUndo,
  onClose,
}: Props & { record: Pemberian; canUndo: boolean }): ReactElement {
  const zone = useZone();
  const frame = {
    open: true,
    onOpenChange: (isOpen: boolean) => !isOpen && onClose(),
    title: "Catatan dosis",
  };
  const sameDose = row.records.filter(
    (each) => each === record || (each.jadwal && each.jadwal.getTime() === record.jadwal?.getTime()),
  );
  const facts = (
    <OrderText order={row}>
      {sameDose.map((each) => (
        <Text key={each.id} muted={each !== record}>
          {describeRecord(each, zone)}
        </Text>
      ))}
    </OrderText>
  );
  if (!canUndo) return <Dialog {...frame}>{facts}</Dialog>;
  return (
    <FormDialog
      {...frame}
      intent="undo"
      schema={ReasonForm}
      values={{ id: record.id }}
      submitLabel="Batalkan catatan"
      danger
    >
      {facts}
      <TextField
        name="alasan"
        label="Bila salah catat, tulis alasan pembatalannya"
        hint="Dosis ini lalu dapat dicatat ulang."
      />
    </FormDialog>
  );
}
