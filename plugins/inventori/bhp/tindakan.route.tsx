import { useLive } from "@nadi/platform/client";
import { formatNumber } from "@nadi/platform/format";
import { id, list, quantity } from "@nadi/platform/schema";
import { form, ListQuery, paginate, readQuery, screenAction, screenLoader, sql } from "@nadi/platform/server";
import {
  ActionButton,
  Button,
  Card,
  DateTime,
  FormDialog,
  Row,
  SearchBox,
  Table,
  useCan,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { stokChanged } from "../contract";
import { ItemLines } from "../dokumen/item-lines";
import { StepOnEnter } from "../dokumen/step-on-enter";
import { dismissShortage, listBahan, retryShortage, setBahan } from "./tindakan.server";

const BahanForm = v.object({
  tarif_id: id(),
  lines: list(v.object({ varian_id: id(), qty: quantity() }), { max: 50 }),
});
const One = v.object({ id: id() });

type Shortage = Record<"id" | "nama" | "kurang" | "created_at", string>;

export const loader = screenLoader(async (ctx, { query }) => {
  const { q, page } = readQuery(
    v.object({ q: ListQuery.entries.filter, page: ListQuery.entries.page }),
    query,
  );
  const tariffs = ctx.db("tarif").where({ aktif: true }).select("id", "nama");
  const found = await paginate<{ id: string; nama: string }>(
    tariffs,
    { filter: q, page },
    { search: ["nama"], sort: { nama: "nama" } },
  );
  const bahan = await listBahan(ctx, ...found.data.map((tarif) => tarif.id));
  const rows = found.data.map((tarif) => ({
    ...tarif,
    bahan: bahan.filter(({ tarif_id }) => tarif_id === tarif.id),
  }));
  const shortages = await sql<Shortage>(
    ctx.db,
    `select used.id, nama, kurang, used.created_at from tindakan_bhp used join tarif on tarif.id = tarif_id
      where cabang_id = ? and kurang is not null order by used.id limit 100`,
    [ctx.cabang.id],
  );
  return { rows, total: found.total, shortages };
});

export const action = screenAction({
  save: form(BahanForm, (ctx, { tarif_id, lines }) =>
    setBahan(ctx, tarif_id, lines).then(() => ({ message: "BHP tindakan disimpan." })),
  ),
  retry: form(One, async (ctx, input) => {
    const kurang = await retryShortage(ctx, input.id);
    return { message: kurang ? `Masih kurang: ${kurang}.` : "BHP dikeluarkan." };
  }),
  dismiss: form(One, (ctx, input) => dismissShortage(ctx, input.id)),
});

function Shortages({ rows, canWrite }: { rows: Shortage[]; canWrite: boolean }): ReactElement {
  return (
    <Card
      title="Dipakai, tetapi stoknya tidak tercatat"
      description="Catat barang masuknya, lalu tekan Keluarkan."
      flush
    >
      <Table
        label="Kekurangan BHP"
        maxHeight={240}
        rows={rows}
        columns={[
          { header: "Waktu", nowrap: true, cell: (row) => <DateTime value={row.created_at} /> },
          { header: "Tindakan", key: "nama" },
          { header: "Kurang", key: "kurang" },
          canWrite && {
            header: "Aksi",
            hideHeader: true,
            width: 1,
            cell: (row) => (
              <Row gap={1} wrap={false}>
                <ActionButton size="sm" intent="retry" values={{ id: row.id }}>
                  Keluarkan
                </ActionButton>
                <ActionButton
                  size="sm"
                  variant="ghost"
                  intent="dismiss"
                  values={{ id: row.id }}
                  confirm="Stok tidak dikurangi untuk kekurangan ini."
                >
                  Abaikan
                </ActionButton>
              </Row>
            ),
          },
        ]}
      />
    </Card>
  );
}

export default function BhpTindakan(): ReactElement {
  const { rows, total, shortages } = useLoaderData<typeof loader>();
  useLive(stokChanged);
  const canWrite = useCan("inventori.stok.write");
  return (
    <Worklist
      title="BHP Tindakan"
      description="Bahan yang otomatis keluar dari stok tiap kali tindakannya dicatat pada kunjungan atau dijual di kasir."
      filters={<SearchBox label="Cari tindakan" />}
      rows={rows}
      pagination={{ total }}
      empty="Belum ada tarif tindakan."
      columns={[
        { header: "Tindakan", key: "nama" },
        {
          header: "Bahan",
          cell: ({ bahan }) =>
            bahan.map(({ nama, qty, satuan }) => `${nama} ${formatNumber(qty)} ${satuan}`).join(", "),
        },
      ]}
      rowAction={(tarif) =>
        canWrite && (
          <FormDialog
            title={`BHP ${tarif.nama}`}
            description="Untuk satu kali tindakan."
            trigger={
              <Button size="sm" aria-label={`Atur BHP ${tarif.nama}`}>
                Atur
              </Button>
            }
            size="lg"
            intent="save"
            schema={BahanForm}
            values={{ tarif_id: tarif.id }}
          >
            <StepOnEnter>
              <ItemLines initial={tarif.bahan} />
            </StepOnEnter>
          </FormDialog>
        )
      }
    >
      {shortages.length > 0 && <Shortages rows={shortages} canWrite={canWrite} />}
    </Worklist>
  );
}
