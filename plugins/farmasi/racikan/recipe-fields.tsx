import type { Sellable } from "@nadi/inventori/contract";
import { Big, formatNumber, formatRupiah } from "@nadi/platform/format";
import {
  Checkbox,
  Grid,
  LinesTable,
  NumberField,
  SelectField,
  Text,
  TextField,
  useLines,
} from "@nadi/platform/ui";
import { useRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from "react";
import { DrugPicker } from "../resep/drug-picker";
import type { Dose, Drug } from "../signa/dose";
import { readSigna } from "../signa/signa";
import {
  BENTUK_LABELS,
  BENTUK_RACIKAN,
  ingredientsPrice,
  racikanDrug,
  readTakaran,
  unitsIssued,
  type BentukRacikan,
} from "./compound";
import type { Recipe } from "./schema";

export const BLANK_RECIPE: Recipe = {
  nama: "",
  bentuk: "puyer",
  dtd: true,
  qty: null,
  signa: null,
  bahan: [],
};

interface Props {
  recipe: Recipe;
  /** A standard recipe needs its name, and a prescription its signa. */
  isStandard?: boolean;
  children?: (preview: { drug?: Drug; dose?: Dose }) => ReactNode;
}

/** A racikan's fields, with what each ingredient comes to as it is typed. */
export function RecipeFields({ recipe, isStandard = false, children }: Props): ReactElement {
  const [head, setHead] = useState({ ...recipe, signa: recipe.signa ?? "" });
  const change = (changes: Partial<typeof head>): void => setHead((before) => ({ ...before, ...changes }));
  const lines = useLines("bahan", recipe.bahan);
  const picker = useRef<HTMLInputElement>(null);
  const { satuan, isDivided } = BENTUK_RACIKAN[head.bentuk];
  const batch = Number(head.qty) > 0 ? { ...head, qty: String(head.qty) } : undefined;
  const needs = lines.values.map(({ drug, takaran }) =>
    batch && takaran.trim() ? readTakaran(takaran, drug, batch) : undefined,
  );
  const known = lines.values.flatMap(({ drug }, index) => {
    const need = needs[index];
    return need && need.fault === undefined
      ? { drug, perlu: need.perlu, qty: unitsIssued(drug, need.perlu), harga: drug.harga }
      : [];
  });
  const drug = racikanDrug(head.nama, batch ?? { ...head, qty: "1" }, known);
  const signa = head.signa.trim() ? readSigna(head.signa, drug) : undefined;
  const read = signa?.fault === undefined ? signa : undefined;
  const isPerDose = isDivided && head.dtd;

  function toNextIngredient(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    picker.current?.focus();
  }

  function issued({ id, satuan: unit, stok }: Sellable): ReactNode {
    const found = known.find((each) => each.drug.id === id);
    if (!found) return null;
    return (
      <>
        <Text strong>
          {formatNumber(found.qty)} {unit}
        </Text>
        {!new Big(found.perlu).eq(found.qty) && (
          <Text as="div" size="sm" muted>
            perlu {formatNumber(new Big(found.perlu).round(2))}
          </Text>
        )}
        {stok !== null && stok < Number(found.qty) && (
          <Text as="div" size="sm" tone="danger">
            stok {formatNumber(stok)}
          </Text>
        )}
      </>
    );
  }

  return (
    <>
      <Grid columns="140px 120px 1fr">
        <NumberField
          name="qty"
          label="Jumlah"
          required
          autoFocus
          unit={satuan}
          value={head.qty}
          onChange={(qty) => change({ qty })}
        />
        <SelectField
          name="bentuk"
          label="Bentuk"
          placeholder={false}
          options={BENTUK_LABELS}
          value={head.bentuk}
          onChange={(bentuk) => change({ bentuk: bentuk as BentukRacikan })}
        />
        <TextField
          name="nama"
          label="Nama racikan"
          required={isStandard}
          value={head.nama}
          onChange={(nama) => change({ nama })}
        />
      </Grid>
      {isDivided && (
        <Checkbox
          name="dtd"
          label={`dtd: takaran berlaku untuk tiap ${satuan}`}
          checked={head.dtd}
          onChange={(dtd) => change({ dtd })}
        />
      )}
      <LinesTable
        label="Bahan"
        lines={lines}
        empty="Belum ada bahan."
        cards
        hidden={({ drug: each }) => ({ varianId: each.id })}
        columns={[
          { header: "Bahan", cell: ({ value }) => <Text strong>{value.drug.nama}</Text> },
          {
            header: isPerDose ? `Takaran per ${satuan}` : "Takaran seluruhnya",
            width: 220,
            cell: (line, index) => (
              <TextField
                name={line.field("takaran")}
                label={`Takaran ${line.value.drug.nama}`}
                hideLabel
                placeholder="120 mg atau 1/3 tab"
                autoFocus={line.value.takaran === ""}
                hint={needs[index]?.fault}
                value={line.value.takaran}
                onChange={(takaran) => line.update({ takaran })}
                onKeyDown={toNextIngredient}
              />
            ),
          },
          { header: "Diambil", numeric: true, nowrap: true, cell: ({ value }) => issued(value.drug) },
        ]}
      />
      <DrugPicker
        label="Tambah bahan"
        hideLabel
        placeholder="Tambah bahan: ketik nama atau zat aktif"
        hint={
          known.length > 0
            ? `Harga bahan ${formatRupiah(ingredientsPrice(known))}, di luar tuslah dan embalase`
            : undefined
        }
        inputRef={picker}
        isDisabled={({ id }) => lines.values.some((each) => each.drug.id === id)}
        onPick={(picked) => lines.add({ drug: picked, takaran: "" })}
      />
      <TextField
        name="signa"
        label="Signa"
        required={!isStandard}
        value={head.signa}
        onChange={(text) => change({ signa: text })}
        hint={read?.aturan ?? signa?.fault ?? "Contoh: 3x1 pc"}
      />
      {children?.({ drug, dose: read?.dose })}
    </>
  );
}
