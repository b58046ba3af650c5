import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { Change } from "../dashboard/change";
import { PeriodBar } from "../dashboard/period-bar";
import { formatNumber } from "../format";
import { ListQuery } from "../lists/list-query";
import { readQuery } from "../lists/paginate.server";
import { optional, text } from "../schema";
import { screenLoader } from "../screens/screen.server";
import {
  Card,
  EmptyState,
  Grid,
  Page,
  Pagination,
  Ranking,
  SearchBox,
  Split,
  Stack,
  Stat,
  Table,
  withQuery,
  type Column,
} from "../ui";
import { loadActivity, type KlinikActivity } from "./activity.server";
import { CLINICS_PATH } from "./paths";

export const loader = screenLoader((ctx, { query }) => {
  const { q, ...list } = readQuery(v.object({ ...ListQuery.entries, q: optional(text()) }), query);
  return loadActivity(ctx, query, { ...list, filter: q });
});

const COMPARED = {
  clinics: "Klinik yang bekerja",
  people: "Pengguna yang bekerja",
  changes: "Aktivitas",
} as const;

function counted(key: "people" | "changes" | "failed_jobs", header: string): Column<KlinikActivity> {
  return { header, key, numeric: true, sortable: true, cell: (row) => formatNumber(row[key]) };
}

export default function ActivityScreen(): ReactElement {
  const { totals, before, plugins, page, ...periods } = useLoaderData<typeof loader>();
  return (
    <Page
      title="Aktivitas Klinik"
      description="Hanya jumlah, dari klinik yang aktif. Satu aktivitas adalah satu baris di jejak audit klinik."
    >
      <PeriodBar {...periods} />
      <Grid minWidth={200} gap={3}>
        {(["clinics", "people", "changes"] as const).map((name) => (
          <Stat
            key={name}
            label={COMPARED[name]}
            value={formatNumber(totals[name])}
            hint={<Change kind="number" value={totals[name]} previous={before[name]} better="more" />}
          />
        ))}
        <Stat
          label="Pekerjaan latar yang gagal"
          value={formatNumber(totals.failed_jobs)}
          tone={totals.failed_jobs > 0 ? "danger" : undefined}
          hint="Saat ini"
        />
      </Grid>
      <Split
        side={
          <Card title="Klinik per modul">
            <Ranking label="Klinik per modul" rows={plugins} />
          </Card>
        }
      >
        <Stack>
          <SearchBox label="Cari klinik" />
          <Table<KlinikActivity>
            label="Aktivitas setiap klinik"
            rows={page.data}
            rowLink={({ nama }) => withQuery(CLINICS_PATH, { status: "active", q: nama })}
            rowTone={({ failed_jobs }) => (failed_jobs > 0 ? "warning" : undefined)}
            columns={[
              { header: "Klinik", key: "nama", link: true, sortable: true },
              { header: "Modul", key: "plugins", numeric: true },
              counted("people", "Pengguna"),
              counted("changes", "Aktivitas"),
              counted("failed_jobs", "Pekerjaan gagal"),
            ]}
            empty={<EmptyState title="Tidak ada klinik aktif" />}
          />
          <Pagination total={page.total} />
        </Stack>
      </Split>
    </Page>
  );
}
