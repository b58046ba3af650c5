import type { Tarif } from "@nadi/master/contract";
import { formatRupiah } from "@nadi/platform/format";
import { Button, FormDialog, Grid, NumberField, Picker, SelectField, TextField } from "@nadi/platform/ui";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { selectedTeeth, type Selection } from "../chart/selection";
import type { Kind } from "../chart/symbols";
import type { Desk } from "../pelayanan/desk.server";
import { isPlanned, type Langkah } from "./langkah";
import { LangkahForm, ReviseForm } from "./schema";

const TREATMENTS: Kind[] = [
  "filling",
  "sealant",
  "missing",
  "pulp",
  "crown",
  "implant",
  "bridge",
  "denture",
  "surfaceMark",
  "toothMark",
];

function StepFields({ desk, step }: { desk: Desk; step?: Langkah }): ReactElement {
  const results = desk.symbols
    .filter(
      ({ kode, kind, isRetired }) =>
        TREATMENTS.includes(kind) && !isRetired && !["nvt", "ano"].includes(kode),
    )
    .map(({ kode, nama }) => ({ value: kode, label: `${nama} (${kode})` }));
  return (
    <>
      <Picker<Pick<Tarif, "id" | "nama" | "harga">>
        name="tarif_id"
        label="Tindakan"
        source="/api/tarif?langsung=1"
        defaultOption={step && { id: step.tarif_id, nama: step.nama, harga: step.harga }}
        renderOption={({ nama, harga }) => `${nama} · ${formatRupiah(harga)}`}
        autoFocus
        required
      />
      <Grid columns={2}>
        <TextField name="gigi" label="Gigi" hint="16 26 atau 14-16. Kosong: seluruh mulut." />
        <TextField name="permukaan" label="Permukaan" hint="Misalnya MO" />
        <SelectField
          name="hasil"
          label="Hasil di odontogram"
          options={results}
          placeholder="Tidak berubah"
          span="full"
        />
        <NumberField name="tahap" label="Kunjungan ke" required />
        <NumberField name="qty" label="Jumlah" hint="Per gigi; untuk jembatan, jumlah unitnya." required />
      </Grid>
    </>
  );
}

/** It starts from the chosen teeth, and from the chosen or carious surfaces of a single one. */
export function PlanDialog({ desk, selection }: { desk: Desk; selection: Selection }): ReactElement {
  const teeth = selectedTeeth(selection);
  const [only = 0] = teeth.length === 1 ? teeth : [];
  const carious = desk.temuan[only]?.find(({ kode }) => kode === "car")?.permukaan;
  const defaults = {
    gigi: teeth.join(" "),
    permukaan: [selection[only], carious].find(Boolean),
    tahap: desk.steps.findLast(isPlanned)?.tahap ?? 1,
    qty: 1,
  };
  return (
    <FormDialog
      title="Tambah langkah"
      trigger={
        <Button size="sm" icon={Plus}>
          Tambah langkah
        </Button>
      }
      intent="plan"
      schema={LangkahForm}
      defaultValue={defaults}
      values={{ kunjungan_id: desk.kunjunganId }}
    >
      <StepFields desk={desk} />
    </FormDialog>
  );
}

export function ReviseDialog({ desk, step }: { desk: Desk; step: Langkah }): ReactElement {
  const { id, tarif_id, gigi, permukaan, hasil, tahap, qty } = step;
  return (
    <FormDialog
      title="Ubah langkah"
      trigger={
        <Button size="sm" variant="ghost">
          Ubah
        </Button>
      }
      intent="revise"
      schema={ReviseForm}
      defaultValue={{ tarif_id, gigi: gigi.join(" "), permukaan, hasil, tahap, qty }}
      values={{ id, kunjungan_id: desk.kunjunganId }}
    >
      <StepFields desk={desk} step={step} />
    </FormDialog>
  );
}
