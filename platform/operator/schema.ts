import * as v from "valibot";
import { flag, id, list, text } from "../schema";
import type { Klinik } from "../tenancy/actor.server";
import type { Tone } from "../ui";

export const KLINIK_STATUS: Record<Klinik["status"], { label: string; tone: Tone }> = {
  pending: { label: "Menunggu persetujuan", tone: "warning" },
  unconfirmed: { label: "Belum konfirmasi", tone: "neutral" },
  active: { label: "Aktif", tone: "success" },
  suspended: { label: "Ditangguhkan", tone: "danger" },
};

const plugins = list(text({ max: 60 }));

export const LimitForm = v.object({ id: id(), plugins });

export const DefaultsForm = v.object({
  is_open: flag(),
  auto_approve: flag(),
  preset: text({ required: "Pilih salah satu paket" }),
  plugins,
});

export type DefaultsForm = v.InferOutput<typeof DefaultsForm>;
