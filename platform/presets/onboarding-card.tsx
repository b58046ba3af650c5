import type { ReactElement } from "react";
import { ActionButton, Card, Spinner } from "../ui";
import { useLazy } from "../ui/hooks/use-lazy";
import { Checklist } from "./checklist";
import type { Onboarding } from "./onboarding.server";
import { PRESET_PATH } from "./paths";

export function OnboardingCard({ onboarding }: { onboarding: NonNullable<Onboarding> }): ReactElement {
  // Its form is needed once in a clinic's life, and would otherwise be part of everyone's first page.
  const loaded = useLazy(
    () => import("./preset-picker"),
    "choice" in onboarding,
    () => undefined,
  );
  if ("choice" in onboarding)
    return loaded ? (
      <loaded.PresetPicker choice={onboarding.choice} isFirst />
    ) : (
      <Card title="Mulai dengan paket awal">
        <Spinner />
      </Card>
    );
  return (
    <Checklist
      steps={onboarding.steps}
      actions={
        <ActionButton size="sm" variant="ghost" action={PRESET_PATH} intent="dismissChecklist">
          Sembunyikan
        </ActionButton>
      }
    />
  );
}
