import { kunjunganChanged } from "@nadi/kunjungan/contract";
import { NewPasienForm } from "@nadi/pasien/contract";
import { createPasien, refuseDuplicates } from "@nadi/pasien/contract.server";
import { useLive } from "@nadi/platform/client";
import { dateInZone, formatDate } from "@nadi/platform/format";
import { choice, date, optional, text } from "@nadi/platform/schema";
import { form, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Badge,
  DateFilter,
  Elapsed,
  LinkButton,
  Row,
  SearchBox,
  Text,
  Time,
  useCan,
  useToday,
  useZone,
  Worklist,
} from "@nadi/platform/ui";
import { tagihanUpdated } from "@nadi/tagihan/contract";
import { useLoaderData } from "@remix-run/react";
import { Megaphone, Pill } from "lucide-react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { resepChanged, type ResepStatus } from "../contract";
import { OutsideDialog } from "../luar/outside-dialog";
import { openOutsideResep } from "../luar/outside.server";
import { OutsideForm } from "../luar/schema";
import { prosesPath } from "../paths";
import { ResepStatusBadge } from "../resep/status";
import { callForm } from "./forms.server";
import { PaidBadge } from "./paid-badge";
import { countResep, listResep, type WorklistTab } from "./worklist.server";

const TABS: Record<WorklistTab, string> = {
  open: "Antrean",
  handed_over: "Diserahkan",
  external: "Ditebus di luar",
  cancelled: "Batal",
};
const EMPTY: Record<WorklistTab, string> = {
  open: "Tidak ada resep yang menunggu.",
  handed_over: "Belum ada obat yang diserahkan pada tanggal ini.",
  external: "Tidak ada resep yang seluruhnya ditebus di luar pada tanggal ini.",
  cancelled: "Tidak ada resep yang dibatalkan pada tanggal ini.",
};
const NEXT_STEP: Partial<Record<ResepStatus, string>> = {
  draft: "Lanjutkan",
  waiting: "Telaah",
  reviewed: "Serahkan",
  ready: "Serahkan",
};

export const loader = screenLoader(async (ctx, { query }) => {
  const asked = readQuery(
    v.object({ status: optional(choice(TABS)), tanggal: optional(date()), q: optional(text()) }),
    query,
  );
  const list = { tab: asked.status ?? "open", tanggal: asked.tanggal ?? ctx.today(), filter: asked.q };
  const tabs = [];
  for (const tab of Object.keys(TABS) as WorklistTab[])
    tabs.push({ value: tab, label: TABS[tab], count: await countResep(ctx, { ...list, tab }) });
  return { tab: list.tab, tanggal: list.tanggal, tabs, rows: await listResep(ctx, list) };
});

export const action = screenAction({
  call: callForm,
  openOutside: form(OutsideForm, async (ctx, header) => ({
    redirect: prosesPath(null, (await openOutsideResep(ctx, header)).id),
  })),
  // Someone who only brings a prescription never passes the registration desk.
  addPasien: form(NewPasienForm, async (ctx, input) => {
    await refuseDuplicates(ctx, input);
    return { data: await createPasien(ctx, input) };
  }),
});

export default function FarmasiWorklist(): ReactElement {
  const { tab, tanggal, tabs, rows } = useLoaderData<typeof loader>();
  useLive(resepChanged, tagihanUpdated, kunjunganChanged);
  const today = useToday();
  const zone = useZone();
  const firstPrepared = rows.find(({ status }) => status === "reviewed");
  const canDispense = useCan("farmasi.dispense");
  return (
    <Worklist
      title="Antrean Farmasi"
      actions={canDispense && <OutsideDialog />}
      tabs={tabs}
      tab={tab}
      filters={
        <>
          {tab !== "open" && <DateFilter value={tanggal} />}
          <SearchBox label="Cari resep" placeholder="Nama atau nomor" />
        </>
      }
      rows={rows}
      columns={[
        {
          header: "No.",
          nowrap: true,
          cell: (row) => (
            <Text strong numeric>
              {row.no_antrean}
            </Text>
          ),
        },
        {
          header: "Pasien",
          cell: (row) => (
            <Row gap={2}>
              <Text strong>{row.nama}</Text>
              {row.prioritas && <Badge tone="accent">{row.prioritas}</Badge>}
              {row.racikan > 0 && <Badge tone="info">Racik</Badge>}
            </Row>
          ),
        },
        { header: "No. RM", key: "no_rm", nowrap: true },
        { header: "Asal", key: "asal", nowrap: true, hideOnPhone: true },
        { header: "Pembayaran", cell: (row) => <PaidBadge bill={row.bill} penjamin={row.penjamin_jenis} /> },
        { header: "Status", cell: (row) => <ResepStatusBadge status={row.status} /> },
        {
          header: tab === "open" ? "Menunggu" : "Pukul",
          nowrap: true,
          cell: ({ closed_at, sent_at }) => {
            const at = closed_at ?? sent_at;
            if (!at) return null;
            if (dateInZone(at, zone) !== (tab === "open" ? today : tanggal))
              return formatDate(dateInZone(at, zone));
            return tab === "open" ? <Elapsed since={at} warnAfter={30} /> : <Time value={at} />;
          },
        },
      ]}
      rowAction={(row) => (
        <>
          {canDispense && (row.status === "reviewed" || row.status === "ready") && (
            <ActionButton
              size="sm"
              icon={Megaphone}
              intent="call"
              values={{ resepId: row.id }}
              shortcut={row.id === firstPrepared?.id ? "Alt+P" : undefined}
            >
              {row.status === "ready" ? "Panggil ulang" : "Siap, panggil"}
            </ActionButton>
          )}
          <LinkButton
            size="sm"
            to={prosesPath(row.kunjungan_id, row.id)}
            shortcut={row.id === rows[0]?.id ? "Alt+1" : undefined}
          >
            {(canDispense && NEXT_STEP[row.status]) || "Lihat"}
          </LinkButton>
        </>
      )}
      empty={{
        icon: Pill,
        title: EMPTY[tab],
        description:
          tab === "open" ? "Resep muncul di sini begitu dokter menandatangani catatannya." : undefined,
      }}
    />
  );
}
