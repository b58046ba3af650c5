import {
  Card,
  DateFilter,
  DateRangeFilter,
  FilterSelect,
  Page,
  Row,
  SearchBox,
  Table,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { LookUpFailure } from "../koneksi/not-connected";
import type { ViewData } from "./view.server";

export function ViewScreen(): ReactElement {
  const { title, day, filters, asked, columns, rows, prompt, failure } = useLoaderData<ViewData>();
  return (
    <Page title={title} description={`Dibaca langsung dari VClaim${day ? `, menurut ${day}` : ""}.`}>
      {filters.length > 0 && (
        <Row gap={2}>
          {filters.includes("q") && <SearchBox />}
          {filters.includes("kartu") && <SearchBox label="No. kartu BPJS" placeholder="No. kartu BPJS" />}
          {filters.includes("tanggal") && <DateFilter value={asked.tanggal} />}
          {filters.includes("periode") && <DateRangeFilter value={{ from: asked.from, to: asked.to }} />}
          {filters.includes("jenis") && (
            <FilterSelect
              param="jenis"
              label="Jenis rawat"
              all="Rawat jalan"
              options={[{ value: "1", label: "Rawat inap" }]}
            />
          )}
          {filters.includes("status") && (
            <FilterSelect
              param="status"
              label="Status"
              all="Dalam verifikasi"
              options={[
                { value: "2", label: "Pending" },
                { value: "3", label: "Disetujui" },
              ]}
            />
          )}
        </Row>
      )}
      {failure ? (
        <LookUpFailure message={failure} />
      ) : (
        <Card flush>
          <Table<ViewData["rows"][number]>
            label={title}
            rows={rows}
            empty={prompt ?? "BPJS tidak punya data untuk pilihan ini."}
            columns={columns.map((column, index) => ({ ...column, cell: ({ cells }) => cells[index] }))}
          />
        </Card>
      )}
    </Page>
  );
}
