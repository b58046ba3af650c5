import { useLive } from "@nadi/platform/client";
import { form, outsideForm, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import { ActionButton, DateTime, Elapsed, LinkButton, PrintButton, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { labChanged } from "../contract";
import { ItemsForm } from "../hasil/schema";
import { LIST_FILTERS, OrderSearch, pasienColumn } from "../order/columns";
import { pengantarPath, stepPath } from "../paths";
import { LampiranCell } from "./lampiran";
import { listLampiran, uploadLampiran, withdrawLampiran } from "./lampiran.server";
import { listSentOut, recallSentOut, RujukanQuery, type RujukanRow } from "./rujukan.server";
import { LAMPIRAN_BODY_BYTES, LampiranForm, RUJUKAN_TABS, WithdrawLampiranForm } from "./schema";

export const loader = screenLoader(async (ctx, { query }) => {
  const list = readQuery(RujukanQuery, query);
  const page = await listSentOut(ctx, list);
  const lampiran = await listLampiran(
    ctx,
    page.data.map(({ order_id }) => order_id),
  );
  return { page, lampiran, isAwaited: list.status !== "selesai" };
});

export const action = screenAction(
  {
    recall: form(ItemsForm, (ctx, { ids }) =>
      recallSentOut(ctx, ids).then(() => ({ message: "Rujukan dibatalkan." })),
    ),
    attach: outsideForm(LampiranForm, uploadLampiran),
    withdraw: form(WithdrawLampiranForm, (ctx, input) =>
      withdrawLampiran(ctx, input).then(() => ({ message: "Lampiran dicabut." })),
    ),
  },
  { maxBodyBytes: LAMPIRAN_BODY_BYTES },
);

export default function RujukanLab(): ReactElement {
  const { page, lampiran, isAwaited } = useLoaderData<typeof loader>();
  useLive(labChanged);
  return (
    <Worklist<RujukanRow>
      title="Rujukan Laboratorium"
      tabs={Object.entries(RUJUKAN_TABS).map(([value, label]) => ({ value, label }))}
      filters={<OrderSearch />}
      filterParams={LIST_FILTERS}
      rows={page.data}
      columns={[
        pasienColumn,
        { header: "Pemeriksaan", key: "pemeriksaan" },
        { header: "Tujuan", key: "rujuk_nama" },
        { header: "Dikirim", nowrap: true, cell: ({ rujuk_at }) => <DateTime value={rujuk_at} /> },
        {
          header: "Lama",
          nowrap: true,
          cell: (row) => <Elapsed since={row.rujuk_at} until={row.masuk_at} />,
        },
        { header: "Hasil asli", nowrap: true, cell: (row) => <LampiranCell row={row} lampiran={lampiran} /> },
      ]}
      rowAction={(row) => (
        <>
          {isAwaited && (
            <ActionButton
              size="sm"
              variant="ghost"
              intent="recall"
              values={{ ids: row.item_ids }}
              confirm={`Kerjakan ${row.pemeriksaan} untuk ${row.nama} di sini saja?`}
            >
              Batal rujuk
            </ActionButton>
          )}
          <PrintButton size="sm" url={pengantarPath(row.order_id, row.rujuk_faskes_id)}>
            Pengantar
          </PrintButton>
          <LinkButton size="sm" to={stepPath("hasil", row.kunjungan_id)}>
            {isAwaited ? "Isi hasil" : "Lihat"}
          </LinkButton>
        </>
      )}
      empty={{
        title: "Tidak ada pemeriksaan yang dirujuk.",
        description: 'Untuk merujuk, buka pasiennya di Pengisian Hasil dan tekan "Rujuk ke lab lain".',
      }}
      pagination={{ total: page.total }}
    />
  );
}
