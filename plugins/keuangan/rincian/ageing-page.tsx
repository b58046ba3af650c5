import { ExportButton } from "@nadi/platform/client";
import { formatDate, formatNumber, formatRupiah } from "@nadi/platform/format";
import {
  Card,
  DateFilter,
  EmptyState,
  Grid,
  Link,
  LinkButton,
  Page,
  Pagination,
  Row,
  SearchBox,
  Stat,
  Status,
  Table,
  Tabs,
  useCan,
  useToday,
  withQuery,
  type Column,
} from "@nadi/platform/ui";
import { useLocation } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { lamaPath } from "../paths";
import { BANDS, TABS, type Ageing, type OpenItem, type Party } from "./umur";

interface AgeingPageProps {
  title: string;
  description: string;
  empty: string;
  ageing: Ageing;
  /** The document's own screen, if the user may open it. */
  linkOf: (item: OpenItem) => string | null;
  itemAction: (item: OpenItem) => ReactNode;
  partyAction?: (party: Party) => ReactNode;
  /** Beside the title, while the list is narrowed to one party. */
  actions?: ReactNode;
  /** With it the page has a third tab. */
  payments?: ReactNode;
}

const amount = (value: number): string => (value === 0 ? "–" : formatNumber(value));

function Age({ umur, jatuh_tempo, sisa }: OpenItem): ReactElement {
  if (sisa < 0) return <Status tone="info">Lebih bayar</Status>;
  if (!jatuh_tempo)
    return <Status tone={umur > 30 ? "warning" : "neutral"}>{umur ? `${umur} hari` : "Baru"}</Status>;
  if (umur > 0) return <Status tone="danger">Lewat {umur} hari</Status>;
  return (
    <Status tone={umur >= -7 ? "warning" : "neutral"}>{umur ? `${-umur} hari lagi` : "Jatuh tempo"}</Status>
  );
}

/** Money is taken and paid against today's balance only. */
function actionColumn<Item>({ isToday }: Ageing, render?: (row: Item) => ReactNode): Column<Item> | false {
  if (!isToday || !render) return false;
  const cell = (row: Item): ReactElement => (
    <Row gap={1} justify="end" wrap={false}>
      {render(row)}
    </Row>
  );
  return { header: "Aksi", hideHeader: true, width: 1, cell };
}

function PartyTable({ ageing, empty, partyAction }: AgeingPageProps): ReactElement {
  const { pathname } = useLocation();
  const { parties, totals, tanggal, isToday } = ageing;
  return (
    <Table<Party>
      label="Umur per pihak, dalam Rupiah"
      rows={parties}
      rowLink={({ id }) => withQuery(pathname, { pihak_id: id, tanggal: isToday ? null : tanggal })}
      empty={<EmptyState title={empty} filters={["q"]} />}
      columns={[
        { header: "Pihak", key: "pihak", link: true, sortable: true, footer: "Total" },
        { header: "Dokumen", key: "dokumen", numeric: true, hideOnPhone: true },
        ...BANDS.map(({ name, label }) => ({
          header: label,
          numeric: true,
          hideOnPhone: true,
          cell: (party: Party) => amount(party[name]),
          footer: amount(totals[name]),
        })),
        {
          header: "Jumlah",
          key: "sisa",
          sortable: true,
          numeric: true,
          cell: ({ sisa }) => amount(sisa),
          footer: amount(totals.sisa),
        },
        actionColumn(ageing, partyAction),
      ]}
    />
  );
}

function ItemTable({ ageing, empty, linkOf, itemAction }: AgeingPageProps): ReactElement {
  function documentOf(item: OpenItem): ReactNode {
    const to = item.jenis === "lama" ? lamaPath(item.id) : linkOf(item);
    return to ? <Link to={to}>{item.dokumen}</Link> : item.dokumen;
  }
  const canSettleOld = useCan("keuangan.write");
  const actionOf = (item: OpenItem): ReactNode =>
    item.jenis === "lama"
      ? canSettleOld && (
          <LinkButton size="sm" to={lamaPath(item.id)}>
            Lunasi
          </LinkButton>
        )
      : itemAction(item);
  return (
    <Table<OpenItem>
      label="Dokumen yang belum lunas"
      rows={ageing.items}
      empty={<EmptyState title={empty} filters={["q", "pihak_id"]} />}
      columns={[
        !ageing.party && { header: "Pihak", key: "pihak", sortable: true },
        { header: "Dokumen", cell: documentOf },
        { header: "Tanggal", nowrap: true, cell: ({ tanggal }) => formatDate(tanggal) },
        {
          header: "Jatuh tempo",
          nowrap: true,
          cell: ({ jatuh_tempo }) => (jatuh_tempo ? formatDate(jatuh_tempo) : "–"),
        },
        { header: "Umur", key: "umur", sortable: true, nowrap: true, cell: (item) => <Age {...item} /> },
        {
          header: "Sisa",
          key: "sisa",
          sortable: true,
          numeric: true,
          nowrap: true,
          cell: ({ sisa }) => formatRupiah(sisa),
        },
        actionColumn(ageing, actionOf),
      ]}
    />
  );
}

export function AgeingPage(props: AgeingPageProps): ReactElement {
  const { title, description, ageing, actions, payments } = props;
  const { tanggal, isToday, tab, totals, party, total } = ageing;
  const { pathname, search } = useLocation();
  const query = new URLSearchParams(search);
  const tabs = Object.entries(TABS)
    .filter(([value]) => value !== "pembayaran" || payments)
    .map(([value, label]) => ({
      value,
      label,
      to: withQuery(pathname, { tab: value, tanggal: query.get("tanggal"), q: query.get("q") }),
    }));
  return (
    <Page
      title={party ? `${title}: ${party.pihak}` : title}
      description={description}
      back={query.has("pihak_id") ? withQuery(pathname, { tanggal: query.get("tanggal") }) : undefined}
      actions={
        <>
          {tab !== "pembayaran" && <ExportButton filters={{ ...Object.fromEntries(query), tab }} />}
          {isToday && actions}
        </>
      }
    >
      <Card>
        <Grid minWidth={150}>
          <Stat plain label={`Per ${formatDate(tanggal)}`} value={formatRupiah(totals.sisa)} />
          {BANDS.map(({ name, label }) => (
            <Stat plain key={name} label={label} value={formatRupiah(totals[name])} />
          ))}
        </Grid>
      </Card>
      <Row justify="between">
        <Tabs label="Tampilan" tabs={tabs} value={tab} />
        <Row>
          <DateFilter label="Per tanggal" value={tanggal} max={useToday()} />
          <SearchBox label="Cari" placeholder="Nama atau nomor" />
        </Row>
      </Row>
      {tab === "pihak" && <PartyTable {...props} />}
      {tab === "dokumen" && <ItemTable {...props} />}
      {tab === "pembayaran" ? payments : <Pagination total={total} />}
    </Page>
  );
}
