import {
  ActionForm,
  Card,
  FormActions,
  Grid,
  SelectField,
  SubmitButton,
  TextArea,
  TextField,
  useCan,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { PROTOKOL } from "./message";
import { ProfilEdit, type Alat } from "./schema";

const PLACES = {
  barcode: "Barcode",
  kode: "Kode pemeriksaan",
  nama: "Nama pemeriksaan",
  nilai: "Nilai",
  satuan: "Satuan",
  tanda: "Tanda alat",
  waktu: "Waktu ukur",
  kontrol_id: "Nomor lot kontrol",
  query_barcode: "Barcode saat bertanya",
  kontrol_ringkas: "Kontrol tanpa OBX: lot, kode, nilai, satuan",
};
const RULES = {
  kontrol: "Kontrol, bila",
  peringatan: "Peringatan untuk seluruh sampel, bila",
  abaikan: "Bukan hasil, bila",
};
const TEMPLATES = {
  balasan_ada: "Jawaban bila ada order",
  balasan_kosong: "Jawaban bila tidak ada order",
  ack: "ACK (hanya HL7)",
};

export function ProfilForm({ alat }: { alat: Alat }): ReactElement {
  const disabled = !useCan("lis.alat.atur");
  const fields = (labels: Record<string, string>): ReactElement[] =>
    Object.entries(labels).map(([name, label]) => (
      <TextField key={name} name={`profil.${name}`} label={label} disabled={disabled} />
    ));
  return (
    <ActionForm
      intent="saveProfil"
      schema={ProfilEdit}
      defaultValue={{ profil: alat.profil }}
      values={{ id: alat.id }}
      version={alat.version}
      warnUnsaved
    >
      <Card
        title="Letak"
        description="O-4.3 berarti rekaman O, kolom 4, komponen 3. Dari beberapa letak, dipakai yang pertama berisi."
      >
        <Grid columns={4}>
          <SelectField
            name="profil.protokol"
            label="Protokol"
            options={PROTOKOL}
            placeholder={false}
            disabled={disabled}
          />
          {fields(PLACES)}
        </Grid>
      </Card>
      <Card
        title="Syarat"
        description="Koma berarti atau, & berarti dan, != berarti bukan, dan * di awal atau akhir berarti apa saja."
      >
        {fields(RULES)}
      </Card>
      <Card
        title="Jawaban untuk alat"
        description="Satu rekaman per baris. Isian dalam kurung kurawal diganti oleh Nadi."
      >
        {Object.entries(TEMPLATES).map(([name, label]) => (
          <TextArea
            key={name}
            name={`profil.${name}`}
            label={label}
            rows={4}
            spellCheck={false}
            disabled={disabled}
          />
        ))}
      </Card>
      {!disabled && (
        <FormActions>
          <SubmitButton>Simpan profil</SubmitButton>
        </FormActions>
      )}
    </ActionForm>
  );
}
