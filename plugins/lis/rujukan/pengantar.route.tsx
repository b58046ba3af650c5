import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { formatDateTime } from "@nadi/platform/format";
import {
  Columns,
  documentLoader,
  Fields,
  Letterhead,
  pasienHead,
  Signature,
  Table,
  Text,
  Title,
} from "@nadi/platform/print";
import { notFound } from "@nadi/platform/server";
import { getOrder, itemQuery } from "../order/query.server";
import type { Item } from "../order/types";
import { listSampel } from "../sampel/tube.server";
import { PrintedIdentity } from "../surat/identity";

export const loader = documentLoader(async (ctx, { id, query }) => {
  const order = await getOrder(ctx, id("id"));
  const sent = await itemQuery(ctx)
    .where({ order_id: order.id })
    .whereNotNull("rujuk_at")
    .whereNot("status", "cancelled");
  const faskesId = query.get("faskes") ?? sent[0]?.rujuk_faskes_id;
  const items = sent.filter(({ rujuk_faskes_id }) => rujuk_faskes_id === faskesId);
  const [first] = items;
  if (!first) throw notFound("Tidak ada pemeriksaan yang dirujuk ke sana.");
  const visit = await getKunjungan(ctx, order.kunjungan_id);
  const tubes = await listSampel(ctx, visit.id);
  const when = (instant: Date | null): string | null => instant && formatDateTime(instant, ctx.cabang.zona);
  return {
    title: `Pengantar ${order.nomor}`,
    record: { entity: "pasien", id: visit.pasien_id },
    runningHead: pasienHead(visit),
    signerId: ctx.user?.id,
    body: (
      <>
        <Letterhead />
        <Title number={order.nomor}>Pengantar Rujukan Sampel{order.cito && " (CITO)"}</Title>
        <Columns>
          <PrintedIdentity visit={visit} />
          <Fields
            items={[
              ["Kepada", first.rujuk_nama],
              ["Dikirim", when(first.rujuk_at)],
              ["Pengirim", order.pengirim_nama],
              ["Keterangan", order.keterangan],
            ]}
          />
        </Columns>
        <Text>Mohon pemeriksaan berikut dikerjakan, dan hasilnya dikirim kembali kepada kami.</Text>
        <Table<Item>
          rows={items}
          columns={[
            { header: "Pemeriksaan", cell: ({ nama }) => nama },
            {
              header: "Spesimen",
              cell: (item) => tubes.find((tube) => tube.id === item.sampel_id)?.spesimen,
            },
            { header: "Barcode", cell: ({ barcode }) => barcode },
            { header: "Diambil", cell: ({ diambil_at }) => when(diambil_at) },
          ]}
        />
        <Columns>
          <Signature role="Penerima" />
          <Signature role="Petugas laboratorium" name={ctx.user?.nama} />
        </Columns>
      </>
    ),
  };
});
