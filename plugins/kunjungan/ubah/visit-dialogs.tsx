import { FormDialog, Grid, SelectField, TextArea, TextField, type FormDialogProps } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { KunjunganSummary } from "../contract";
import type { Choices } from "../pendaftaran/choices.server";
import { PoliFields } from "../pendaftaran/poli-fields";
import { MoveForm, PenjaminForm, ReasonForm, ReferForm } from "./schema";

export type DialogVisit = Pick<
  KunjunganSummary,
  | "id"
  | "nama"
  | "no_antrean"
  | "poli_id"
  | "poli_nama"
  | "penjamin_id"
  | "penjamin_nama"
  | "keterangan"
  | "alasan_susulan"
>;

export interface VisitDialogProps {
  visit: DialogVisit;
  choices: Choices;
  onClose: () => void;
}

function frame({ visit, onClose }: VisitDialogProps, effect: string): Partial<FormDialogProps> {
  return {
    open: true,
    onOpenChange: onClose,
    description: `${visit.nama}, ${visit.no_antrean} di ${visit.poli_nama}. ${effect}`,
    values: { id: visit.id },
  };
}

function OtherPoli({ visit, choices }: VisitDialogProps): ReactElement {
  return (
    <Grid columns={2}>
      <PoliFields
        choices={{ ...choices, poli: choices.poli.filter(({ value }) => value !== visit.poli_id) }}
        autoFocus
      />
    </Grid>
  );
}

export function MoveDialog(props: VisitDialogProps): ReactElement {
  return (
    <FormDialog
      {...frame(props, "Pasien mendapat nomor baru.")}
      title="Pindah poli"
      submitLabel="Pindahkan"
      intent="move"
      schema={MoveForm}
    >
      <OtherPoli {...props} />
      <TextField name="alasan" label="Alasan" defaultValue="Salah poli" required />
    </FormDialog>
  );
}

export function ReferDialog(props: VisitDialogProps): ReactElement {
  return (
    <FormDialog
      {...frame(props, "Biaya kedua poli masuk satu tagihan.")}
      title="Rujuk internal"
      submitLabel="Rujuk"
      intent="refer"
      schema={ReferForm}
    >
      <OtherPoli {...props} />
      <TextArea name="keterangan" label="Keperluan" required />
    </FormDialog>
  );
}

export function PenjaminDialog(props: VisitDialogProps): ReactElement {
  const { visit, choices } = props;
  return (
    <FormDialog
      {...frame(props, `Sekarang ${visit.penjamin_nama}. Semua biayanya dihitung ulang.`)}
      title="Ganti penjamin"
      intent="penjamin"
      schema={PenjaminForm}
    >
      <SelectField
        name="penjamin_id"
        label="Penjamin baru"
        options={choices.penjamin.filter(({ value }) => value !== visit.penjamin_id)}
        autoFocus
        required
      />
      <TextField name="alasan" label="Alasan" required />
    </FormDialog>
  );
}

export function CancelDialog(props: VisitDialogProps): ReactElement {
  return (
    <FormDialog
      {...frame(props, "Nomornya tidak dipakai lagi.")}
      title="Batalkan kunjungan"
      submitLabel="Batalkan kunjungan"
      danger
      intent="cancel"
      schema={ReasonForm}
    >
      <TextField name="alasan" label="Alasan" autoFocus required />
    </FormDialog>
  );
}
