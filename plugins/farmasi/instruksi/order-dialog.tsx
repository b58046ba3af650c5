import type { Sellable } from "@nadi/inventori/contract";
import { type Decimal } from "@nadi/platform/format";
import {
  Checkbox,
  FormDialog,
  Grid,
  HiddenField,
  NumberField,
  Segmented,
  SelectField,
  Text,
  TextField,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { ChildDose, WarningStop } from "../resep/line-fields";
import type { Weight } from "../resep/weight.server";
import {
  bagMinutes,
  describeInterval,
  describeOrder,
  doseUnits,
  measured,
  toMeasure,
  usualRoute,
} from "./dosing";
import { FirstDoseFields } from "./first-dose";
import { InstruksiForm } from "./schema";
import { DAY_MINUTES, JENIS_INSTRUKSI, RUTE, type Instruksi, type Rute } from "./types";

const HOURS = [1, 2, 3, 4, 6, 8, 12, 24, 48, 72, 168];
const INTERVALS = HOURS.map((hours) => ({
  value: String(hours),
  label: `Tiap ${describeInterval(hours * 60)}${hours <= 24 ? ` (${24 / hours} kali sehari)` : ""}`,
}));

export interface Ordering {
  drug: Sellable;
  /** The order to start from. If it is running, the new one replaces it. */
  from?: Instruksi & { isRunning: boolean };
  /** When the replaced order's next dose is, if that is still to come. */
  nextDose?: Date;
}

interface Props extends Ordering {
  kunjunganId: string;
  weight: Weight;
  onClose: () => void;
}

interface Draft {
  jenis: Instruksi["jenis"];
  dosis: Decimal | null;
  satuan_dosis: string;
  rute: Rute | "";
  interval_jam: string;
  maks_sehari: Decimal | null;
  ml_per_jam: Decimal | null;
}

function firstDraft({ drug, from }: Ordering): Draft {
  if (from) {
    const { jenis, dosis, satuan_dosis, rute, ml_per_jam, maks_sehari, interval_menit } = from;
    const interval_jam = interval_menit && jenis !== "infus" ? String(interval_menit / 60) : "";
    return {
      jenis,
      dosis,
      satuan_dosis,
      rute,
      ml_per_jam,
      interval_jam,
      maks_sehari: maks_sehari?.toString() ?? null,
    };
  }
  const isFluid = /infus/i.test(drug.bentuk ?? "") && Number(drug.volume_ml) >= 250;
  return {
    ...{ interval_jam: "", maks_sehari: null, ml_per_jam: null },
    jenis: isFluid ? "infus" : "rutin",
    dosis: isFluid ? drug.volume_ml : null,
    satuan_dosis: doseUnits(drug)[0] ?? drug.satuan,
    rute: usualRoute(drug) ?? "",
  };
}

/** A change must not turn a course into a drug without an end. */
function daysLeft({ from, nextDose = new Date() }: Ordering): string | null {
  if (!from?.isRunning || !from.sampai) return null;
  return String(Math.max(Math.ceil((from.sampai.getTime() - nextDose.getTime()) / 60_000 / DAY_MINUTES), 1));
}

function minutesOf({ jenis, dosis, ml_per_jam, interval_jam }: Draft): number {
  if (jenis === "infus") return dosis && Number(ml_per_jam) > 0 ? bagMinutes(dosis, ml_per_jam ?? 1) : 0;
  return jenis === "sekali" ? DAY_MINUTES : Number(interval_jam) * 60;
}

/** The order in words and in stock, as soon as it is complete. */
function Preview({ drug, draft }: { drug: Sellable; draft: Draft }): ReactElement | null {
  const { dosis, rute } = draft;
  const interval_menit = minutesOf(draft);
  if (!dosis || !rute || !interval_menit || (draft.jenis === "prn" && !draft.maks_sehari)) return null;
  const takaran = toMeasure(drug, dosis, draft.satuan_dosis);
  return (
    <Text tone="info" strong>
      {describeOrder({
        ...draft,
        dosis,
        rute,
        takaran,
        interval_menit,
        maks_sehari: Number(draft.maks_sehari),
      })}
    </Text>
  );
}

function OrderFields({ weight, ...ordering }: Ordering & { weight: Weight }): ReactElement {
  const { drug, from, nextDose } = ordering;
  const [draft, setDraft] = useState(() => firstDraft(ordering));
  const set = (change: Partial<Draft>): void => setDraft({ ...draft, ...change });
  const { jenis } = draft;
  const each = draft.dosis ? measured(drug, draft.dosis, draft.satuan_dosis) : null;
  const perDay =
    jenis === "prn" ? Number(draft.maks_sehari ?? 1) : DAY_MINUTES / (minutesOf(draft) || DAY_MINUTES);
  const kinds = Object.entries(JENIS_INSTRUKSI).filter(([kind]) => kind !== "infus" || drug.volume_ml);
  return (
    <>
      <WarningStop />
      <Segmented
        name="jenis"
        label="Jenis instruksi"
        hideLabel
        options={Object.fromEntries(kinds)}
        value={jenis}
        onChange={(kind) =>
          set({
            jenis: kind as Draft["jenis"],
            ...(kind === "infus" &&
              draft.satuan_dosis !== "ml" && { satuan_dosis: "ml", dosis: drug.volume_ml }),
          })
        }
      />
      <Grid columns={4} phoneColumns={2}>
        <NumberField
          name="dosis"
          label={jenis === "infus" ? "Volume per kantong" : "Dosis"}
          required
          autoFocus
          value={draft.dosis}
          onChange={(dosis) => set({ dosis })}
        />
        <SelectField
          name="satuan_dosis"
          label="Satuan"
          placeholder={false}
          options={jenis === "infus" ? ["ml"] : doseUnits(drug)}
          value={draft.satuan_dosis}
          onChange={(satuan_dosis) => set({ satuan_dosis })}
        />
        <SelectField
          name="rute"
          label="Rute"
          required
          span={2}
          options={RUTE}
          value={draft.rute}
          onChange={(rute) => set({ rute: rute as Rute })}
        />
        {(jenis === "rutin" || jenis === "prn") && (
          <SelectField
            name="interval_jam"
            label={jenis === "prn" ? "Paling cepat" : "Frekuensi"}
            required
            span={2}
            options={INTERVALS}
            value={draft.interval_jam}
            onChange={(interval_jam) => set({ interval_jam })}
          />
        )}
        {jenis === "infus" && (
          <NumberField
            name="ml_per_jam"
            label="Kecepatan"
            unit="ml/jam"
            required
            span={2}
            value={draft.ml_per_jam}
            onChange={(ml_per_jam) => set({ ml_per_jam })}
          />
        )}
        {jenis === "prn" && (
          <NumberField
            name="maks_sehari"
            label="Batas per 24 jam"
            unit="kali"
            required
            value={draft.maks_sehari}
            onChange={(maks_sehari) => set({ maks_sehari })}
          />
        )}
        {jenis !== "sekali" && (
          <NumberField
            name="hari"
            label="Selama"
            unit="hari"
            span={jenis === "prn" ? undefined : 2}
            hint="Kosong: sampai dihentikan"
            defaultValue={daysLeft(ordering)}
          />
        )}
        {jenis !== "prn" && (
          <FirstDoseFields initial={nextDose} hours={jenis === "rutin" ? Number(draft.interval_jam) : 0} />
        )}
        <TextField
          name="catatan"
          label={jenis === "prn" ? "Diberikan bila" : "Catatan untuk perawat"}
          required={jenis === "prn"}
          span="full"
          defaultValue={from?.catatan}
        />
      </Grid>
      {jenis !== "prn" && <Checkbox name="cito" label="Cito (berikan segera)" />}
      <Preview drug={drug} draft={draft} />
      <ChildDose
        weight={weight}
        drug={drug}
        dose={each ? { ...each, daily: each.each.times(perDay) } : undefined}
      />
      {from?.isRunning && (
        <>
          <HiddenField name="penggantiDari" value={from.id} />
          <TextField name="alasan" label="Alasan perubahan" required />
        </>
      )}
    </>
  );
}

export function OrderDialog({ kunjunganId, onClose, ...fields }: Props): ReactElement {
  const { drug, from } = fields;
  return (
    <FormDialog
      open
      onOpenChange={(isOpen) => !isOpen && onClose()}
      title={`${from?.isRunning ? "Ubah" : "Instruksi"} ${drug.nama}`}
      description={drug.waspada_tinggi ? "Obat waspada tinggi." : undefined}
      size="lg"
      intent="order"
      schema={InstruksiForm}
      values={{ kunjunganId, varianId: drug.id }}
      handles={["peringatan"]}
      submitLabel="Simpan instruksi"
    >
      <OrderFields {...fields} />
    </FormDialog>
  );
}
