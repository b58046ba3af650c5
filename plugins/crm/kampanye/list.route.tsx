import { useLive } from "@nadi/platform/client";
import { formatNumber, formatRupiah } from "@nadi/platform/format";
import { listDocuments, screenLoader } from "@nadi/platform/server";
import { LinkButton, SearchBox, useCan, withQuery, Worklist, type Column } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { kampanyePath, NEW_KAMPANYE_PATH } from "../paths";
import { kampanyeChanged } from "../topics";
import { kampanyeQuery, withResults } from "./results.server";
import { JENIS_KAMPANYE, type KampanyeRow } from "./schema";
import { kampanyeStatus } from "./status";

const TABS = {
  promosi: { label: "Promosi", where: "jenis = 'promosi'" },
  otomatis: { label: "Pengingat otomatis", where: "jenis <> 'promosi'" },
};

export const loader = screenLoader(async (ctx, { query }) => {
  const list = await listDocuments<KampanyeRow>(ctx, query, {
    rows: kampanyeQuery(ctx),
    search: ["nama", "segmen"],
    tabs: TABS,
  });
  return { ...list, data: await withResults(ctx, list.data) };
});

const COLUMNS: Column<KampanyeRow>[] = [
  { header: "Nama", key: "nama", link: true },
  {
    header: "Untuk",
    cell: ({ jenis, segmen }) => (jenis === "promosi" ? (segmen ?? "Semua pasien") : JENIS_KAMPANYE[jenis]),
  },
  { header: "Dari", key: "akun" },
  { header: "Status", cell: kampanyeStatus },
  {
    header: "Terkirim",
    numeric: true,
    nowrap: true,
    cell: ({ terkirim, pesan }) => (pesan ? `${formatNumber(terkirim)} dari ${formatNumber(pesan)}` : "–"),
  },
  {
    header: "Kunjungan",
    numeric: true,
    cell: ({ kunjungan }) => (kunjungan ? formatNumber(kunjungan) : "–"),
  },
  {
    header: "Pendapatan",
    numeric: true,
    nowrap: true,
    cell: ({ pendapatan }) => (pendapatan ? formatRupiah(pendapatan) : "–"),
  },
];

export default function Campaigns(): ReactElement {
  const { data, tabs, tab, total } = useLoaderData<typeof loader>();
  const isPromosi = tab === "promosi";
  const canSend = useCan("crm.kampanye");
  useLive(kampanyeChanged);
  return (
    <Worklist
      title="Kampanye"
      actions={
        canSend && (
          <LinkButton
            to={withQuery(NEW_KAMPANYE_PATH, { jenis: isPromosi ? null : "janji" })}
            variant="primary"
            icon={Plus}
            shortcut="Alt+N"
          >
            {isPromosi ? "Kampanye baru" : "Pengingat baru"}
          </LinkButton>
        )
      }
      tabs={tabs}
      tab={tab}
      filters={<SearchBox label="Cari kampanye" />}
      rows={data}
      rowLink={({ id }) => kampanyePath(id)}
      columns={COLUMNS}
      pagination={{ total }}
      empty={isPromosi ? "Belum ada kampanye." : "Belum ada pengingat janji temu, kontrol atau survei."}
    />
  );
}
