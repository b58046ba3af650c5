import { Status } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { STATUS_KLAIM, type StatusKlaim } from "./schema";

const TONES = {
  draft: "neutral",
  grouped: "accent",
  final: "info",
  sent: "info",
  pending: "warning",
  dispute: "warning",
  approved: "accent",
  paid: "success",
  rejected: "danger",
} as const;

export function KlaimStatus({ status }: { status: StatusKlaim }): ReactElement {
  return <Status tone={TONES[status]}>{STATUS_KLAIM[status]}</Status>;
}
