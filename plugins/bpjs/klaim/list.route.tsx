import { addDays, formatDate, formatRupiah } from "@nadi/platform/format";
import { listDocuments, screenLoader } from "@nadi/platform/server";
import {
  LinkButton,
  MonthPicker,
  Row,
  SearchBox,
  Text,
  useCan,
  useToday,
  useUrlParams,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { FPK_PATH, klaimPath } from "../paths";
import {
  BUNDLES_PER_PART,
  claimsQuery,
  listFinal,
  monthOf,
  openOrEnded,
  rangeOf,
  type KlaimRow,
} from "./month.server";
import { deadlineOf } from "./schema";
import { KlaimStatus } from "./status";

const WARN_DAYS = 30;

export const loader = screenLoader(async (ctx, { query }) => {
  const bulan = monthOf(ctx, query);
  const order = "pulang";
  const list = await listDocuments<KlaimRow>(ctx, query, {
    // Unfinished claims of every month stay in view, so that none runs out unseen.
    rows: claimsQuery(ctx, openOrEnded(ctx, bulan)).whereRaw(
      "(status not in ('paid', 'rejected') or pulang >= ? and pulang < ?)",
      rangeOf(bulan),
    ),
    search: ["nama", "no_rm", "no_sep", "no_fpk"],
    tabs: {
      koding: {
        label: "Perlu dikerjakan",
        where: "status in ('draft', 'grouped', 'final') and not is_running",
        order,
      },
      berjalan: {
        label: "Masih dilayani",
        where: "status in ('draft', 'grouped', 'final') and is_running",
        order,
      },
      diajukan: { label: "Diajukan", where: "status = 'sent'", order },
      tertahan: { label: "Ditahan", where: "status in ('pending', 'dispute')", order },
      disetujui: { label: "Disetujui", where: "status = 'approved'", order },
      selesai: { label: "Selesai", where: "status in ('paid', 'rejected')", order },
    },
  });
  return { ...list, bulan, parts: Math.ceil((await listFinal(ctx, bulan)).length / BUNDLES_PER_PART) };
});

function Deadline({ row: { pulang, dibayar, status } }: { row: KlaimRow }): ReactElement | null {
  const today = useToday();
  if (!pulang || dibayar !== null || status === "sent" || status === "approved") return null;
  const last = deadlineOf(pulang);
  return (
    <Text tone={last <= addDays(today, WARN_DAYS) ? "danger" : undefined}>
      {last < today ? "Lewat" : formatDate(last)}
    </Text>
  );
}

export default function KlaimList(): ReactElement {
  const { data, tabs, tab, total, bulan, parts } = useLoaderData<typeof loader>();
  const [, setParams] = useUrlParams();
  const canDownload = useCan("bpjs.klaim");
  const money = (amount: number | null): string | null => (amount === null ? null : formatRupiah(amount));
  return (
    <Worklist<KlaimRow>
      title="Klaim INA-CBG"
      tabs={tabs}
      tab={tab}
      filters={<SearchBox />}
      filterParams={["q"]}
      actions={
        <>
          <LinkButton to={FPK_PATH}>Verifikasi dan pembayaran</LinkButton>{" "}
          <MonthPicker
            label="Bulan"
            hideLabel
            format="YYYY-MM"
            value={bulan}
            onChange={(value) => setParams({ bulan: value })}
          />
        </>
      }
      rows={data}
      rowLink={({ id }) => klaimPath(id)}
      columns={[
        { header: "Pasien", key: "nama", link: true },
        { header: "No. SEP", key: "no_sep" },
        { header: "Jenis", key: "jenis", nowrap: true },
        {
          header: "Pulang",
          cell: ({ pulang }) => (pulang ? formatDate(pulang) : "Masih dirawat"),
          nowrap: true,
        },
        { header: "Tarif", cell: ({ tarif }) => money(tarif), numeric: true },
        (tab === "disetujui" || tab === "selesai") && {
          header: tab === "selesai" ? "Dibayar" : "Disetujui",
          cell: ({ dibayar, disetujui }) => money(dibayar ?? disetujui),
          numeric: true,
        },
        {
          header: "Status",
          cell: (row) => (
            <>
              <KlaimStatus status={row.status} />
              {row.catatan && (
                <Text as="div" size="sm" muted>
                  {row.catatan}
                </Text>
              )}
            </>
          ),
        },
        { header: "Batas", cell: (row) => <Deadline row={row} />, nowrap: true },
      ]}
      empty="Tidak ada klaim di sini. Klaim muncul setelah SEP terbit."
      pagination={{ total }}
    >
      {canDownload && parts > 0 && (
        <Row gap={2}>
          <Text muted>Berkas klaim final bulan ini:</Text>
          {Array.from({ length: parts }, (_, index) => (
            <LinkButton
              key={index}
              size="sm"
              reloadDocument
              to={`/bpjs/cetak/berkas-bulan?bulan=${bulan}&bagian=${index + 1}`}
            >
              {parts === 1 ? "Unduh ZIP" : `Bagian ${index + 1}`}
            </LinkButton>
          ))}
        </Row>
      )}
    </Worklist>
  );
}
