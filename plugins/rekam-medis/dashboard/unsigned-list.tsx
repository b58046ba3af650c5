import { formatDate } from "@nadi/platform/format";
import { EmptyState, Table, Widget } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { workspacePath } from "../workspace/paths";
import type { UnsignedNote } from "./own-work.server";

export function UnsignedList({ notes }: { notes: UnsignedNote[] }): ReactElement {
  return (
    <Widget flush title={`Belum ditandatangani (${notes.length})`}>
      <Table
        label="Catatan yang belum ditandatangani"
        rows={notes}
        maxHeight={320}
        rowLink={({ id }) => workspacePath(id)}
        columns={[
          { header: "Pasien", key: "nama", link: true },
          { header: "Kunjungan", nowrap: true, cell: ({ tanggal }) => formatDate(tanggal) },
        ]}
        empty={<EmptyState compact title="Semua catatan sudah ditandatangani." />}
      />
    </Widget>
  );
}
