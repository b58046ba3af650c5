import { useDroppable } from "@dnd-kit/core";
import {
  ActionForm,
  Button,
  Checkbox,
  FormDialog,
  Heading,
  Menu,
  Row,
  Spacer,
  SubmitButton,
  Text,
  TextField,
  useAction,
} from "@nadi/platform/ui";
import { ArrowLeft, ArrowRight, Pencil, Plus, Trash2 } from "lucide-react";
import { useState, type CSSProperties, type ReactElement, type ReactNode } from "react";
import { KolomForm, type Kolom } from "./schema";

const COLUMN: CSSProperties = {
  flex: "0 0 min(272px, 78vw)",
  display: "flex",
  flexDirection: "column",
  gap: 4,
  maxHeight: "100%",
  padding: 6,
  borderRadius: 10,
  background: "var(--colors-hover)",
};

export function KolomDialog({ kolom, onClose }: { kolom?: Kolom; onClose: () => void }): ReactElement {
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      size="sm"
      title={kolom ? "Ubah kolom" : "Tambah kolom"}
      intent="saveKolom"
      schema={KolomForm}
      values={{ id: kolom?.id }}
      defaultValue={{ nama: kolom?.nama, selesai: kolom?.selesai }}
    >
      <TextField name="nama" label="Nama kolom" autoFocus required />
      <Checkbox name="selesai" label="Kartu di kolom ini sudah selesai" />
    </FormDialog>
  );
}

function ColumnMenu({ kolom }: { kolom: Kolom }): ReactElement {
  const shift = useAction("shiftKolom", { toastFailure: true });
  const remove = useAction("removeKolom", { toastFailure: true });
  const [isEditing, setIsEditing] = useState(false);
  const { id } = kolom;
  return (
    <>
      <Menu
        label={`Atur kolom ${kolom.nama}`}
        items={[
          { label: "Ubah", icon: Pencil, onSelect: () => setIsEditing(true) },
          { label: "Geser ke kiri", icon: ArrowLeft, onSelect: () => void shift.submit({ id, step: -1 }) },
          { label: "Geser ke kanan", icon: ArrowRight, onSelect: () => void shift.submit({ id, step: 1 }) },
          { label: "Hapus kolom", icon: Trash2, danger: true, onSelect: () => void remove.submit({ id }) },
        ]}
      />
      {isEditing && <KolomDialog kolom={kolom} onClose={() => setIsEditing(false)} />}
    </>
  );
}

/** Stays open after each card, for the next. */
function QuickAdd({ kolom }: { kolom: Kolom }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  if (!isOpen)
    return (
      <Button
        variant="ghost"
        icon={Plus}
        style={{ justifyContent: "start", flexShrink: 0 }}
        onClick={() => setIsOpen(true)}
      >
        Tambah kartu
      </Button>
    );
  return (
    <ActionForm intent="addKartu" values={{ kolom_id: kolom.id }} resetOnSuccess gap={1}>
      <TextField
        name="judul"
        label="Judul kartu baru"
        hideLabel
        placeholder="Judul kartu"
        autoFocus
        required
        onKeyDown={({ key }) => key === "Escape" && setIsOpen(false)}
      />
      <Row gap={1}>
        <SubmitButton size="sm">Tambah</SubmitButton>
        <Button size="sm" variant="ghost" onClick={() => setIsOpen(false)}>
          Tutup
        </Button>
      </Row>
    </ActionForm>
  );
}

export function Column({
  kolom,
  canWrite,
  children,
}: {
  kolom: Kolom;
  canWrite: boolean;
  children: ReactNode;
}): ReactElement {
  const { setNodeRef } = useDroppable({ id: kolom.id });
  return (
    <section aria-label={kolom.nama} style={COLUMN}>
      <Row gap={2} wrap={false} style={{ paddingLeft: 6, minHeight: 28 }}>
        <Heading level={2}>{kolom.nama}</Heading>
        <Text muted numeric>
          {kolom.kartu.length}
        </Text>
        <Spacer />
        {canWrite && <ColumnMenu kolom={kolom} />}
      </Row>
      <div
        ref={setNodeRef}
        style={{
          display: "grid",
          alignContent: "start",
          gap: 6,
          padding: 3,
          minHeight: 24,
          overflowX: "hidden",
          overflowY: "auto",
        }}
      >
        {children}
      </div>
      {canWrite && <QuickAdd kolom={kolom} />}
    </section>
  );
}
