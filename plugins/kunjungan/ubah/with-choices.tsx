import { Dialog, ErrorState, useApi } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { Choices } from "../pendaftaran/choices.server";

interface WithChoicesProps {
  onClose: () => void;
  children: (choices: Choices) => ReactElement;
}

/** Asks for a dialog's poli, doctors and guarantors as it opens: a list reloads all day, and seldom needs them. */
export function WithChoices({ onClose, children }: WithChoicesProps): ReactElement | null {
  const { data: answer, error, retry } = useApi<{ data: Choices }>("/api/kunjungan/pilihan");
  if (answer) return children(answer.data);
  return error ? (
    <Dialog open onOpenChange={onClose} title="Pilihan gagal dimuat">
      <ErrorState compact onRetry={retry} />
    </Dialog>
  ) : null;
}
