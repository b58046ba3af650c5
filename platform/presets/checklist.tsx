import { Circle, CircleCheck } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Card, Link, Text, VisuallyHidden } from "../ui";
import { styled } from "../ui/theme";
import type { TickedStep } from "./onboarding.server";

const Steps = styled("ol", {
  display: "grid",
  gridTemplateColumns: "repeat(auto-fill, minmax(min(300px, 100%), 1fr))",
  gap: 8,
  margin: 0,
  padding: 0,
  "& li": {
    display: "grid",
    gridTemplateColumns: "auto 1fr",
    alignContent: "start",
    gap: "0 10px",
    padding: 10,
    borderRadius: 8,
  },
  "& li[aria-current]": { background: "$accentSoft" },
  "& svg": { gridRow: "span 2", color: "$faint" },
  "& li[data-done] svg": { color: "$success" },
});

export function Checklist({ steps, actions }: { steps: TickedStep[]; actions?: ReactNode }): ReactElement {
  const next = steps.find(({ isDone }) => !isDone);
  const done = steps.filter(({ isDone }) => isDone).length;
  return (
    <Card
      title="Langkah awal"
      description={
        next ? `${done} dari ${steps.length} selesai` : "Semua selesai. Klinik Anda siap melayani."
      }
      actions={actions}
    >
      <Steps>
        {steps.map((step) => (
          <li
            key={step.path}
            data-done={step.isDone || undefined}
            aria-current={step === next ? "step" : undefined}
          >
            {step.isDone ? <CircleCheck size={20} aria-hidden /> : <Circle size={20} aria-hidden />}
            <span>
              <Link to={step.path}>{step.label}</Link>
              {step.isDone && <VisuallyHidden> (selesai)</VisuallyHidden>}
            </span>
            <Text size="sm" muted>
              {step.hint}
            </Text>
          </li>
        ))}
      </Steps>
    </Card>
  );
}
