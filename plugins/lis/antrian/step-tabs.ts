import { useCan, type Tab } from "@nadi/platform/ui";
import { DONE_PATH, stepLabel, STEPS, type Step } from "../paths";
import type { Steps } from "./queue.server";

/** The worklists that the user may open, with their counts. */
export function useStepTabs({ counts, istilah }: Steps): Tab[] {
  const may: Record<Step, boolean> = {
    sampel: useCan(STEPS.sampel.permission),
    hasil: useCan(STEPS.hasil.permission),
    validasi: useCan(STEPS.validasi.permission),
    verifikasi: useCan(STEPS.verifikasi.permission),
  };
  const done = useCan("lis.read") ? [{ value: "selesai", label: "Selesai", to: DONE_PATH }] : [];
  const steps = (Object.keys(STEPS) as Step[]).filter((step) => may[step]);
  return [
    ...steps.map((step) => ({
      value: step,
      label: stepLabel(step, istilah),
      count: counts[step],
      to: STEPS[step].list,
    })),
    ...done,
  ];
}
