import { kunjunganChanged, type KunjunganSummary } from "@nadi/kunjungan/contract";
import { useLive } from "@nadi/platform/client";
import { listDocuments, screenAction, screenLoader } from "@nadi/platform/server";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { connectedSince } from "../koneksi/koneksi.server";
import { NotConnected } from "../koneksi/not-connected";
import { DayWorklist } from "../kunjungan/day-worklist";
import { dayOf, memberVisits } from "../kunjungan/day.server";
import { IcareButton } from "./icare-button";
import { icareForm } from "./icare.server";

type Row = Pick<KunjunganSummary, "id" | "no_antrean" | "nama" | "no_rm" | "poli_nama" | "dokter_nama">;

export const loader = screenLoader(async (ctx, { query }) => {
  const tanggal = dayOf(ctx, query);
  const rows = memberVisits(ctx, tanggal).select(
    "k.id",
    "k.no_antrean",
    "k.nama",
    "k.no_rm",
    "k.poli_nama",
    "k.dokter_nama",
  );
  const { data, total } = await listDocuments<Row>(ctx, query, {
    rows,
    search: ["nama", "no_rm"],
    tabs: { semua: { label: "Semua" } },
  });
  return { data, total, tanggal, isConnected: Boolean(await connectedSince(ctx, "icare")) };
});

export const action = screenAction({ icare: icareForm });

export default function Icare(): ReactElement {
  const { isConnected, ...list } = useLoaderData<typeof loader>();
  useLive(kunjunganChanged);
  return (
    <DayWorklist<Row>
      title="iCare JKN"
      description="Riwayat pelayanan peserta di semua faskes. Minta persetujuan pasien sebelum membukanya."
      list={list}
      columns={[
        { header: "No.", key: "no_antrean" },
        { header: "Pasien", key: "nama" },
        { header: "No. RM", key: "no_rm" },
        { header: "Poli", key: "poli_nama" },
        { header: "Dokter", key: "dokter_nama" },
      ]}
      rowAction={({ id }) => isConnected && <IcareButton kunjunganId={id} />}
      empty="Tidak ada pasien BPJS pada tanggal ini."
    >
      {!isConnected && <NotConnected service="iCare" />}
    </DayWorklist>
  );
}
