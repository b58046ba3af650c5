import { Status, type Tone } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { Kampanye, PesanRow } from "./schema";

const KAMPANYE: Record<Kampanye["status"], [string, Tone]> = {
  draft: ["Draf", "neutral"],
  scheduled: ["Terjadwal", "info"],
  running: ["Berjalan", "accent"],
  paused: ["Dijeda", "warning"],
  done: ["Selesai", "success"],
  stopped: ["Dihentikan", "neutral"],
};

const PESAN: Record<PesanRow["status"], [string, Tone]> = {
  queued: ["Antre", "neutral"],
  sending: ["Sedang dikirim", "info"],
  sent: ["Terkirim", "success"],
  delivered: ["Diterima", "success"],
  read: ["Dibaca", "success"],
  failed: ["Gagal", "danger"],
  unknown: ["Tidak pasti", "warning"],
  skipped: ["Dilewati", "neutral"],
};

const draw = ([label, tone]: [string, Tone]): ReactElement => <Status tone={tone}>{label}</Status>;

export const kampanyeStatus = ({ status }: Pick<Kampanye, "status">): ReactElement => draw(KAMPANYE[status]);
export const pesanStatus = ({ status }: Pick<PesanRow, "status">): ReactElement => draw(PESAN[status]);
