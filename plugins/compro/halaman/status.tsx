import { Status, type Tone } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { HalamanStatus } from "./schema";

const LOOKS: Record<HalamanStatus, [Tone, string]> = {
  draf: ["neutral", "Draf"],
  terjadwal: ["info", "Terjadwal"],
  terbit: ["success", "Terbit"],
};

export function HalamanBadge({ status, hasDraf }: { status: HalamanStatus; hasDraf: boolean }): ReactElement {
  const [tone, label] = hasDraf ? (["warning", "Terbit, ada draf baru"] as const) : LOOKS[status];
  return <Status tone={tone}>{label}</Status>;
}
