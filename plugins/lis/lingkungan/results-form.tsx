import {
  ActionForm,
  FormActions,
  HiddenField,
  Notice,
  Status,
  SubmitButton,
  Table,
  TextField,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { moveDown } from "../qc/move-down";
import { conclude, describeLimit, judgeResult, VERDICTS } from "./limits";
import { HasilForm, type Sampel } from "./schema";

export function ResultsForm({ sampel, canEdit }: { sampel: Sampel; canEdit: boolean }): ReactElement {
  const [typed, setTyped] = useState<Record<number, string>>({});
  const rows = sampel.parameter.map((each, index) => ({ ...each, hasil: typed[index] ?? each.hasil ?? "" }));
  const conclusion = conclude(rows);
  return (
    <ActionForm
      intent="finish"
      schema={HasilForm}
      values={{ id: sampel.id, version: sampel.version }}
      warnUnsaved
    >
      <Table
        label="Hasil uji"
        rows={rows}
        rowKey={(_row, index) => index}
        columns={[
          { header: "Parameter", key: "nama" },
          {
            header: "Hasil",
            width: 150,
            cell: ({ nama, hasil }, index) =>
              canEdit ? (
                <>
                  <HiddenField name={`parameter[${index}].nama`} value={nama} />
                  <TextField
                    name={`parameter[${index}].hasil`}
                    label={`Hasil ${nama}`}
                    hideLabel
                    value={hasil}
                    onChange={(value) => setTyped({ ...typed, [index]: value })}
                    onKeyDown={moveDown}
                  />
                </>
              ) : (
                hasil || "Tidak diperiksa"
              ),
          },
          { header: "Satuan", key: "satuan", nowrap: true },
          { header: "Baku mutu", nowrap: true, cell: ({ batas }) => describeLimit(batas) },
          { header: "Metode", key: "metode", hideOnPhone: true },
          {
            header: "Penilaian",
            width: 180,
            cell({ batas, hasil }) {
              const verdict = hasil && judgeResult(batas, hasil);
              return verdict && <Status tone={VERDICTS[verdict].tone}>{VERDICTS[verdict].label}</Status>;
            },
          },
        ]}
      />
      {conclusion && <Notice tone={VERDICTS[conclusion.verdict].tone} title={conclusion.text} />}
      {canEdit && (
        <FormActions>
          <SubmitButton variant="secondary" intent="draft">
            Simpan sementara
          </SubmitButton>
          <SubmitButton shortcut="Ctrl+Enter">Simpan dan ajukan verifikasi</SubmitButton>
        </FormActions>
      )}
    </ActionForm>
  );
}
