import { useLive } from "@nadi/platform/client";
import { id, list } from "@nadi/platform/schema";
import { form, listDocuments, screenAction, screenLoader } from "@nadi/platform/server";
import { ActionButton, LinkButton, Page, SearchBox, Tabs, useCan, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { stokChanged } from "../contract";
import { pesananDraftPath, pesananPath, terimaPath } from "../paths";
import { PESANAN_COLUMNS } from "./columns";
import { openPesanan } from "./pesanan.server";
import { pesananQuery, type Pesanan } from "./read.server";
import { SaranTable } from "./saran-table";
import { listSaran } from "./saran.server";
import { awaitsGoods } from "./schema";

/** As many as one order holds. */
const MAX_SARAN = 200;

export const loader = screenLoader(async (ctx, { query }) => {
  const orders = await listDocuments<Pesanan>(ctx, query, {
    rows: pesananQuery(ctx),
    search: ["nomor", "supplier"],
    tabs: {
      berjalan: { label: "Berjalan", where: "status in ('draft', 'submitted', 'approved', 'partial')" },
      persetujuan: { label: "Perlu disetujui", where: "status = 'submitted'" },
      semua: { label: "Semua" },
    },
  });
  const saran = await listSaran(ctx);
  return {
    orders,
    tabs: [...orders.tabs, { value: "saran", label: "Saran pesanan", count: saran.length }],
    saran: query.get("status") === "saran" ? { rows: saran.slice(0, MAX_SARAN), total: saran.length } : null,
  };
});

export const action = screenAction({
  open: form(v.object({ varian_ids: list(id(), { max: MAX_SARAN }) }), async (ctx, { varian_ids }) => {
    const chosen =
      varian_ids.length > 0 ? (await listSaran(ctx)).filter((saran) => varian_ids.includes(saran.id)) : [];
    const suppliers = [...new Set(chosen.flatMap(({ supplier }) => supplier ?? []))];
    const { nomor } = await openPesanan(ctx, {
      supplier: suppliers.length === 1 ? suppliers[0] : undefined,
      lines: chosen.map((saran) => ({ varian_id: saran.id, ...saran.pesan })),
    });
    return { redirect: pesananDraftPath(nomor) };
  }),
});

export default function PesananList(): ReactElement {
  const { orders, tabs, saran } = useLoaderData<typeof loader>();
  useLive(stokChanged);
  const canWrite = useCan("inventori.pembelian.write");
  return (
    <Page
      title="Pesanan Pembelian"
      actions={
        canWrite && (
          <ActionButton intent="open" variant="primary" icon={Plus} shortcut="Alt+N">
            Buat pesanan
          </ActionButton>
        )
      }
    >
      {saran ? (
        <>
          <Tabs label="Status" param="status" tabs={tabs} value="saran" />
          <SaranTable {...saran} />
        </>
      ) : (
        <Worklist
          label="Pesanan"
          tabs={tabs}
          tab={orders.tab}
          filters={<SearchBox label="Cari pesanan" placeholder="Supplier atau nomor" />}
          rows={orders.data}
          rowLink={pesananPath}
          columns={PESANAN_COLUMNS}
          rowAction={(row) =>
            canWrite &&
            (row.status === "draft" ? (
              <LinkButton size="sm" to={pesananDraftPath(row.nomor)}>
                Lanjutkan
              </LinkButton>
            ) : (
              awaitsGoods(row.status) && (
                <LinkButton size="sm" to={terimaPath(row.id)}>
                  Terima
                </LinkButton>
              )
            ))
          }
          pagination={{ total: orders.total }}
          empty={{
            title: "Tidak ada pesanan di daftar ini.",
            description: "Mulailah dari tab Saran pesanan.",
          }}
        />
      )}
    </Page>
  );
}
