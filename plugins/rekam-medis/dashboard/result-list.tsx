import { Badge, EmptyState, Table, Widget } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { NewResult } from "./new-results.server";

export function ResultList({ results }: { results: Omit<NewResult, "waktu">[] }): ReactElement {
  return (
    <Widget flush title={`Hasil baru (${results.length})`}>
      <Table
        label="Hasil penunjang tiga hari terakhir"
        rows={results}
        maxHeight={320}
        rowLink={({ to }) => to}
        columns={[
          { header: "Pasien", key: "pasien", link: true },
          {
            header: "Pemeriksaan",
            cell: ({ pemeriksaan, kritis }) => (
              <>
                {pemeriksaan} {kritis && <Badge tone="danger">Kritis</Badge>}
              </>
            ),
          },
        ]}
        empty={<EmptyState compact title="Tidak ada hasil baru dalam tiga hari terakhir." />}
      />
    </Widget>
  );
}
