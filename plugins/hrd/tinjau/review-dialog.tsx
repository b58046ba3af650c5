import { formatNumber } from "@nadi/platform/format";
import {
  ActionForm,
  Badge,
  Button,
  DateTime,
  Dialog,
  FormActions,
  Grid,
  ImageZoom,
  NumberField,
  Row,
  Stack,
  SubmitButton,
  Text,
  TextField,
} from "@nadi/platform/ui";
import { Pencil } from "lucide-react";
import type { ReactElement } from "react";
import { EntryStatus, remarksOn } from "../absen/entry-columns";
import { ARAH, MASALAH } from "../absen/schema";
import { formatDay } from "../calendar";
import type { AbsensiDetail, Bukti } from "./lists.server";

function Evidence({ bukti }: { bukti: Bukti }): ReactElement {
  return (
    <Row wrap={false} align="start">
      {bukti.foto_id && (
        <ImageZoom src={`/api/files/${bukti.foto_id}`} alt={`Foto absen ${bukti.arah}`} size={112} />
      )}
      <Stack gap={1} align="start">
        <Text strong>
          {ARAH[bukti.arah]} <DateTime value={bukti.created_at} />
        </Text>
        {bukti.jarak !== null && (
          <Text size="sm">
            {formatNumber(bukti.jarak)} m dari {bukti.lokasi}, ketelitian {formatNumber(bukti.akurasi ?? 0)} m
          </Text>
        )}
        {bukti.latitude !== null && (
          <Text size="sm" muted>
            {bukti.latitude}, {bukti.longitude}
          </Text>
        )}
        {bukti.masalah.map((masalah) => (
          <Badge key={masalah} tone="warning">
            {MASALAH[masalah]}
          </Badge>
        ))}
        {bukti.catatan && <Text size="sm">“{bukti.catatan}”</Text>}
      </Stack>
    </Row>
  );
}

interface ReviewDialogProps {
  entry: AbsensiDetail;
  canWrite: boolean;
  onCorrect: () => void;
  onClose: () => void;
}

export function ReviewDialog({ entry, canWrite, onCorrect, onClose }: ReviewDialogProps): ReactElement {
  const canApprove = entry.menunggu && !entry.lupa_pulang;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="lg"
      title={entry.nama}
      description={`${formatDay(entry.tanggal)}, ${entry.shift ?? "tanpa shift"}`}
    >
      <Row>
        <EntryStatus entry={entry} />
        <Text>{remarksOn(entry)}</Text>
      </Row>
      <Grid columns={2}>
        {entry.bukti.map((bukti) => (
          <Evidence key={bukti.id} bukti={bukti} />
        ))}
        {entry.wajah_foto_id && entry.masalah.includes("wajah-beda") && (
          <Row>
            <ImageZoom src={`/api/files/${entry.wajah_foto_id}`} alt="Wajah yang didaftarkan" size={112} />
            <Text strong>Wajah yang didaftarkan</Text>
          </Row>
        )}
      </Grid>
      {entry.riwayat.map(({ id, created_at, oleh, uraian, alasan }) => (
        <Text key={id} size="sm" muted>
          <DateTime value={created_at} />, {oleh}: {uraian}
          {alasan && ` (${alasan})`}
        </Text>
      ))}
      {canWrite && (
        <ActionForm intent="approve" values={{ id: entry.id }} version={entry.version} onSuccess={onClose}>
          {entry.status !== "ditolak" && (
            <Grid columns={2}>
              <TextField name="alasan" label="Catatan" hint="Wajib bila menolak." />
              {canApprove && entry.lembur > 0 && (
                <NumberField
                  name="lembur_diakui"
                  label="Lembur diakui"
                  unit="mnt"
                  defaultValue={String(entry.lembur)}
                  required
                />
              )}
            </Grid>
          )}
          <FormActions>
            <Button icon={Pencil} variant={entry.lupa_pulang ? "primary" : "secondary"} onClick={onCorrect}>
              Koreksi
            </Button>
            {/* Enter presses the first submit button, which must never be the one that rejects. */}
            {canApprove ? <SubmitButton>Setujui</SubmitButton> : <button type="submit" disabled hidden />}
            {entry.status !== "ditolak" && (
              <SubmitButton intent="reject" variant="secondary">
                Tolak
              </SubmitButton>
            )}
          </FormActions>
        </ActionForm>
      )}
    </Dialog>
  );
}
