import { id, optional, text } from "@nadi/platform/schema";
import { ListQuery, readQuery, screenLoader } from "@nadi/platform/server";
import { Notice, Page, PrintButton, SearchBox, withQuery } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { strukPath } from "../paths";
import { LastSale } from "../pos/last-sale";
import { getPenjualan, penjualanQuery, searchPenjualan } from "../transaksi/penjualan.server";
import { SalesTable } from "../transaksi/sales-table";

const Query = v.object({
  id: optional(id()),
  layout_print: optional(text({ max: 1 })),
  q: optional(text()),
  page: ListQuery.entries.page,
});

export const loader = screenLoader(async (ctx, { query }) => {
  const { id, layout_print, q, page } = readQuery(Query, query);
  const sale = id ? await getPenjualan(ctx, id) : null;
  const receipts = penjualanQuery(ctx).where({
    cabang_id: ctx.cabang.id,
    ...(sale && { tagihan_id: sale.tagihan_id }),
  });
  return {
    sale,
    url: sale && withQuery(strukPath(sale.id), { layout_print }),
    latest: await searchPenjualan(ctx, receipts, { q, page }),
  };
});

export default function Checkout(): ReactElement {
  const { sale, url, latest } = useLoaderData<typeof loader>();
  return (
    <Page
      title={sale ? `Struk ${sale.nomor}` : "Cetak Ulang Struk"}
      actions={
        url ? (
          <PrintButton url={url} variant="primary" />
        ) : (
          <SearchBox label="Cari struk" placeholder="Nama, No. RM atau nomor struk" width={280} />
        )
      }
    >
      {sale && <LastSale sale={sale} />}
      {latest.isPartial && (
        <Notice tone="info">
          Banyak pasien yang cocok, jadi tidak semua struk lama tampil. Cari dengan nama lengkap atau No. RM.
        </Notice>
      )}
      <SalesTable sales={latest.data} total={latest.total} capped={latest.capped} />
    </Page>
  );
}
