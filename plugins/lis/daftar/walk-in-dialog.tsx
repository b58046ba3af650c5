import {
  DUPLICATE,
  DuplicateWarning,
  PasienFields,
  PasienPicker,
  pasienDraft,
  type NewPasien,
  type Pasien,
} from "@nadi/pasien/contract";
import {
  Checkbox,
  FormDialog,
  Grid,
  Picker,
  Segmented,
  SelectField,
  Stack,
  TextField,
  useToday,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import type { Orderable } from "../katalog/types";
import { KatalogPicker } from "../order/katalog-picker";
import { NewWalkInForm, VisitOrderForm, WalkInForm } from "./schema";

export interface VisitChoice {
  id: string;
  label: string;
}

const WHO = {
  walkIn: "Pasien lama",
  walkInNew: "Pasien baru",
  orderForVisit: "Sudah daftar hari ini",
} as const;
const SCHEMAS = { walkIn: WalkInForm, walkInNew: NewWalkInForm, orderForVisit: VisitOrderForm };

interface WalkInDialogProps {
  katalog: Orderable[];
  penjamin: { value: string; label: string }[];
  visit?: VisitChoice;
  onClose: () => void;
}

export function WalkInDialog({ katalog, penjamin, visit, onClose }: WalkInDialogProps): ReactElement {
  const today = useToday();
  const [who, setWho] = useState<keyof typeof WHO>(visit ? "orderForVisit" : "walkIn");
  const [draft, setDraft] = useState<Partial<NewPasien>>({});
  const [known, setKnown] = useState<Pasien>();

  function startNew(typed: string): void {
    setDraft(pasienDraft(typed, today));
    setWho("walkInNew");
  }

  function takeKnown(pasien: Pasien): void {
    setKnown(pasien);
    setWho("walkIn");
  }

  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title="Permintaan baru"
      size="xl"
      intent={who}
      schema={SCHEMAS[who]}
      defaultValue={draft}
      handles={[DUPLICATE]}
      submitLabel="Daftarkan"
    >
      <Grid columns={2} gap={6}>
        <Stack gap={2}>
          <Segmented
            label="Siapa"
            hideLabel
            options={WHO}
            value={who}
            onChange={(next) => setWho(next as keyof typeof WHO)}
          />
          {who === "walkIn" && (
            <PasienPicker
              name="pasien_id"
              label="Pasien"
              defaultOption={known}
              addNew={{ label: "Pasien baru", onSelect: startNew }}
              required
              autoFocus
            />
          )}
          {who === "walkInNew" && (
            <>
              <PasienFields initial={draft} />
              <DuplicateWarning onUse={takeKnown} />
            </>
          )}
          {who === "orderForVisit" && (
            <Picker<VisitChoice>
              name="kunjungan_id"
              label="Kunjungan"
              source="/api/lab/kunjungan"
              defaultOption={visit}
              required
              autoFocus={!visit}
            />
          )}
          <Grid columns={2} gap={2}>
            <TextField name="pengirim" label="Dokter pengirim dari luar" />
            {who !== "orderForVisit" && (
              <SelectField
                name="penjamin_id"
                label="Penjamin"
                placeholder="Bayar sendiri"
                options={penjamin}
              />
            )}
            <TextField name="keterangan" label="Keterangan klinis" span="full" />
          </Grid>
          <Checkbox name="cito" label="Cito (dahulukan)" />
        </Stack>
        <KatalogPicker katalog={katalog} autoFocus={Boolean(visit)} />
      </Grid>
    </FormDialog>
  );
}
