import {
  Badge,
  Button,
  Card,
  Grid,
  HiddenField,
  Picker,
  Row,
  SelectField,
  Status,
  Table,
  Text,
  TextField,
  type Line,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { moveDown } from "../qc/move-down";
import type { Isolat, Uji } from "./kultur";
import type { Antibiotik, Organisme } from "./master-schema";
import {
  findBreakpoint,
  judgeIsolate,
  METODE,
  SIR,
  type Edition,
  type Metode,
  type Sir,
} from "./susceptibility";

export interface Masters {
  drugs: Antibiotik[];
  organisms: Organisme[];
  edition: Edition;
}

const TONES = { S: "success", I: "warning", R: "danger" } as const;

const blankTest = (antibiotik_id: string, metode: Metode): Uji => ({
  antibiotik_id,
  metode,
  nilai: null,
  manual: null,
});

/** What was already measured, and then every antibiotic with a breakpoint for the organism. */
function panelFor({ drugs, edition }: Masters, species: Organisme | null, current: Uji[]): Uji[] {
  const kept = current.filter(({ nilai, manual }) => nilai ?? manual);
  const offered = drugs
    .filter(({ id, aktif }) => aktif && !kept.some(({ antibiotik_id }) => antibiotik_id === id))
    .flatMap((drug) => {
      const metode = (["zona", "mic"] as const).find(
        (each) => species && findBreakpoint(drug, species.kelompok, each, edition),
      );
      return metode ? [blankTest(drug.id, metode)] : [];
    });
  return [...kept, ...offered];
}

interface Props {
  line: Line<Isolat>;
  number: number;
  masters: Masters;
}

export function IsolatFields({ line, number, masters }: Props): ReactElement {
  const { organisme_id, jumlah, uji } = line.value;
  const species = masters.organisms.find(({ id }) => id === organisme_id) ?? null;
  const tests = uji.flatMap((test) => {
    const drug = masters.drugs.find(({ id }) => id === test.antibiotik_id);
    return drug ? [{ ...test, drug, nilai: test.nilai ?? "" }] : [];
  });
  const judged = species && judgeIsolate(species, tests, masters.edition);
  const fieldOf = (index: number, name: keyof Uji): string => line.field(`uji[${index}].${name}`);
  const change = (index: number, changes: Partial<Uji>): void =>
    line.update({ uji: uji.map((test, at) => (at === index ? { ...test, ...changes } : test)) });

  function verdictOf({ drug, nilai, manual }: (typeof tests)[number], index: number): ReactElement {
    const { sir, dasar } = judged?.results[index] ?? { sir: null, dasar: "Manual" };
    if (sir && dasar !== "Manual" && (nilai || manual)) {
      return (
        <Row gap={2}>
          <HiddenField name={fieldOf(index, "manual")} value={manual} />
          <Status tone={TONES[sir]}>{SIR[sir]}</Status>
          <Text size="xs" muted>
            {dasar}
          </Text>
        </Row>
      );
    }
    return (
      <SelectField
        name={fieldOf(index, "manual")}
        label={`Kepekaan ${drug.nama}`}
        hideLabel
        options={SIR}
        placeholder={nilai ? "Pilih" : "Tidak diuji"}
        value={manual ?? ""}
        onChange={(value) => change(index, { manual: (value as Sir | "") || null })}
      />
    );
  }

  return (
    <Card
      level={3}
      title={`Isolat ${number}`}
      actions={
        <>
          {judged?.penanda && <Badge tone="danger">{judged.penanda}</Badge>}
          <Button size="sm" variant="ghost" onClick={line.remove}>
            Hapus isolat
          </Button>
        </>
      }
    >
      <Grid columns={3}>
        <Picker<Organisme>
          name={line.field("organisme_id")}
          label="Organisme"
          required
          autoFocus={!organisme_id}
          options={masters.organisms.filter(({ aktif }) => aktif)}
          value={species}
          onChange={(picked) =>
            line.update({ organisme_id: picked?.id ?? "", uji: panelFor(masters, picked, uji) })
          }
        />
        <TextField
          name={line.field("jumlah")}
          label="Hitung koloni"
          placeholder="Misalnya >100.000 CFU/mL"
          defaultValue={jumlah ?? ""}
        />
        <Picker<Antibiotik>
          label="Tambah antibiotik"
          options={masters.drugs.filter(
            ({ id, aktif }) => aktif && !uji.some(({ antibiotik_id }) => antibiotik_id === id),
          )}
          onPick={({ id }) => line.update({ uji: [...uji, blankTest(id, "zona")] })}
        />
      </Grid>
      {tests.length > 0 && (
        <Table
          label={`Uji kepekaan isolat ${number}`}
          rows={tests}
          rowKey={({ antibiotik_id }) => antibiotik_id}
          columns={[
            { header: "Antibiotik", cell: ({ drug }) => `${drug.nama} (${drug.kode})` },
            {
              header: "Metode",
              width: 170,
              cell: ({ drug, metode }, index) => (
                <SelectField
                  name={fieldOf(index, "metode")}
                  label={`Metode ${drug.nama}`}
                  hideLabel
                  placeholder={false}
                  options={METODE}
                  value={metode}
                  onChange={(value) => change(index, { metode: value as Metode })}
                />
              ),
            },
            {
              header: "Ukuran",
              width: 150,
              cell: ({ drug, nilai }, index) => (
                <>
                  <HiddenField name={fieldOf(index, "antibiotik_id")} value={drug.id} />
                  <TextField
                    name={fieldOf(index, "nilai")}
                    label={`Ukuran ${drug.nama}`}
                    hideLabel
                    value={nilai}
                    onChange={(value) => change(index, { nilai: value || null })}
                    onKeyDown={moveDown}
                  />
                </>
              ),
            },
            { header: "Kepekaan", width: 240, cell: verdictOf },
          ]}
        />
      )}
    </Card>
  );
}
