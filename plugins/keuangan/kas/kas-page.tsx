import { ExportButton } from "@nadi/platform/client";
import { formatRupiah } from "@nadi/platform/format";
import { Card, DescriptionList, Link, Page, Tabs, useCan, withQuery } from "@nadi/platform/ui";
import type { ReactElement, ReactNode } from "react";
import { accountsColumn, JurnalTable } from "../jurnal/jurnal-table";
import { KAS_KELUAR_PATH, KAS_MASUK_PATH, LEDGER_PATH, TRANSFER_PATH } from "../paths";
import type { KasList } from "./kas.server";

const LISTS = {
  kas_masuk: {
    label: "Kas Masuk",
    to: KAS_MASUK_PATH,
    columns: [
      { header: "Dari", key: "pihak" },
      accountsColumn("Masuk ke", "debit"),
      accountsColumn("Akun", "kredit"),
    ],
  },
  kas_keluar: {
    label: "Kas Keluar",
    to: KAS_KELUAR_PATH,
    columns: [
      { header: "Kepada", key: "pihak" },
      accountsColumn("Dibayar dari", "kredit"),
      accountsColumn("Akun", "debit"),
    ],
  },
  transfer: {
    label: "Pindah Dana",
    to: TRANSFER_PATH,
    columns: [accountsColumn("Dari", "kredit"), accountsColumn("Ke", "debit")],
  },
};

const TABS = Object.entries(LISTS).map(([value, { label, to }]) => ({ value, label, to }));

export function KasPage({
  jenis,
  page,
  kas,
  add,
}: KasList & { jenis: keyof typeof LISTS; add: ReactNode }): ReactElement {
  const { label, columns } = LISTS[jenis];
  const canWrite = useCan("keuangan.write");
  const balances = kas.map(({ id, nama, saldo }) => ({
    label: `Saldo ${nama}`,
    value: (
      <Link to={withQuery(LEDGER_PATH, { akun_id: id, cabang_id: page.scope.cabangId })}>
        {formatRupiah(saldo)}
      </Link>
    ),
    strong: true,
  }));
  return (
    <Page
      title={label}
      actions={
        <>
          <ExportButton />
          {canWrite && add}
        </>
      }
    >
      <Card>
        <DescriptionList columns={Math.min(Math.max(kas.length, 4), 6)} items={balances} />
      </Card>
      <Tabs label="Kas dan bank" tabs={TABS} value={jenis} />
      <JurnalTable
        page={page}
        label={label}
        empty={`Belum ada ${label.toLowerCase()} pada periode ini.`}
        columns={columns}
      />
    </Page>
  );
}
