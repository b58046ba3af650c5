import { ShareButton } from "@nadi/platform/client";
import { Card, DateTime, PrintButton, Status, Table, useCan } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { OrderRow } from "../order/rows";
import { suratPath } from "../paths";
import type { SuratRow } from "./surat.server";

export function ShareResults({ order }: { order: OrderRow }): ReactElement | null {
  if (!useCan("lis.serah") || !order.surat_id) return null;
  const payload = { id_kunjungan: order.kunjungan_id };
  return (
    <ShareButton
      size="sm"
      route="laboratorium"
      payload={payload}
      subject="hasil laboratorium"
      phone={order.telepon}
    />
  );
}

function Standing({ berlaku, menyusul }: SuratRow): ReactElement {
  if (!berlaku) return <Status tone="neutral">Tidak berlaku</Status>;
  return menyusul.length > 0 ? (
    <Status tone="info">Sebagian</Status>
  ) : (
    <Status tone="success">Lengkap</Status>
  );
}

/** Every version of a visit's letters. */
export function SuratList({ surat, orders }: { surat: SuratRow[]; orders: OrderRow[] }): ReactElement | null {
  if (!useCan("lis.hasil") || surat.length === 0) return null;
  const shared = orders.find(({ surat_id }) => surat_id);
  return (
    <Card title="Surat hasil" flush actions={shared && <ShareResults order={shared} />}>
      <Table<SuratRow>
        label="Surat hasil"
        rows={surat}
        columns={[
          {
            header: "Surat",
            cell: (row) => `${orders.find(({ id }) => id === row.order_id)?.nomor} versi ${row.versi}`,
          },
          { header: "Terbit", cell: ({ created_at }) => <DateTime value={created_at} /> },
          { header: "Status", cell: (row) => <Standing {...row} /> },
          {
            header: "Cetak",
            hideHeader: true,
            align: "right",
            cell: ({ id }) => <PrintButton size="sm" url={suratPath(id)} />,
          },
        ]}
      />
    </Card>
  );
}
