import { useLive } from "@nadi/platform/client";
import { formatRupiah } from "@nadi/platform/format";
import { listDocuments, screenLoader } from "@nadi/platform/server";
import { Grid, LinkButton, SearchBox, Stat, useCan, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { stokChanged } from "../contract";
import { BELI_PATH, pembelianPath } from "../paths";
import { payables, pembelianQuery, type PembelianRow } from "./list.server";
import { PEMBELIAN_COLUMNS } from "./status";

export const loader = screenLoader(async (ctx, { query }) => ({
  owed: await payables(ctx),
  list: await listDocuments<PembelianRow>(ctx, query, {
    rows: pembelianQuery(ctx),
    search: ["nomor", "supplier", "no_faktur"],
    tabs: {
      semua: { label: "Semua" },
      utang: { label: "Belum lunas", where: "sisa > 0", order: "jatuh_tempo" },
      lewat: { label: "Lewat tempo", where: "sisa > 0 and jatuh_tempo < :today", order: "jatuh_tempo" },
      lebih: { label: "Lebih bayar", where: "sisa < 0" },
    },
  }),
}));

export default function PembelianList(): ReactElement {
  const { list, owed } = useLoaderData<typeof loader>();
  useLive(stokChanged);
  const canBuy = useCan("inventori.pembelian.write");
  return (
    <Worklist
      title="Pembelian dan Utang"
      actions={
        canBuy && (
          <LinkButton to={BELI_PATH} variant="primary" icon={Plus} shortcut="Alt+N">
            Pembelian langsung
          </LinkButton>
        )
      }
      tabs={list.tabs}
      tab={list.tab}
      filters={<SearchBox label="Cari pembelian" placeholder="Supplier, faktur atau nomor" />}
      rows={list.data}
      rowLink={({ id }) => pembelianPath(id)}
      columns={PEMBELIAN_COLUMNS}
      pagination={{ total: list.total }}
      empty="Tidak ada pembelian di daftar ini."
    >
      <Grid columns={3}>
        <Stat label="Utang ke supplier" value={formatRupiah(owed.utang)} />
        <Stat label="Jatuh tempo dalam 7 hari" value={formatRupiah(owed.pekan)} />
        <Stat
          label="Lewat tempo"
          value={formatRupiah(owed.lewat)}
          tone={owed.lewat > 0 ? "danger" : undefined}
        />
      </Grid>
    </Worklist>
  );
}
