import {
  Button,
  LinesTable,
  Row,
  SelectField,
  TextField,
  useFormState,
  useLines,
  type Option,
} from "@nadi/platform/ui";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { OrderButtons } from "../beranda/order-buttons";
import { MAX_MENU, TUJUAN, type Situs } from "./schema";

export function MenuFields({
  initial,
  pages,
}: {
  initial: Situs["navigasi"];
  pages: Option[];
}): ReactElement {
  const options = [...Object.entries(TUJUAN).map(([value, label]) => ({ value, label })), ...pages];
  // An entry whose page has been deleted is dropped.
  const lines = useLines(
    "navigasi",
    initial.filter(({ tujuan }) => options.some(({ value }) => value === tujuan)),
  );
  const form = useFormState();
  function reorder(entries: Situs["navigasi"]): void {
    lines.replace(entries);
    form.markChanged("navigasi");
  }
  return (
    <>
      <LinesTable
        label="Menu situs"
        lines={lines}
        empty="Belum ada menu."
        columns={[
          {
            header: "Tulisan",
            cell: (line) => (
              <TextField
                name={line.field("label")}
                label="Tulisan menu"
                hideLabel
                value={line.value.label}
                onChange={(label) => line.update({ label })}
              />
            ),
          },
          {
            header: "Tujuan",
            cell: (line) => (
              <SelectField
                name={line.field("tujuan")}
                label="Tujuan menu"
                hideLabel
                options={options}
                value={line.value.tujuan}
                onChange={(tujuan) => line.update({ tujuan })}
              />
            ),
          },
          {
            header: "Urutan",
            width: 1,
            cell: (_line, index) => (
              <Row gap={1} wrap={false}>
                <OrderButtons
                  items={lines.values}
                  index={index}
                  name={`menu ${index + 1}`}
                  onChange={reorder}
                />
              </Row>
            ),
          },
        ]}
      />
      <Row>
        <Button
          size="sm"
          icon={Plus}
          disabled={lines.rows.length >= MAX_MENU}
          onClick={() => lines.add({ label: "", tujuan: "" })}
        >
          Tambah menu
        </Button>
      </Row>
    </>
  );
}
