import { Table, Text } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { ShownResult } from "./released";
import { Note, RincianTables, Value } from "./value";

/** Three columns, so that it fits a phone. */
export function ReleasedTable({ label, results }: { label: string; results: ShownResult[] }): ReactElement {
  return (
    <>
      <Table<ShownResult>
        label={label}
        rows={results}
        columns={[
          {
            header: "Pemeriksaan",
            width: "40%",
            cell: ({ nama, keterangan }) => (
              <>
                {nama}
                <Note>{keterangan}</Note>
              </>
            ),
          },
          {
            header: "Hasil",
            cell: (result) => (
              <>
                <Value {...result} />{" "}
                <Text muted size="sm">
                  {result.satuan}
                </Text>
              </>
            ),
          },
          { header: "Rujukan", width: "25%", cell: ({ rentang }) => rentang },
        ]}
      />
      <RincianTables results={results} />
    </>
  );
}
