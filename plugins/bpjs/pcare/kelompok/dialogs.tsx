import { PasienPicker } from "@nadi/pasien/contract";
import { formatDate } from "@nadi/platform/format";
import {
  ActionButton,
  Button,
  DateField,
  Dialog,
  FormDialog,
  Grid,
  Notice,
  RupiahField,
  SelectField,
  Status,
  Table,
  TextField,
  useAction,
  useToday,
} from "@nadi/platform/ui";
import { Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { ChoiceField } from "../rujukan/choice-field";
import type { Hadir, Kegiatan } from "./kelompok.server";
import { KEGIATAN, KegiatanForm, KELOMPOK } from "./schema";

function ClubFields(): ReactElement {
  const [{ kelompok, club }, setChoice] = useState({ kelompok: "01", club: "" });
  return (
    <>
      <SelectField
        name="kelompok"
        label="Kelompok"
        options={KELOMPOK}
        placeholder={false}
        value={kelompok}
        onChange={(value) => setChoice({ kelompok: value, club: "" })}
      />
      <ChoiceField
        name="club_id"
        label="Klub"
        required
        query={{ daftar: "club", kelompok }}
        value={club}
        onChange={(row) => setChoice({ kelompok, club: row?.kode ?? "" })}
      />
    </>
  );
}

export function NewKegiatanDialog(): ReactElement {
  const today = useToday();
  return (
    <FormDialog
      title="Kegiatan baru"
      size="lg"
      intent="add"
      schema={KegiatanForm}
      defaultValue={{ tanggal: today, biaya: 0 }}
      trigger={
        <Button variant="primary" icon={Plus}>
          Kegiatan baru
        </Button>
      }
    >
      <Grid columns={2}>
        <DateField name="tanggal" label="Tanggal" max={today} required />
        <SelectField name="kegiatan" label="Kegiatan" options={KEGIATAN} required />
        <ClubFields />
        <TextField name="materi" label="Materi" required />
        <TextField name="pembicara" label="Pembicara" required />
        <TextField name="lokasi" label="Lokasi" required />
        <RupiahField name="biaya" label="Biaya" required />
        <TextField name="keterangan" label="Keterangan" span="full" />
      </Grid>
    </FormDialog>
  );
}

interface HadirDialogProps {
  kegiatan: Kegiatan & { peserta: Hadir[] };
  canEdit: boolean;
  onClose: () => void;
}

export function HadirDialog({ kegiatan, canEdit, onClose }: HadirDialogProps): ReactElement {
  const { submit } = useAction("addHadir", { toastFailure: true });
  const kegiatan_id = kegiatan.id;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="lg"
      title={kegiatan.materi}
      description={`${formatDate(kegiatan.tanggal)} · ${kegiatan.lokasi} · ${kegiatan.hadir} peserta`}
    >
      {canEdit && (
        <PasienPicker
          label="Tambah peserta"
          autoFocus
          onPick={({ id }) => void submit({ kegiatan_id, pasien_id: id })}
        />
      )}
      {kegiatan.status === "stuck" && <Notice tone="warning">{kegiatan.message}</Notice>}
      <Table<Hadir>
        label="Peserta kegiatan"
        rows={kegiatan.peserta}
        empty="Belum ada peserta."
        columns={[
          { header: "Peserta", key: "nama" },
          { header: "No. kartu", key: "no_kartu" },
          {
            header: "PCare",
            cell: ({ is_sent }) => (
              <Status tone={is_sent ? "success" : "neutral"}>{is_sent ? "Terkirim" : "Belum"}</Status>
            ),
          },
          canEdit && {
            header: "Aksi",
            hideHeader: true,
            cell: ({ id }) => (
              <ActionButton size="sm" variant="ghost" intent="removeHadir" values={{ kegiatan_id, id }}>
                Hapus
              </ActionButton>
            ),
          },
        ]}
      />
    </Dialog>
  );
}
