import {
  ActionButton,
  ActionForm,
  Badge,
  Button,
  Dialog,
  FormDialog,
  Row,
  SelectField,
  SubmitButton,
  Table,
  Text,
  TextField,
  useAction,
  type Option,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { AnggotaForm, LabelForm, PapanForm, PERAN, WARNA, type Anggota, type Board } from "./schema";

interface PanelProps {
  board: Board;
  onClose: () => void;
}

export function PapanFields(): ReactElement {
  return (
    <>
      <TextField name="nama" label="Nama papan" autoFocus required />
      <TextField name="keterangan" label="Keterangan" />
    </>
  );
}

export function RenamePanel({ board: { nama, keterangan, version }, onClose }: PanelProps): ReactElement {
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title="Ubah papan"
      intent="updatePapan"
      schema={PapanForm}
      defaultValue={{ nama, keterangan }}
      version={version}
    >
      <PapanFields />
    </FormDialog>
  );
}

export function MembersPanel({
  board,
  users,
  canManage,
  onClose,
}: PanelProps & { users: Option[]; canManage: boolean }): ReactElement {
  const set = useAction("setAnggota", { toastFailure: true });
  const outsiders = users.filter(({ value }) => !board.anggota.some(({ user_id }) => user_id === value));
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Anggota papan"
      description="Hanya mereka yang dapat membuka papan ini. Pengamat hanya melihat."
    >
      {canManage && (
        <ActionForm
          intent="setAnggota"
          schema={AnggotaForm}
          defaultValue={{ peran: "anggota" }}
          resetOnSuccess
        >
          <Row align="end">
            <SelectField name="user_id" label="Pengguna" options={outsiders} width={220} required />
            <SelectField name="peran" label="Sebagai" options={PERAN} placeholder={false} />
            <SubmitButton>Tambah</SubmitButton>
          </Row>
        </ActionForm>
      )}
      <Table<Anggota>
        label="Anggota"
        rows={board.anggota}
        rowKey={({ user_id }) => user_id}
        columns={[
          { header: "Nama", key: "nama" },
          {
            header: "Peran",
            cell: ({ user_id, nama, peran }) =>
              canManage ? (
                <SelectField
                  label={`Peran ${nama}`}
                  hideLabel
                  options={PERAN}
                  placeholder={false}
                  value={peran}
                  onChange={(value) => void set.submit({ user_id, peran: value })}
                />
              ) : (
                PERAN[peran]
              ),
          },
          canManage && {
            header: "Aksi",
            hideHeader: true,
            width: 1,
            cell: ({ user_id, nama }) => (
              <ActionButton
                size="sm"
                variant="ghost"
                intent="removeAnggota"
                values={{ id: user_id }}
                confirm={`${nama} tidak lagi dapat membuka papan ini, dan kartunya menjadi tanpa petugas.`}
                danger
              >
                Keluarkan
              </ActionButton>
            ),
          },
        ]}
      />
    </Dialog>
  );
}

export function LabelsPanel({ board, onClose }: PanelProps): ReactElement {
  return (
    <Dialog open onOpenChange={onClose} title="Label papan">
      <ActionForm intent="addLabel" schema={LabelForm} defaultValue={{ warna: "info" }} resetOnSuccess>
        <Row align="end">
          <TextField name="nama" label="Nama label" autoFocus required />
          <SelectField name="warna" label="Warna" options={WARNA} placeholder={false} />
          <SubmitButton>Tambah</SubmitButton>
        </Row>
      </ActionForm>
      {board.label.map(({ id, nama, warna }) => (
        <Row key={id} justify="between">
          <Badge tone={warna}>{nama}</Badge>
          <ActionButton
            size="sm"
            variant="ghost"
            intent="removeLabel"
            values={{ id }}
            confirm={`Label ${nama} dilepas dari semua kartu.`}
            danger
          >
            Hapus
          </ActionButton>
        </Row>
      ))}
      {board.label.length === 0 && <Text muted>Belum ada label.</Text>}
    </Dialog>
  );
}

interface ArchivePanelProps extends Pick<PanelProps, "onClose"> {
  cards: { id: string; judul: string }[];
  onOpen: (id: string) => void;
}

export function ArchivePanel({ cards, onOpen, onClose }: ArchivePanelProps): ReactElement {
  return (
    <Dialog open onOpenChange={onClose} title="Arsip kartu">
      <Table
        label="Arsip kartu"
        rows={cards}
        empty="Belum ada kartu yang diarsipkan."
        columns={[
          { header: "Kartu", key: "judul" },
          {
            header: "Aksi",
            hideHeader: true,
            width: 1,
            cell: ({ id }) => (
              <Button size="sm" onClick={() => onOpen(id)}>
                Buka
              </Button>
            ),
          },
        ]}
      />
    </Dialog>
  );
}
