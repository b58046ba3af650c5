import {
  ActionButton,
  ActionForm,
  Checkbox,
  DateTime,
  FileField,
  Row,
  Stack,
  SubmitButton,
  Text,
  TextArea,
  TextField,
  useAction,
  useShell,
} from "@nadi/platform/ui";
import { Trash2 } from "lucide-react";
import { useState, type ReactElement } from "react";
import { LAMPIRAN_MEGABYTES, type KartuDetail } from "./schema";

export interface PartProps {
  kartu: KartuDetail;
  canWrite: boolean;
}

function Remove({
  intent,
  id,
  what,
  asks,
}: {
  intent: string;
  id: string;
  what: string;
  asks?: boolean;
}): ReactElement {
  return (
    <ActionButton
      size="sm"
      variant="ghost"
      icon={Trash2}
      aria-label={`Hapus ${what}`}
      intent={intent}
      values={{ id }}
      confirm={asks && `Hapus ${what}?`}
      confirmLabel="Hapus"
      danger
    />
  );
}

function Butir({
  butir: { id, teks, selesai },
  canWrite,
}: {
  butir: KartuDetail["butir"][number];
  canWrite: boolean;
}): ReactElement {
  const { submit, busy } = useAction("tickButir", { toastFailure: true });
  const [wanted, setWanted] = useState(selesai);
  function tick(isDone: boolean): void {
    setWanted(isDone);
    void submit({ id, selesai: isDone });
  }
  return (
    <Row justify="between" wrap={false}>
      <Checkbox label={teks} checked={busy ? wanted : selesai} disabled={!canWrite} onChange={tick} />
      {canWrite && <Remove intent="removeButir" id={id} what={teks} />}
    </Row>
  );
}

export function Checklist({ kartu, canWrite }: PartProps): ReactElement {
  return (
    <Stack gap={1}>
      {kartu.butir.map((butir) => (
        <Butir key={butir.id} butir={butir} canWrite={canWrite} />
      ))}
      {canWrite && (
        <ActionForm intent="addButir" values={{ kartu_id: kartu.id }} resetOnSuccess>
          <div style={{ display: "grid", gridTemplateColumns: "1fr auto", gap: 8 }}>
            <TextField name="teks" label="Butir baru" hideLabel placeholder="Butir baru" required />
            <SubmitButton variant="secondary">Tambah</SubmitButton>
          </div>
        </ActionForm>
      )}
    </Stack>
  );
}

export function Comments({ kartu, canWrite }: PartProps): ReactElement {
  const { user } = useShell();
  return (
    <Stack gap={3}>
      {canWrite && (
        <ActionForm intent="addKomentar" values={{ kartu_id: kartu.id }} resetOnSuccess gap={2}>
          <TextArea
            name="teks"
            label="Tulis komentar"
            hideLabel
            placeholder="Tulis komentar"
            rows={2}
            required
          />
          <Row>
            <SubmitButton variant="secondary">Kirim</SubmitButton>
          </Row>
        </ActionForm>
      )}
      {kartu.komentar.map(({ id, teks, oleh, created_at, created_by }) => (
        <Row key={id} justify="between" align="start" wrap={false}>
          <Stack gap={0}>
            <Text size="sm" muted>
              <strong>{oleh}</strong>, <DateTime value={created_at} />
            </Text>
            <Text multiline>{teks}</Text>
          </Stack>
          {canWrite && created_by === user.id && (
            <Remove intent="removeKomentar" id={id} what="komentar ini" asks />
          )}
        </Row>
      ))}
      {kartu.komentar.length === 0 && <Text muted>Belum ada komentar.</Text>}
    </Stack>
  );
}

export function Attachments({ kartu, canWrite }: PartProps): ReactElement {
  return (
    <Stack gap={2}>
      {kartu.lampiran.map(({ id, nama, file_id }) => (
        <Row key={id} justify="between" wrap={false}>
          <a href={`/api/files/${file_id}`} target="_blank" rel="noreferrer">
            {nama}
          </a>
          {canWrite && <Remove intent="removeLampiran" id={id} what={nama} asks />}
        </Row>
      ))}
      {kartu.lampiran.length === 0 && <Text muted>Belum ada lampiran.</Text>}
      {canWrite && (
        <ActionForm intent="addLampiran" values={{ kartu_id: kartu.id }} resetOnSuccess gap={2}>
          <FileField
            name="berkas"
            label="PDF atau gambar"
            accept="application/pdf,image/png,image/jpeg,image/webp"
            maxMegabytes={LAMPIRAN_MEGABYTES}
            required
          />
          <Row>
            <SubmitButton variant="secondary">Lampirkan</SubmitButton>
          </Row>
        </ActionForm>
      )}
    </Stack>
  );
}

export function History({ kartu }: Pick<PartProps, "kartu">): ReactElement {
  return (
    <Stack gap={2}>
      {kartu.riwayat.map(({ id, teks, oleh, created_at }) => (
        <Stack key={id} gap={0}>
          <Text size="sm">
            <strong>{oleh}</strong> {teks}
          </Text>
          <Text size="xs" muted>
            <DateTime value={created_at} />
          </Text>
        </Stack>
      ))}
    </Stack>
  );
}
