import {
  ActionButton,
  ActionForm,
  CheckboxGroup,
  DateField,
  Dialog,
  Grid,
  Heading,
  LocalTabs,
  Row,
  SelectField,
  Stack,
  SubmitButton,
  TextArea,
  TextField,
  useAction,
} from "@nadi/platform/ui";
import { Archive, ArchiveRestore } from "lucide-react";
import type { ReactElement } from "react";
import type { Board } from "../papan/schema";
import { Attachments, Checklist, Comments, History, type PartProps } from "./card-parts";
import { KartuForm } from "./schema";

type Props = PartProps & { board: Board; onClose: () => void };

function CardForm({ kartu, board, canWrite, onClose }: Props): ReactElement {
  const disabled = !canWrite;
  const isArchived = kartu.kolom_id === null;
  return (
    <ActionForm
      intent="updateKartu"
      schema={KartuForm}
      values={{ id: kartu.id }}
      version={kartu.version}
      defaultValue={kartu}
      warnUnsaved
      gap={3}
    >
      <TextField name="judul" label="Judul" disabled={disabled} required />
      <TextArea name="uraian" label="Uraian" rows={3} disabled={disabled} />
      <Grid columns={2}>
        <SelectField
          name="petugas_id"
          label="Petugas"
          placeholder="Belum ada"
          disabled={disabled}
          options={board.anggota.map(({ user_id, nama }) => ({ value: user_id, label: nama }))}
        />
        <DateField name="tenggat" label="Tenggat" disabled={disabled} />
      </Grid>
      {board.label.length > 0 && (
        <CheckboxGroup
          name="label_ids"
          label="Label"
          disabled={disabled}
          sections={[{ options: board.label.map(({ id, nama }) => ({ value: id, label: nama })) }]}
        />
      )}
      {canWrite && (
        <Row justify="between">
          <SubmitButton>Simpan</SubmitButton>
          <ActionButton
            variant="ghost"
            icon={isArchived ? ArchiveRestore : Archive}
            intent="archiveKartu"
            values={{ id: kartu.id, arsip: !isArchived }}
            onSuccess={onClose}
          >
            {isArchived ? "Pulihkan" : "Arsipkan"}
          </ActionButton>
        </Row>
      )}
    </ActionForm>
  );
}

export function CardDialog(props: Props): ReactElement {
  const { kartu, board, canWrite, onClose } = props;
  const move = useAction("moveKartu", { toastFailure: true });
  const part = { kartu, canWrite };
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="xl"
      title={kartu.judul}
      description={kartu.kolom_id ? undefined : "Kartu ini ada di arsip."}
    >
      <Grid columns={2} gap={6} style={{ alignItems: "start" }}>
        <CardForm {...props} />
        <Stack gap={3}>
          {kartu.kolom_id && (
            <SelectField
              label="Kolom"
              placeholder={false}
              disabled={!canWrite}
              value={kartu.kolom_id}
              options={board.kolom.map(({ id, nama }) => ({ value: id, label: nama }))}
              onChange={(kolom_id) => void move.submit({ kartu_id: kartu.id, kolom_id })}
            />
          )}
          <Heading level={3}>Daftar periksa</Heading>
          <Checklist {...part} />
          <LocalTabs
            tabs={[
              {
                value: "komentar",
                label: `Komentar (${kartu.komentar.length})`,
                content: <Comments {...part} />,
              },
              {
                value: "lampiran",
                label: `Lampiran (${kartu.lampiran.length})`,
                content: <Attachments {...part} />,
              },
              { value: "riwayat", label: "Riwayat", content: <History kartu={kartu} /> },
            ]}
          />
        </Stack>
      </Grid>
    </Dialog>
  );
}
