import { ExportButton } from "@nadi/platform/client";
import { formatDate, formatNumber } from "@nadi/platform/format";
import { readQuery, screenLoader } from "@nadi/platform/server";
import {
  Card,
  DescriptionList,
  FilterSelect,
  Page,
  Picker,
  Row,
  Text,
  useUrlParams,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { toAkunOption, type AkunOption } from "../akun/schema";
import { jurnalPath } from "../paths";
import { loadBagan } from "../pemetaan/resolve.server";
import { ScopeFilters } from "../scope-filters";
import { formatBalance } from "./amounts";
import {
  getLedger,
  LEDGER_PAGE_SIZE,
  LedgerQuery,
  namesAccounts,
  type Ledger,
  type LedgerLine,
} from "./ledger.server";
import { isMovement, SARING } from "./saring";
import { buildAll } from "./screens.server";
import { StatementTable } from "./statement-table";
import { neracaSaldo } from "./statements.server";

export const loader = screenLoader(async (ctx, { query }) => {
  const input = readQuery(LedgerQuery, query);
  const akun = (await loadBagan(ctx)).akun.map(toAkunOption);
  if (!namesAccounts(input))
    return { akun, ...(await buildAll(ctx, [neracaSaldo], { ...input, banding: null })), ledger: null };
  const ledger = await getLedger(ctx, input);
  return { akun, scope: ledger.scope, statements: [], ledger: { ...ledger, pageSize: LEDGER_PAGE_SIZE } };
});

const side = (amount: number): string => (amount ? formatNumber(amount) : "");

function Lines({ ledger }: { ledger: Ledger & { pageSize: number } }): ReactElement {
  const isPart = isMovement(ledger.saring);
  return (
    <Worklist<LedgerLine>
      label={`Buku besar ${ledger.label}`}
      rows={ledger.data}
      rowLink={({ nomor }) => jurnalPath(nomor)}
      filterParams={["saring", "cabang_id"]}
      empty="Tidak ada mutasi pada periode ini."
      columns={[
        { header: "Tanggal", nowrap: true, cell: ({ tanggal }) => formatDate(tanggal) },
        { header: "Nomor", key: "nomor", nowrap: true, link: true },
        ledger.akunIds.length > 1 && { header: "Akun", key: "akun" },
        {
          header: "Keterangan",
          cell: ({ keterangan, catatan }) => (
            <>
              {keterangan} <Text muted>{catatan}</Text>
            </>
          ),
        },
        { header: "Debit", numeric: true, cell: ({ debit }) => side(debit) },
        { header: "Kredit", numeric: true, cell: ({ kredit }) => side(kredit) },
        {
          header: isPart ? "Kumulatif" : "Saldo",
          numeric: true,
          nowrap: true,
          cell: ({ saldo }) => formatBalance(saldo),
        },
      ]}
      pagination={{ total: ledger.total, pageSize: ledger.pageSize }}
    >
      <Card>
        <DescriptionList
          columns={4}
          items={[
            !isPart && { label: "Saldo awal", value: formatBalance(ledger.awal) },
            { label: "Jumlah debit", value: formatNumber(ledger.debit) },
            { label: "Jumlah kredit", value: formatNumber(ledger.kredit) },
            {
              label: isPart ? "Mutasi bersih" : "Saldo akhir",
              value: formatBalance(ledger.akhir),
              strong: true,
            },
          ]}
        />
      </Card>
    </Worklist>
  );
}

export default function LedgerScreen(): ReactElement {
  const { akun, scope, statements, ledger } = useLoaderData<typeof loader>();
  const [, setParams] = useUrlParams();
  return (
    <Page
      title="Buku Besar"
      description={ledger?.label ?? "Pilih akun, atau klik angka di neraca saldo."}
      back={ledger !== null}
      actions={<ExportButton />}
    >
      <Row>
        <Picker<AkunOption>
          label="Akun"
          hideLabel
          width={300}
          placeholder={ledger ? "Ganti akun" : "Ketik kode atau nama akun"}
          shortcut="F2"
          options={akun}
          onPick={({ id }) => setParams({ akun_id: id, kelompok: null })}
        />
        <ScopeFilters scope={scope} />
        {ledger && <FilterSelect param="saring" label="Jurnal" options={SARING} />}
      </Row>
      {ledger && <Lines ledger={ledger} />}
      {statements.map((statement) => (
        <StatementTable key={statement.title} statement={statement} titled />
      ))}
    </Page>
  );
}
