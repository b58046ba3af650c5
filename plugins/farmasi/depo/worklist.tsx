import { DEPO } from "@nadi/inventori/contract";
import { kunjunganChanged } from "@nadi/kunjungan/contract";
import { useLive, useRefresh } from "@nadi/platform/client";
import {
  ActionButton,
  Badge,
  DateFilter,
  Elapsed,
  FilterSelect,
  LinkButton,
  Row,
  SearchBox,
  Stack,
  Status,
  Text,
  Time,
  useCan,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Pill } from "lucide-react";
import type { ReactElement } from "react";
import { ResepStatusBadge } from "../resep/status";
import { obatChanged, resepChanged } from "../topics";
import type { DepoPage, DepoRow, DepoTab } from "./tasks";

/** The day's round begins by the clock. */
const REFRESH_MS = 5 * 60_000;

const EMPTY: Record<DepoTab, string> = {
  open: "Tidak ada instruksi atau resep yang menunggu.",
  kembali: "Tidak ada sisa obat di ruangan.",
  pasien: "Tidak ada pasien dengan instruksi obat yang berjalan.",
  handed_over: "Belum ada resep yang diserahkan pada tanggal ini.",
};

function Standing({ dosis, resep }: DepoRow): ReactElement | null {
  if (resep) return <ResepStatusBadge status={resep} />;
  if (!dosis) return null;
  const { telaah, kirim, kembali } = dosis;
  return (
    <Row gap={1}>
      {telaah > 0 && <Status tone="warning">{telaah} menunggu telaah</Status>}
      {telaah === 0 && kirim > 0 && <Status tone="info">{kirim} perlu dikirim</Status>}
      {kembali > 0 && <Status tone="accent">{kembali} perlu kembali</Status>}
      {telaah + kirim + kembali === 0 && <Status tone="success">Cukup</Status>}
    </Row>
  );
}

function nextStep({ dosis, resep }: DepoRow, tab: DepoTab): string {
  if (resep === "waiting" || (tab !== "kembali" && dosis?.telaah)) return "Telaah";
  if (resep === "reviewed" || resep === "ready") return "Serahkan";
  if (tab !== "kembali" && dosis?.kirim) return "Kirim";
  return dosis?.kembali ? "Terima kembali" : "Lihat";
}

/** A whole screen, whose route exports `depoLoader(…)` and `depoAction`. */
export function DepoWorklist({
  title,
  allDepots = false,
}: {
  title: string;
  allDepots?: boolean;
}): ReactElement {
  const { tab, tanggal, tabs, rows, stores } = useLoaderData<DepoPage>();
  useLive(obatChanged, resepChanged, kunjunganChanged);
  useRefresh(REFRESH_MS);
  const canDispense = useCan("farmasi.dispense");
  return (
    <Worklist<DepoRow>
      title={title}
      description={stores.join(" · ")}
      tabs={tabs}
      tab={tab}
      filters={
        <>
          {tab === "handed_over" && <DateFilter value={tanggal} />}
          {allDepots && <FilterSelect param="depo" label="Depo" all="Semua depo" options={DEPO} />}
          <SearchBox label="Cari pasien" placeholder="Nama atau No. RM" />
        </>
      }
      filterParams={["q", "depo"]}
      rows={rows}
      columns={[
        {
          header: "Pasien",
          cell: (row) => (
            <Stack gap={0}>
              <Row gap={2}>
                <Text strong>{row.nama}</Text>
                {row.cito && <Badge tone="danger">Cito</Badge>}
              </Row>
              <Text size="sm" muted>
                No. RM {row.no_rm}
              </Text>
            </Stack>
          ),
        },
        { header: "Tempat", key: "tempat" },
        { header: "Obat", key: "isi", width: "32%" },
        { header: "Status", cell: (row) => <Standing {...row} /> },
        {
          header: tab === "handed_over" ? "Pukul" : "Menunggu",
          nowrap: true,
          cell: ({ sejak, cito }) =>
            sejak &&
            (tab === "handed_over" ? (
              <Time value={sejak} />
            ) : (
              <Elapsed since={sejak} warnAfter={cito ? 10 : 30} />
            )),
        },
      ]}
      rowAction={(row) => (
        <>
          {canDispense && row.resep === "reviewed" && (
            <ActionButton size="sm" intent="call" values={{ resepId: row.id }}>
              Siap
            </ActionButton>
          )}
          <LinkButton size="sm" to={row.href} shortcut={row.id === rows[0]?.id ? "Alt+1" : undefined}>
            {canDispense ? nextStep(row, tab) : "Lihat"}
          </LinkButton>
        </>
      )}
      empty={{ icon: Pill, title: EMPTY[tab] }}
    />
  );
}
