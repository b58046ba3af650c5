import {
  ActionForm,
  Badge,
  Elapsed,
  FilterSelect,
  FormActions,
  HiddenField,
  LinkButton,
  Row,
  SearchBox,
  SubmitButton,
  Table,
  Text,
  TextField,
  useCan,
  useUrlParams,
  Worklist,
  type Column,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { stepPath } from "../paths";
import { moveDown } from "./move-down";
import { ColumnForm, WORKSHEET_ROWS } from "./schema";
import type { PendingTest, WorksheetRow } from "./worksheet.server";

interface Option {
  value: string;
  label: string;
}

interface WorksheetProps {
  rows: WorksheetRow[];
  tests: PendingTest[];
  kategori: Option[];
  alat: Option[];
}

const TUBE_COLUMNS: Column<WorksheetRow>[] = [
  {
    header: "Barcode",
    nowrap: true,
    cell: (row) => (
      <Row gap={2} wrap={false}>
        {row.barcode} {row.cito && <Badge tone="danger">Cito</Badge>}
      </Row>
    ),
  },
  { header: "Pasien", key: "nama" },
  { header: "No. RM", key: "no_rm", nowrap: true },
  { header: "Sejak diterima", nowrap: true, cell: (row) => <Elapsed since={row.diterima_at} /> },
];

/** Its rows stand still from the first value typed until they are saved, whatever arrives meanwhile. */
function ColumnEntry({ rows: live, tes }: { rows: WorksheetRow[]; tes: PendingTest }): ReactElement {
  const [held, setHeld] = useState<WorksheetRow[]>();
  const rows = held ?? live;
  return (
    <ActionForm
      intent="saveColumn"
      schema={ColumnForm}
      onSuccess={() => setHeld(undefined)}
      resetOnSuccess
      warnUnsaved
    >
      <Table<WorksheetRow>
        label={`Hasil ${tes.nama}`}
        rows={rows}
        columns={[
          ...TUBE_COLUMNS,
          {
            header: tes.nama,
            width: 260,
            cell: (row, index) => (
              <>
                <HiddenField name={`hasil[${index}].id`} value={row.items[0]?.id} />
                <TextField
                  name={`hasil[${index}].nilai`}
                  label={`${tes.nama} ${row.nama}`}
                  hideLabel
                  suffix={tes.satuan}
                  placeholder={tes.pilihan.join(" / ")}
                  onChange={() => setHeld(rows)}
                  onKeyDown={moveDown}
                />
              </>
            ),
          },
        ]}
      />
      <FormActions>
        <SubmitButton shortcut="Ctrl+Enter">Simpan hasil</SubmitButton>
      </FormActions>
    </ActionForm>
  );
}

export function Worksheet({ rows, tests, kategori, alat }: WorksheetProps): ReactElement {
  const [params] = useUrlParams();
  const canEnter = useCan("lis.result");
  const tes = tests.find(({ id }) => id === params.get("tes"));
  return (
    <>
      <Row>
        <SearchBox placeholder="Barcode, nama atau No. RM" />
        <FilterSelect param="kategori" label="Kategori" options={kategori} />
        <FilterSelect param="alat" label="Alat" options={alat} />
        <FilterSelect
          param="tes"
          label="Pemeriksaan"
          options={tests.map(({ id, nama, jumlah }) => ({ value: id, label: `${nama} (${jumlah})` }))}
        />
        {canEnter && !tes && rows.length > 0 && (
          <Text size="sm" muted>
            Pilih satu pemeriksaan untuk mengisi banyak sampel sekaligus.
          </Text>
        )}
      </Row>
      {tes && tes.jenis !== "kultur" && canEnter && rows.length > 0 ? (
        <ColumnEntry key={params.toString()} rows={rows} tes={tes} />
      ) : (
        <Worklist<WorksheetRow>
          label="Lembar kerja"
          filterParams={["q", "kategori", "alat", "tes"]}
          rows={rows}
          columns={[
            ...TUBE_COLUMNS,
            {
              header: "Belum ada hasil",
              cell: ({ items }) => items.map((item) => (items.length > 4 ? item.kode : item.nama)).join(", "),
            },
          ]}
          rowAction={(row) =>
            canEnter && (
              <LinkButton size="sm" to={stepPath("hasil", row.kunjungan_id, params.get("kategori"))}>
                Isi hasil
              </LinkButton>
            )
          }
          empty="Tidak ada sampel yang menunggu dikerjakan."
        />
      )}
      {rows.length === WORKSHEET_ROWS && (
        <Text muted>Ini {WORKSHEET_ROWS} sampel pertama. Sisanya menyusul setelah ini diisi.</Text>
      )}
    </>
  );
}
