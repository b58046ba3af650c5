import { produkChanged } from "@nadi/inventori/contract";
import { kunjunganChanged, worklistActions } from "@nadi/kunjungan/contract";
import { tarifChanged } from "@nadi/master/contract";
import { useLive } from "@nadi/platform/client";
import { choice, date, id, list, optional, rupiah, text } from "@nadi/platform/schema";
import {
  listUsers,
  ListQuery,
  loadSlot,
  paginate,
  readQuery,
  screenAction,
  screenLoader,
} from "@nadi/platform/server";
import { DateFilter, Page, Row, SearchBox, Status, Tabs, useCan, useHotkey } from "@nadi/platform/ui";
import { tagihanUpdated } from "@nadi/tagihan/contract";
import { useLoaderData, useNavigate } from "@remix-run/react";
import * as v from "valibot";
import { loadDesk, paidOutcome } from "../bayar/desk.server";
import { kasirChanged } from "../contract";
import { DocumentBills } from "../dokumen/document-bills";
import { listUnpaidDocuments } from "../dokumen/dokumen.server";
import { useCart } from "../keranjang/use-cart";
import { WalkInForm } from "../keranjang/walk-in-form";
import { laciForms } from "../laci/forms.server";
import { CloseLaciButton, MoveCashButton } from "../laci/laci-controls";
import { openLaciStatus } from "../laci/laci-status";
import { LaciTable } from "../laci/laci-table";
import { visibleLaci } from "../laci/laci.server";
import { ClosedLaciNotice } from "../laci/open-laci";
import { BalanceList } from "../saldo/balance-list";
import { listBalances } from "../saldo/saldo.server";
import { listCovered, listRunning, listUnpaid } from "../pasien/waiting.server";
import { KASIR_TAHAP, POS_PATH } from "../paths";
import { penjualanQuery } from "../transaksi/penjualan.server";
import { SalesTable } from "../transaksi/sales-table";
import { WalkInSale, type Penjualan } from "../transaksi/schema";
import { receiptForms } from "../transaksi/forms.server";
import { supervisedForm } from "../transaksi/supervisor.server";
import { sellWalkIn } from "../transaksi/walk-in.server";
import { BillList } from "./bill-list";
import { LastSale } from "./last-sale";
import { StayList } from "./stay-list";

const RECENT_REGISTERS = 40;

const TABS = {
  pasien: "Menunggu bayar",
  rawat: "Rawat inap",
  langsung: "Penjualan langsung",
  penjamin: "Ditanggung penjamin",
  saldo: "Utang dan deposit",
  riwayat: "Riwayat penjualan",
  laci: "Laci",
};

export const loader = screenLoader(async (ctx, { query }) => {
  const Query = v.object({
    tab: v.optional(choice(TABS), "pasien"),
    q: optional(text()),
    struk: optional(id()),
    tanggal: optional(date()),
    page: ListQuery.entries.page,
  });
  const { tab, q, struk, page, ...asked } = readQuery(Query, query);
  const tanggal = asked.tanggal ?? ctx.today();
  const [lastSale] = struk ? await penjualanQuery(ctx).where({ id: struk, alasan_batal: null }) : [];
  const sales =
    tab === "riwayat" &&
    (await paginate<Penjualan>(
      penjualanQuery(ctx).where({ cabang_id: ctx.cabang.id }).where("tanggal", tanggal),
      { filter: q, page, descending: true },
      { search: ["nomor", "pembeli", "no_rm"], sort: { waktu: "created_at" } },
    ));
  const desk = await loadDesk(ctx);
  return {
    tab,
    tanggal,
    lastSale,
    sales,
    desk,
    laciStatus: desk.laci && openLaciStatus(desk.laci, { today: ctx.today(), zona: ctx.cabang.zona }),
    unpaid: await listUnpaid(ctx, tab === "pasien" ? q : null),
    documents: await listUnpaidDocuments(ctx, tab === "pasien" ? q : null),
    running: await listRunning(ctx, tab === "rawat" ? q : null),
    covered: tab === "penjamin" ? await listCovered(ctx, q) : [],
    balances: tab === "saldo" ? await listBalances(ctx, q) : [],
    registers: tab === "laci" ? await visibleLaci(ctx).orderBy("id", "desc").limit(RECENT_REGISTERS) : [],
    colleagues: (await listUsers(ctx))
      .filter((user) => user.id !== ctx.user?.id)
      .map(({ id, nama }) => ({ value: id, label: nama })),
    actions: await loadSlot(ctx, worklistActions, { tahap: KASIR_TAHAP }),
  };
});

export const action = screenAction({
  ...laciForms,
  ...receiptForms,
  sell: supervisedForm(
    v.object({ ...WalkInSale.entries, shown: list(v.object({ id: id(), harga: rupiah() })) }),
    async (ctx, sale) => paidOutcome(await sellWalkIn(ctx, sale, sale.shown), "langsung"),
  ),
});

export default function Pos() {
  const {
    tab,
    tanggal,
    lastSale,
    sales,
    desk,
    laciStatus,
    unpaid,
    documents,
    running,
    covered,
    balances,
    registers,
    colleagues,
    actions,
  } = useLoaderData<typeof loader>();
  const canSell = useCan("kasir.sell");
  const navigate = useNavigate();
  const inCart = useCart().rows.length;
  useLive(tagihanUpdated, kunjunganChanged, kasirChanged, tarifChanged, produkChanged);
  useHotkey("F2", () => navigate(`${POS_PATH}?tab=langsung`), { enabled: canSell && tab !== "langsung" });
  const counts: Record<string, number | undefined> = {
    pasien: unpaid.length + documents.length,
    rawat: running.length,
    langsung: inCart || undefined,
  };
  const tabs = Object.entries(TABS)
    .filter(([value]) => canSell || value !== "langsung")
    .filter(([value]) => value !== "rawat" || tab === "rawat" || running.length > 0)
    .map(([value, label]) => ({ value, label, to: `${POS_PATH}?tab=${value}`, count: counts[value] }));
  const isNextSale = tab === "langsung" && inCart > 0;
  return (
    <Page
      title="Kasir"
      badge={laciStatus && <Status tone={laciStatus.tone}>{laciStatus.label}</Status>}
      actions={
        desk.laci &&
        canSell && (
          <>
            <MoveCashButton />
            <CloseLaciButton laci={desk.laci} colleagues={colleagues} />
          </>
        )
      }
    >
      {canSell && <ClosedLaciNotice desk={desk} />}
      {lastSale && !isNextSale && <LastSale sale={lastSale} />}
      <Row justify="between">
        <div style={{ flex: "1 1 auto", minWidth: 0 }}>
          <Tabs tabs={tabs} value={tab} />
        </div>
        {sales && <DateFilter value={tanggal} />}
        {tab !== "langsung" && tab !== "laci" && (
          <SearchBox key={tab} placeholder="Nama atau nomor" width={180} />
        )}
      </Row>
      {tab === "pasien" && documents.length > 0 && <DocumentBills rows={documents} />}
      {tab === "pasien" && (unpaid.length > 0 || documents.length === 0) && (
        <BillList rows={unpaid} actions={actions} />
      )}
      {tab === "langsung" && canSell && <WalkInForm key={lastSale?.id} desk={desk} />}
      {tab === "rawat" && <StayList rows={running} />}
      {tab === "penjamin" && <BillList rows={covered} />}
      {tab === "saldo" && <BalanceList rows={balances} />}
      {tab === "laci" && <LaciTable rows={registers} />}
      {sales && <SalesTable sales={sales.data} total={sales.total} desk={desk} />}
    </Page>
  );
}
