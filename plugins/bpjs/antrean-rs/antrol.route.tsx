import { kunjunganChanged } from "@nadi/kunjungan/contract";
import { checkInJanji } from "@nadi/kunjungan/contract.server";
import { useLive } from "@nadi/platform/client";
import { outboxChanged } from "@nadi/platform/plugin";
import { id } from "@nadi/platform/schema";
import { form, listDocuments, screenAction, screenLoader } from "@nadi/platform/server";
import { ActionButton, LinkButton, Time, useCan, useToday } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { DeliveryStatus } from "../kiriman/status";
import { connectedSince } from "../koneksi/koneksi.server";
import { NotConnected } from "../koneksi/not-connected";
import { DayWorklist } from "../kunjungan/day-worklist";
import { dayOf } from "../kunjungan/day.server";
import { sepPath } from "../paths";
import { queueOf, type QueueRow } from "./day.server";

const TASKS = { "3": "Tiba", "4": "Masuk", "5": "Selesai", "6": "Farmasi", "7": "Obat" };

export const loader = screenLoader(async (ctx, { query }) => {
  const tanggal = dayOf(ctx, query);
  const list = await listDocuments<QueueRow>(ctx, query, {
    rows: queueOf(ctx, tanggal),
    search: ["nama", "kode", "no_antrean"],
    tabs: {
      semua: { label: "Semua", order: "no_antrean" },
      booking: { label: "Belum check-in", where: "kunjungan_id is null", order: "no_antrean" },
      tertahan: { label: "Belum terkirim", where: "status <> 'sent'", order: "no_antrean" },
    },
  });
  return { ...list, tanggal, isConnected: Boolean(await connectedSince(ctx, "antrean-rs")) };
});

export const action = screenAction({
  checkIn: form(v.object({ id: id() }), async (ctx, input) => {
    const visit = await checkInJanji(ctx, input.id);
    return {
      message: `${visit.nama} terdaftar dengan nomor ${visit.no_antrean}.`,
      redirect: sepPath(visit.id),
    };
  }),
});

export default function AntrolRs(): ReactElement {
  const { isConnected, ...list } = useLoaderData<typeof loader>();
  const [canRegister, today] = [useCan("kunjungan.register"), useToday()];
  useLive(outboxChanged);
  useLive(kunjunganChanged);
  return (
    <DayWorklist<QueueRow>
      title="Antrean Online RS"
      description="Jam tiap tahap adalah yang sudah diterima BPJS."
      list={list}
      columns={[
        { header: "No.", key: "no_antrean" },
        { header: "Pasien", key: "nama" },
        { header: "Poli", key: "poli_nama" },
        { header: "Asal", key: "asal", nowrap: true },
        ...Object.entries(TASKS).map(([task, header]) => ({
          header,
          cell: ({ tasks }: QueueRow) => tasks?.[task] && <Time value={new Date(tasks[task])} />,
        })),
        { header: "Kiriman", cell: (row) => <DeliveryStatus {...row} /> },
      ]}
      rowAction={({ id, kunjungan_id, asal }) =>
        kunjungan_id
          ? asal !== "Non-JKN" && (
              <LinkButton size="sm" to={sepPath(kunjungan_id)}>
                SEP
              </LinkButton>
            )
          : canRegister &&
            list.tanggal === today && (
              <ActionButton size="sm" variant="primary" intent="checkIn" values={{ id }}>
                Check-in
              </ActionButton>
            )
      }
      empty="Tidak ada antrean BPJS pada tanggal ini."
    >
      {!isConnected && <NotConnected to="/bpjs/api/antrean-rs" service="Antrean RS" />}
    </DayWorklist>
  );
}
