import { ActionButton, Status, type Column } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { formatCutiDays, JENIS_CUTI, STATUS_CUTI } from "../cuti/schema";
import type { CutiRow } from "./lists.server";

export const CUTI_COLUMNS: Column<CutiRow>[] = [
  { header: "Karyawan", key: "nama" },
  { header: "Jenis", nowrap: true, cell: ({ jenis }) => JENIS_CUTI[jenis] },
  { header: "Tanggal", nowrap: true, cell: formatCutiDays },
  { header: "Hari kerja", key: "jumlah", numeric: true },
  { header: "Sisa sesudahnya", key: "sisa", numeric: true },
  {
    header: "Alasan",
    cell: ({ alasan, keputusan, pemutus }) => alasan + (keputusan ? ` (${pemutus}: ${keputusan})` : ""),
  },
  {
    header: "Status",
    cell: ({ status }) => <Status tone={STATUS_CUTI[status].tone}>{STATUS_CUTI[status].label}</Status>,
  },
];

export function CutiActions({ cuti }: { cuti: CutiRow }): ReactElement | null {
  const decide = (status: CutiRow["status"]) => ({
    size: "sm" as const,
    intent: "decideCuti",
    values: { id: cuti.id, status },
  });
  const about = `${cuti.nama}, ${formatCutiDays(cuti)}`;
  if (cuti.status === "disetujui")
    return (
      <ActionButton
        {...decide("batal")}
        variant="ghost"
        reason
        confirm={about}
        confirmLabel="Batalkan cuti"
        danger
      >
        Batalkan
      </ActionButton>
    );
  if (cuti.status !== "menunggu") return null;
  return (
    <>
      <ActionButton {...decide("ditolak")} variant="ghost" reason confirm={about} danger>
        Tolak
      </ActionButton>
      <ActionButton {...decide("disetujui")}>Setujui</ActionButton>
    </>
  );
}
