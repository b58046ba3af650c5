import { LinkButton, Notice } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { PEMETAAN_PATH, SALDO_AWAL_PATH } from "../paths";
import type { BookAlerts } from "./alerts.server";

export function Alerts({ alerts: { isWaiting, unmapped } }: { alerts: BookAlerts }): ReactElement {
  return (
    <>
      {isWaiting && (
        <Notice
          tone="warning"
          title="Pembukuan belum dimulai"
          actions={
            <LinkButton size="sm" to={SALDO_AWAL_PATH}>
              Pilih tanggal mulai
            </LinkButton>
          }
        >
          Transaksi tetap tercatat, dan akan dijurnal sejak tanggal yang dipilih.
        </Notice>
      )}
      {unmapped.length > 0 && (
        <Notice
          tone="warning"
          title="Ada transaksi di akun penampung"
          actions={
            <LinkButton size="sm" to={PEMETAAN_PATH}>
              Petakan
            </LinkButton>
          }
        >
          Belum ada akun untuk: {unmapped.join(", ").replaceAll("_", " ")}. Laporan belum benar sebelum
          dipetakan.
        </Notice>
      )}
    </>
  );
}
