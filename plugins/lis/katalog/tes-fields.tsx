import { Checkbox, Grid, NumberField, RupiahField, SelectField, TextField } from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { RUMUS, type Rumus } from "../hasil/rumus";
import { RentangLines } from "./rentang-lines";
import type { TesChoices } from "./tes.server";
import { JENIS_HASIL, type TesRow } from "./types";

interface TesFieldsProps {
  tes: TesRow | undefined;
  choices: TesChoices;
}

const DELTA_KINDS = { false: "Satuan hasil", true: "Persen" };

function NumberRules({ tes, choices }: TesFieldsProps): ReactElement {
  const [rumus, setRumus] = useState<string>(tes?.rumus ?? "");
  const formulas = Object.entries(RUMUS).map(([value, { label }]) => ({ value, label }));
  const inputs: readonly string[] = rumus ? RUMUS[rumus as Rumus].masukan : [];
  return (
    <Grid columns={6} gap={2}>
      <TextField name="satuan" label="Satuan" />
      <NumberField name="desimal" label="Angka desimal" />
      <NumberField name="kritis_bawah" label="Kritis di bawah" />
      <NumberField name="kritis_atas" label="Kritis di atas" />
      <NumberField name="wajar_bawah" label="Mustahil di bawah" placeholder="0" />
      <NumberField name="wajar_atas" label="Mustahil di atas" />
      <NumberField name="delta_batas" label="Delta: berubah lebih dari" span={2} />
      <NumberField name="delta_hari" label="Dalam" unit="hari" />
      <SelectField
        name="delta_persen"
        label="Ukuran delta"
        options={DELTA_KINDS}
        placeholder={false}
        defaultValue={String(tes?.delta_persen ?? false)}
      />
      <SelectField
        name="rumus"
        label="Rumus"
        placeholder="Diukur, bukan dihitung"
        options={formulas}
        onChange={setRumus}
        span={2}
      />
      {inputs.map((label, at) => (
        <SelectField
          key={rumus + label}
          name={`masukan[${at}]`}
          label={label}
          options={choices.inputs}
          required
        />
      ))}
    </Grid>
  );
}

function ChoiceRules({ tes }: Pick<TesFieldsProps, "tes">): ReactElement {
  const line = (words: string[] = []): string => words.join("; ");
  return (
    <Grid columns={2} gap={2}>
      <TextField
        name="pilihan"
        label="Pilihan"
        hint="Dipisah titik koma: Negatif; 1+; 2+"
        defaultValue={line(tes?.pilihan)}
        span="full"
        required
      />
      <TextField name="pilihan_normal" label="Yang normal" defaultValue={line(tes?.pilihan_normal)} />
      <TextField name="pilihan_kritis" label="Yang kritis" defaultValue={line(tes?.pilihan_kritis)} />
    </Grid>
  );
}

export function TesFields({ tes, choices }: TesFieldsProps): ReactElement {
  const [jenis, setJenis] = useState<string>(tes?.jenis ?? "angka");
  return (
    <>
      <Grid columns={6} gap={2}>
        <TextField name="kode" label="Kode" required autoFocus />
        <TextField name="nama" label="Nama" required span={2} />
        <SelectField name="kategori_id" label="Kategori" options={choices.kategori} required />
        <SelectField name="spesimen_id" label="Spesimen" options={choices.spesimen} required />
        <RupiahField name="harga" label="Harga" placeholder="Hanya di panel" />
        <SelectField
          name="jenis"
          label="Jenis hasil"
          options={JENIS_HASIL}
          placeholder={false}
          value={jenis}
          onChange={setJenis}
          required
        />
        <TextField name="loinc" label="LOINC" />
        <TextField name="metode" label="Metode" />
        <TextField name="persiapan" label="Persiapan pasien" span={2} />
        <NumberField name="urutan" label="Urutan cetak" />
      </Grid>
      {jenis === "angka" && <NumberRules tes={tes} choices={choices} />}
      {jenis === "kode" && <ChoiceRules tes={tes} />}
      {(jenis === "angka" || jenis === "titer") && <RentangLines initial={tes?.rentang ?? []} />}
      <Checkbox name="rahasia" label="Rahasia: tidak tampil di tautan pasien" />
    </>
  );
}
