import { useLive } from "@nadi/platform/client";
import { LinkButton, Notice, Stack, toast } from "@nadi/platform/ui";
import { useEffect, type ReactElement } from "react";
import { labKritisChanged } from "../contract";
import { historyPath } from "../paths";
import { JENIS_KABAR } from "./jenis";
import type { Alert } from "./kritis.server";

export default function LabAlerts({ data: { alerts } }: { data: { alerts: Alert[] } }): ReactElement | null {
  useLive(labKritisChanged);
  const perPatient = [...new Map(alerts.map((alert) => [alert.pasien_id + alert.jenis, alert])).values()];
  const urgent = perPatient.flatMap(({ jenis, nama }) => (jenis === "kritis" ? nama : [])).join(", ");
  // The notice itself may be scrolled out of view.
  useEffect(() => {
    if (urgent) toast.error(`Ada nilai kritis laboratorium yang belum diterima: ${urgent}.`);
  }, [urgent]);
  if (alerts.length === 0) return null;
  return (
    <Stack gap={2} style={{ gridColumn: "1 / -1" }}>
      {perPatient.map(({ id, jenis, pasien_id, nama, no_rm, pengirim_nama }) => (
        <Notice
          key={id}
          tone={jenis === "kritis" ? "danger" : "warning"}
          title={`${JENIS_KABAR[jenis]} laboratorium: ${nama} (No. RM ${no_rm})`}
          actions={
            <LinkButton size="sm" to={historyPath(pasien_id)} aria-label={`Buka hasil ${nama}`}>
              Buka hasil
            </LinkButton>
          }
        >
          Pengirim: {pengirim_nama}
        </Notice>
      ))}
    </Stack>
  );
}
