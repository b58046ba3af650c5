import { useLive } from "@nadi/platform/client";
import { outboxChanged } from "@nadi/platform/plugin";
import { ActionButton, Status, useCan } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DeliveryStatus } from "../../kiriman/status";
import { NotConnected } from "../../koneksi/not-connected";
import { DayWorklist } from "../../kunjungan/day-worklist";
import { visitPath } from "../../paths";
import type { SentKind, SentPage, SentRow } from "./sent.server";

const WORDS: Record<SentKind, Record<"title" | "rincian" | "kode" | "nomor" | "empty", string>> = {
  pendaftaran: {
    title: "Pendaftaran PCare",
    rincian: "Dokter",
    kode: "No. kartu",
    nomor: "No. urut",
    empty: "pasien BPJS",
  },
  kunjungan: {
    title: "Kunjungan PCare",
    rincian: "Dokter",
    kode: "Dirujuk ke",
    nomor: "No. kunjungan",
    empty: "pasien BPJS yang selesai diperiksa",
  },
  obat: {
    title: "Obat PCare",
    rincian: "Obat",
    kode: "Kode",
    nomor: "No. di PCare",
    empty: "obat yang diserahkan kepada pasien BPJS",
  },
  tindakan: {
    title: "Tindakan PCare",
    rincian: "Tindakan",
    kode: "Kode",
    nomor: "No. di PCare",
    empty: "tindakan pada pasien BPJS",
  },
};

function State({ row, kind }: { row: SentRow; kind: SentKind }): ReactElement {
  if (row.held === "adopted") return <Status tone="success">Dari aplikasi BPJS</Status>;
  // A visit that is through may still have a correction or a drug held up.
  if (row.held === "sent" && kind !== "kunjungan") return <Status tone="success">Terkirim</Status>;
  return <DeliveryStatus {...row} done={row.nomor ? undefined : "Tidak dikirim"} />;
}

export function SentList(): ReactElement {
  const { kind, isConnected, ...list } = useLoaderData<SentPage>();
  const canSend = useCan("bpjs.send") && isConnected;
  const words = WORDS[kind];
  useLive(outboxChanged);
  return (
    <DayWorklist<SentRow>
      title={words.title}
      description="Dikirim otomatis dari catatan yang sudah ditulis."
      list={list}
      rowLink={(row) => visitPath(row.kunjungan_id)}
      columns={[
        { header: "No.", key: "no_antrean" },
        { header: "Pasien", key: "nama", link: true },
        { header: "No. RM", key: "no_rm", nowrap: true },
        { header: words.rincian, key: "rincian" },
        { header: words.kode, key: "kode" },
        { header: words.nomor, key: "nomor" },
        { header: "Keadaan", cell: (row) => <State row={row} kind={kind} /> },
      ]}
      rowAction={({ kunjungan_id, nomor }) =>
        canSend &&
        !nomor && (
          <ActionButton size="sm" intent="send" values={{ kunjungan_id }}>
            Kirim
          </ActionButton>
        )
      }
      empty={`Tidak ada ${words.empty} pada tanggal ini.`}
    >
      {!isConnected && <NotConnected />}
    </DayWorklist>
  );
}
