import { useLive } from "@nadi/platform/client";
import { formatClock, formatDate, formatNumber, formatRupiah } from "@nadi/platform/format";
import { id, integer } from "@nadi/platform/schema";
import { form, listDocuments, outsideForm, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Card,
  DateTime,
  Grid,
  Notice,
  Page,
  Pagination,
  Split,
  Stack,
  Stat,
  Table,
  Tabs,
  useCan,
  type Column,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { MessageCircle } from "lucide-react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { getSender } from "../akun/akun.server";
import { KAMPANYE_PATH, kampanyePath } from "../paths";
import { kampanyeChanged } from "../topics";
import { Preview } from "./content-fields";
import { Controls, openLink } from "./controls";
import { deleteDraft, loadEditorChoices, updateKampanye } from "./draft.server";
import { Editor, ReachNotice } from "./editor";
import { getKampanye, pesanQuery, SENT } from "./results.server";
import { openByHand, pauseKampanye, sendTest, startKampanye, stopKampanye } from "./run.server";
import { JENIS_KAMPANYE, KampanyeForm, TestForm, type KampanyeRow, type PesanRow } from "./schema";
import { kampanyeStatus, pesanStatus } from "./status";

export const loader = screenLoader(async (ctx, { id: param, query }) => {
  const kampanye = await getKampanye(ctx, param("id"));
  const { jenis: via } = await getSender(ctx, kampanye.akun_id);
  const antre = { label: "Antre", where: "status in ('queued', 'sending')", order: "id" };
  const tabs = {
    // Whoever sends by hand works down the queue.
    ...(via === "manual" && kampanye.antre > 0 && { antre }),
    semua: { label: "Semua" },
    antre,
    terkirim: { label: "Terkirim", where: `status in ${SENT}` },
    gagal: { label: "Tidak terkirim", where: "status in ('failed', 'unknown', 'skipped')" },
  };
  return {
    kampanye,
    via,
    messages: await listDocuments<PesanRow>(ctx, query, {
      rows: pesanQuery(ctx, kampanye.id),
      search: ["nama", "tujuan"],
      tabs,
    }),
    choices: query.has("ubah") && ctx.can("crm.kampanye") ? await loadEditorChoices(ctx) : null,
  };
});

const Nothing = v.object({});

export const action = screenAction({
  save: form(v.object({ ...KampanyeForm.entries, version: integer() }), async (ctx, input, args) => {
    await updateKampanye(ctx, { id: args.id("id"), version: input.version }, input);
    return { redirect: kampanyePath(args.id("id")) };
  }),
  delete: form(Nothing, (ctx, _, args) =>
    deleteDraft(ctx, args.id("id")).then(() => ({ redirect: KAMPANYE_PATH })),
  ),
  start: form(Nothing, (ctx, _, args) => startKampanye(ctx, args.id("id"), args.origin)),
  pause: form(Nothing, (ctx, _, args) => pauseKampanye(ctx, args.id("id"))),
  stop: form(Nothing, (ctx, _, args) => stopKampanye(ctx, args.id("id"))),
  open: form(v.object({ pesan_id: id() }), async (ctx, { pesan_id }, args) => {
    const link = await openByHand(ctx, args.id("id"), pesan_id);
    return link ? { data: link } : { message: "Pesan ini dilewati, karena tidak berlaku lagi." };
  }),
  test: outsideForm(TestForm, async (gate, { tujuan }, args) => {
    const link = await sendTest(gate, args.id("id"), tujuan);
    return link ? { data: link } : { message: "Pesan uji terkirim." };
  }),
});

const NOBODY_DUE = "Belum ada pasien yang perlu dan boleh dikirimi. Diperiksa lagi setiap 15 menit.";

function describe({ jenis, segmen, akun, hari, tanggal, jam, jam_mulai, jam_selesai }: KampanyeRow): string {
  const audience = jenis === "promosi" ? (segmen ?? "Semua pasien") : JENIS_KAMPANYE[jenis];
  const lead = (jenis === "janji" || jenis === "kontrol") && `${hari} hari sebelumnya`;
  const start = tanggal && `mulai ${formatDate(tanggal)} ${formatClock(jam ?? jam_mulai)}`;
  return [audience, akun, lead, start, `jam kirim ${formatClock(jam_mulai)}–${formatClock(jam_selesai)}`]
    .filter(Boolean)
    .join(" · ");
}

function Figures({ kampanye, isRead }: { kampanye: KampanyeRow; isRead: boolean }): ReactElement {
  const { jenis, pesan, antre, terkirim, dibaca, gagal, kunjungan, pendapatan } = kampanye;
  const bringsVisits = jenis === "promosi" || jenis === "kontrol";
  return (
    <Grid columns={isRead ? 5 : 4} phoneColumns={2}>
      <Stat
        label="Terkirim"
        value={`${formatNumber(terkirim)} dari ${formatNumber(pesan)}`}
        hint={`${formatNumber(antre)} masih antre`}
      />
      {isRead && <Stat label="Dibaca" value={formatNumber(dibaca)} />}
      <Stat
        label="Gagal atau tidak pasti"
        value={formatNumber(gagal)}
        tone={gagal > 0 ? "warning" : undefined}
      />
      {bringsVisits && (
        <Stat label="Kunjungan" value={formatNumber(kunjungan)} hint="Dalam 30 hari sesudah pesan" />
      )}
      {bringsVisits && <Stat label="Pendapatan" value={formatRupiah(pendapatan)} hint="Dari kunjungan itu" />}
    </Grid>
  );
}

const COLUMNS: Column<PesanRow>[] = [
  { header: "Pasien", key: "nama" },
  { header: "Tujuan", key: "tujuan" },
  { header: "Status", nowrap: true, cell: pesanStatus },
  {
    header: "Keterangan",
    cell: ({ keterangan, waktu }) => keterangan ?? (waktu && <DateTime value={waktu} />),
  },
];

const BY_HAND: Column<PesanRow> = {
  header: "Aksi",
  hideHeader: true,
  align: "right",
  cell: (row) =>
    row.status === "queued" && (
      <ActionButton
        size="sm"
        icon={MessageCircle}
        intent="open"
        values={{ pesan_id: row.id }}
        onSuccess={openLink}
      >
        Buka WhatsApp
      </ActionButton>
    ),
};

export default function KampanyeScreen(): ReactElement {
  const { kampanye, via, messages, choices } = useLoaderData<typeof loader>();
  const canSend = useCan("crm.kampanye");
  useLive(kampanyeChanged);
  if (choices)
    return (
      <Page title={`Ubah ${kampanye.nama}`} back={kampanyePath(kampanye.id)}>
        <Editor initial={kampanye} {...choices} />
      </Page>
    );
  return (
    <Page
      title={kampanye.nama}
      description={describe(kampanye)}
      badge={kampanyeStatus(kampanye)}
      back={KAMPANYE_PATH}
      actions={canSend && <Controls kampanye={kampanye} isEmail={via === "email"} />}
    >
      {kampanye.alasan_jeda && (
        <Notice tone="danger" title="Dijeda otomatis">
          {kampanye.alasan_jeda} Perbaiki akun atau pesannya, lalu lanjutkan.
        </Notice>
      )}
      {kampanye.dimulai ? (
        <>
          <Figures kampanye={kampanye} isRead={via === "whatsapp"} />
          <Split side={<Preview content={kampanye} />} sideWidth={300}>
            <Stack gap={2}>
              <Tabs tabs={messages.tabs} param="status" value={messages.tab} />
              <Card flush>
                <Table<PesanRow>
                  label="Pesan"
                  rows={messages.data}
                  columns={[
                    ...COLUMNS,
                    canSend && via === "manual" && kampanye.status === "running" && BY_HAND,
                  ]}
                  empty={
                    kampanye.pesan === 0 && kampanye.jenis !== "promosi"
                      ? NOBODY_DUE
                      : "Tidak ada pesan di daftar ini."
                  }
                  cards
                />
              </Card>
              <Pagination total={messages.total} />
            </Stack>
          </Split>
        </>
      ) : (
        <>
          {kampanye.jenis === "promosi" && (
            <ReachNotice segmenId={kampanye.segmen_id} isEmail={via === "email"} />
          )}
          <Preview content={kampanye} />
        </>
      )}
    </Page>
  );
}
