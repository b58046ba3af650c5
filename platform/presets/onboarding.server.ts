import { presets, type Preset } from "../../config/presets";
import { ADMIN_ROLE } from "../auth/roles.server";
import { listUsers } from "../auth/users.server";
import { storeSetting } from "../settings/settings.server";
import type { Context } from "../tenancy/context.server";
import { checklistSteps, defineChecklistStep } from "./registry.server";

/** A clinic that was never welcomed, such as a sample one, has no stage. */
type Stage = "preset" | "checklist" | "dismissed";

export const STAGE_KEY = "onboarding";
const PRESET_KEY = "preset";

export function setStage(ctx: Context, stage: Stage): Promise<void> {
  return storeSetting(ctx, "klinik", STAGE_KEY, stage);
}

export function rememberPreset(ctx: Context, id: string): Promise<void> {
  return storeSetting(ctx, "klinik", PRESET_KEY, id);
}

export interface PresetChoice {
  presets: Pick<Preset, "id" | "nama" | "description">[];
  /** The last one applied, or the operator's default. */
  suggested: string | undefined;
}

export function presetChoice(ctx: Context): PresetChoice {
  return {
    presets: presets.map(({ id, nama, description }) => ({ id, nama, description })),
    suggested: (presets.find(({ id }) => id === ctx.klinik.settings[PRESET_KEY]) ?? presets[0])?.id,
  };
}

export interface TickedStep {
  label: string;
  hint: string;
  path: string;
  isDone: boolean;
}

export async function listSteps(ctx: Context): Promise<TickedStep[]> {
  const steps: TickedStep[] = [];
  for (const step of checklistSteps.enabled(ctx).sort((a, b) => a.order - b.order)) {
    steps.push({ label: step.label, hint: step.hint, path: step.path, isDone: await step.isDone(ctx) });
  }
  return steps;
}

export type Onboarding = { choice: PresetChoice } | { steps: TickedStep[] } | null;

/** What a new clinic's admin sees on the dashboard. */
export async function loadOnboarding(ctx: Context): Promise<Onboarding> {
  if (!ctx.user?.roles.some(({ kode }) => kode === ADMIN_ROLE)) return null;
  const stage = ctx.klinik.settings[STAGE_KEY];
  if (stage === "preset") return { choice: presetChoice(ctx) };
  return stage === "checklist" ? { steps: await listSteps(ctx) } : null;
}

export const platformSteps = [
  defineChecklistStep({
    label: "Lengkapi alamat klinik",
    hint: "Dicetak pada kop surat, tiket dan struk.",
    path: "/admin/master/multilokasi",
    order: 20,
    isDone: (ctx) => Boolean(ctx.cabang.alamat),
  }),
  defineChecklistStep({
    label: "Undang staf",
    hint: "Setiap orang punya akunnya sendiri, dan boleh memegang beberapa peran.",
    path: "/admin/setting/pengguna",
    order: 30,
    isDone: async (ctx) => (await listUsers(ctx)).length > 1,
  }),
];
