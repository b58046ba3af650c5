import { FormDialog, Grid, Notice, NumberField, Picker, TextField } from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import type { TesOption } from "../qc/kontrol.server";
import { isSameUnit } from "../katalog/satuan";
import { convert } from "./convert";
import { KodeForm } from "./schema";

export interface KodeDraft extends Partial<KodeForm> {
  alat_id: string;
  /** A value that the analyzer sent, to try the factor on. */
  nilai?: string;
}

interface Props {
  draft: KodeDraft;
  tests: TesOption[];
  onClose: () => void;
}

export function KodeDialog({ draft, tests, onClose }: Props): ReactElement {
  const [tes, setTes] = useState(tests.find(({ id }) => id === draft.tes_id) ?? null);
  const [satuan, setSatuan] = useState(draft.satuan ?? "");
  // Left empty while the units differ, so that nobody saves a factor of 1 without thinking.
  const [typedFaktor, setFaktor] = useState<string | null | undefined>(draft.faktor);
  const isOtherUnit = tes?.jenis === "angka" && !isSameUnit(tes.satuan, satuan);
  const faktor = typedFaktor === undefined ? (isOtherUnit ? null : "1") : typedFaktor;
  const example =
    tes && faktor && draft.nilai && convert(draft.nilai, { faktor, terjemahan: null }).replace(".", ",");
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={draft.kode ? `Kode ${draft.kode}` : "Tambah kode"}
      intent="saveKode"
      schema={KodeForm}
      defaultValue={{ terjemahan: draft.terjemahan }}
      values={{ alat_id: draft.alat_id, ...(draft.kode && { kode: draft.kode }) }}
    >
      <Grid columns={2}>
        {!draft.kode && <TextField name="kode" label="Kode di alat" span="full" autoFocus required />}
        <Picker<TesOption>
          name="tes_id"
          label="Pemeriksaan"
          hint="Kosongkan untuk mengabaikan kode ini."
          span="full"
          autoFocus={Boolean(draft.kode)}
          options={tests}
          getLabel={({ nama, kode }) => `${nama} (${kode})`}
          value={tes}
          onChange={setTes}
        />
        <TextField
          name="satuan"
          label="Satuan dari alat"
          hint="Hasil dengan satuan lain akan ditahan."
          value={satuan}
          onChange={setSatuan}
        />
        <NumberField
          name="faktor"
          label="Dikali"
          hint={tes?.satuan && `Supaya menjadi ${tes.satuan}.`}
          value={faktor}
          onChange={setFaktor}
          required
        />
        {tes && tes.jenis !== "angka" && (
          <TextField
            name="terjemahan"
            label="Terjemahan"
            placeholder="NOT DETECTED=Tidak terdeteksi; DETECTED=Terdeteksi"
            span="full"
          />
        )}
      </Grid>
      {example && (
        <Notice
          tone="info"
          title={`${draft.nilai} ${satuan} dari alat menjadi ${example} ${tes.satuan ?? ""}`}
        />
      )}
    </FormDialog>
  );
}
