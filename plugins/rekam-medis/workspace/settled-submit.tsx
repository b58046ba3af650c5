import { Button, toast, useFormState, type ButtonProps } from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";

const POLL_MS = 40;
const MAX_POLLS = 250;

/** Whether the picks and saves that are under way on the page have ended in time. */
async function isSettled(button: Element): Promise<boolean> {
  for (let polls = 0; polls < MAX_POLLS; polls++) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const busy = document.querySelectorAll("main [aria-busy=true]");
    if ([...busy].every((element) => element === button)) return true;
  }
  return false;
}

/** What the user has begun and must end first. */
function unfinishedWork(): string | undefined {
  if (document.querySelector<HTMLInputElement>("main [role=combobox][aria-expanded=true]")?.value)
    return "Pilih dulu dari daftar dengan Enter, atau tutup dengan Esc.";
  const panelForm = document.querySelector("main [data-fill] form");
  return panelForm ? `Simpan atau batalkan dulu: ${panelForm.ariaLabel ?? "isian yang terbuka"}.` : undefined;
}

/**
 * Submits on Ctrl+Enter, but never past a search under way, unpicked text or a panel's open form:
 * a fast typist would otherwise lose the last diagnosis, drug or allergy.
 */
export function SettledSubmit(props: ButtonProps): ReactElement {
  const { busy } = useFormState();
  const [isWaiting, setWaiting] = useState(false);

  async function submit(button: HTMLButtonElement): Promise<void> {
    setWaiting(true);
    const obstacle = (await isSettled(button))
      ? unfinishedWork()
      : "Masih ada isian yang sedang disimpan. Coba lagi.";
    if (obstacle) toast.info(obstacle);
    else button.form?.requestSubmit();
    setWaiting(false);
  }

  return (
    <Button
      variant="primary"
      shortcut="Ctrl+Enter"
      {...props}
      busy={busy || isWaiting}
      onClick={({ currentTarget }) => void submit(currentTarget)}
    />
  );
}
