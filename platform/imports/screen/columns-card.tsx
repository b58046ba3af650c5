import { useState, type ReactElement } from "react";
import { cutText } from "../../format";
import { ActionForm, Card, Grid, NumberField, Row, SelectField, SubmitButton, Text } from "../../ui";
import { DATE_ORDERS, DECIMAL_MARKS } from "../schema";
import { columnLetter } from "../table/header";
import type { Column, TableSummary } from "../table/index.server";
import type { CurrentImport, KindView } from "./view";

interface ColumnsCardProps {
  kind: KindView;
  current: CurrentImport;
  table: TableSummary;
  onEdit: () => void;
}

const EXAMPLE_CHARS = 30;

function ColumnChoice({ column, table }: { column: Column; table: TableSummary }): ReactElement {
  const guess = String(table.mapping[column.name] ?? "");
  const [chosen, setChosen] = useState(guess);
  const example = chosen && table.sample.map(({ cells }) => cells[Number(chosen)]).find(Boolean);
  const problem = table.problems.find(({ field }) => field === column.name);
  return (
    <SelectField
      name={`kolom.${column.name}`}
      label={column.label}
      required={column.required}
      placeholder="Tidak dibaca"
      options={table.headers.map((header, index) => ({
        value: String(index),
        label: `${columnLetter(index)}: ${header || "(tanpa judul)"}`,
      }))}
      value={chosen}
      onChange={setChosen}
      hint={example ? `Contoh: ${cutText(example, EXAMPLE_CHARS)}` : undefined}
      error={chosen === guess ? problem?.message : undefined}
    />
  );
}

/** The guessed columns, and the answers to what the file leaves open. */
export function ColumnsCard({ kind, current, table, onEdit }: ColumnsCardProps): ReactElement {
  const { options } = current;
  const [sheet, setSheet] = useState(table.sheet);
  const [headerLine, setHeaderLine] = useState(options.headerLine ? String(options.headerLine) : null);
  const isSameHeader = sheet === table.sheet && Number(headerLine ?? table.headerLine) === table.headerLine;
  const has = (...kinds: Column["kind"][]): boolean => kind.columns.some((one) => kinds.includes(one.kind));
  const unread = table.headers.filter((header, at) => header && !Object.values(table.mapping).includes(at));
  return (
    <Card title="Kolom" description="Ditebak dari judul kolom. Betulkan bila keliru, lalu periksa ulang.">
      <ActionForm intent="recheck" values={{ id: current.poolId }}>
        <div onChange={onEdit}>
          <Grid minWidth={200}>
            {isSameHeader &&
              kind.columns.map((column) => <ColumnChoice key={column.name} column={column} table={table} />)}
          </Grid>
        </div>
        <Text size="sm" muted>
          {isSameHeader
            ? unread.length > 0 && `Tidak dibaca: ${unread.join(", ")}.`
            : "Kolom akan ditebak lagi dari judul yang baru."}
        </Text>
        <div onChange={onEdit}>
          <Grid minWidth={200}>
            {table.sheets.length > 1 && (
              <SelectField
                name="sheet"
                label="Lembar"
                placeholder={false}
                options={table.sheets}
                value={sheet}
                onChange={setSheet}
              />
            )}
            <NumberField
              name="header_line"
              label="Baris judul"
              placeholder={`Otomatis (${table.headerLine})`}
              value={headerLine}
              onChange={setHeaderLine}
            />
            {has("date") && (
              <SelectField
                name="date_order"
                label="Urutan tanggal"
                placeholder="Otomatis"
                options={DATE_ORDERS}
                defaultValue={options.dateOrder}
              />
            )}
            {has("decimal", "rupiah") && (
              <SelectField
                name="decimal_mark"
                label="Tanda desimal"
                placeholder="Otomatis"
                options={DECIMAL_MARKS}
                defaultValue={options.decimalMark}
              />
            )}
          </Grid>
        </div>
        <Row>
          <SubmitButton variant={table.problems.length > 0 ? "primary" : "secondary"}>
            Periksa ulang
          </SubmitButton>
        </Row>
      </ActionForm>
    </Card>
  );
}
