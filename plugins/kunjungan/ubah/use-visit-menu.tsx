import { pasienPath } from "@nadi/pasien/contract";
import { Menu, useCan } from "@nadi/platform/ui";
import { useState, type ReactElement, type ReactNode } from "react";
import type { KunjunganSummary } from "../contract";
import type { DialogVisit, VisitDialogProps } from "./visit-dialogs";

type Visit = DialogVisit & Pick<KunjunganSummary, "status" | "pasien_id"> & { isExamined: boolean };
type VisitDialog = (props: VisitDialogProps) => ReactElement;

const loadDialogs = () => import("./menu-dialogs");
type Dialogs = Awaited<ReturnType<typeof loadDialogs>>;
type DialogName = Exclude<keyof Dialogs, "WithChoices">;

/** A menu for each row of a list of visits, and the one dialog that they open. Its screen takes `visitHandlers`. */
export function useVisitMenu(): {
  menuOf: (visit: Visit) => ReactElement;
  dialog: ReactNode;
} {
  const canRoute = useCan("kunjungan.poli");
  const canCancel = useCan("kunjungan.register");
  const canChangePayer = useCan("kunjungan.penjamin");
  const canOpenPasien = useCan("pasien.read");
  const [dialogs, setDialogs] = useState<Dialogs>();
  const [open, setOpen] = useState<{ visit: Visit; Dialog: VisitDialog }>();

  function menuOf(visit: Visit): ReactElement {
    const item = (label: string, name: DialogName) => ({
      label,
      onSelect: () => dialogs && setOpen({ visit, Dialog: dialogs[name] }),
    });
    const isLive = visit.status !== "cancelled";
    const isUnseen = isLive && !visit.isExamined;
    return (
      <Menu
        label={`Tindakan lain untuk ${visit.nama}`}
        prepare={() => loadDialogs().then(setDialogs)}
        items={[
          canRoute && isUnseen && item("Pindah poli", "MoveDialog"),
          canRoute && isLive && item("Rujuk internal", "ReferDialog"),
          canChangePayer && isLive && item("Ganti penjamin", "PenjaminDialog"),
          item("Riwayat kunjungan ini", "HistoryDialog"),
          canOpenPasien && { label: "Data pasien", to: pasienPath(visit.pasien_id) },
          canCancel && isUnseen && { ...item("Batalkan kunjungan", "CancelDialog"), danger: true },
        ]}
      />
    );
  }
  const close = (): void => setOpen(undefined);
  return {
    menuOf,
    dialog: open && dialogs && (
      <dialogs.WithChoices onClose={close}>
        {(choices) => <open.Dialog visit={open.visit} choices={choices} onClose={close} />}
      </dialogs.WithChoices>
    ),
  };
}
