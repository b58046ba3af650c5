import { useLive } from "@nadi/platform/client";
import type { FillProps } from "@nadi/platform/plugin";
import { Badge } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { labKritisChanged, labRilisChanged } from "../contract";
import type fill from "./ready.server";

/** Marks the patients on the doctor's list whose results are in, or critical. */
export default function ReadyMark({ data, props }: FillProps<typeof fill>): ReactElement | null {
  useLive(labRilisChanged);
  useLive(labKritisChanged);
  if (data.critical.includes(props.kunjunganId ?? "")) return <Badge tone="danger">Nilai kritis</Badge>;
  const visit = data.visits.find(({ id }) => id === props.kunjunganId);
  if (!visit) return null;
  return (
    <Badge tone={visit.isWhole ? "success" : "info"}>
      {visit.isWhole ? "Hasil lab siap" : "Hasil lab sebagian"}
    </Badge>
  );
}
