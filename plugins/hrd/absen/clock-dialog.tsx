import { formatNumber } from "@nadi/platform/format";
import {
  ActionForm,
  Dialog,
  DialogClose,
  FormActions,
  HiddenField,
  Notice,
  Status,
  SubmitButton,
  Text,
  TextField,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { FaceCamera } from "../wajah/face-camera";
import { useFaceCamera } from "../wajah/use-face-camera";
import { judgePlace, type Place, type Site } from "./rules";
import { MASALAH, type Arah } from "./schema";
import { usePosition } from "./use-position";

function PlaceStatus({
  place: { masalah, site, jarak = 0 },
  isSearching,
}: {
  place: Place;
  isSearching: boolean;
}): ReactElement {
  if (isSearching && masalah === "tanpa-lokasi") return <Status>Mencari lokasi…</Status>;
  const distance = site ? `: ${formatNumber(jarak)} m dari ${site.nama}` : "";
  return (
    <Status tone={masalah ? "warning" : "success"}>
      {(masalah ? MASALAH[masalah] : "Di lokasi") + distance}
    </Status>
  );
}

interface ClockDialogProps {
  arah: Arah;
  sites: Site[];
  matchesFace: boolean;
  onClose: () => void;
}

/** What it says of the place is a preview: the server measures again. */
export function ClockDialog({ arah, sites, matchesFace, onClose }: ClockDialogProps): ReactElement {
  const camera = useFaceCamera(matchesFace);
  const { fix, isSearching } = usePosition();
  const place = judgePlace(fix, sites);
  const isClear = camera.state === "found" && !place.masalah;
  const isSettling = camera.state === "starting" || (isSearching && place.masalah === "tanpa-lokasi");
  const isOutside = place.masalah === "di-luar-radius";
  return (
    <Dialog open onOpenChange={onClose} title={`Absen ${arah}`} size="sm">
      <ActionForm intent="clock" values={{ arah }} onSuccess={onClose} gap={3}>
        <FaceCamera camera={camera} />
        <div role="status">
          <PlaceStatus place={place} isSearching={isSearching} />
        </div>
        {!isSearching && place.masalah === "tanpa-lokasi" && (
          <Text size="sm" muted>
            Nyalakan GPS dan izinkan lokasi di peramban, lalu buka absen ini lagi.
          </Text>
        )}
        {fix &&
          Object.entries<number>({ ...fix }).map(([name, value]) => (
            <HiddenField key={name} name={name} value={Number(value.toFixed(6))} />
          ))}
        {!isClear && !isSettling && (
          <Notice tone="warning">Anda tetap dapat absen. Jamnya tercatat, lalu atasan meninjaunya.</Notice>
        )}
        <TextField
          name="catatan"
          label={isOutside ? "Alasan absen di luar lokasi" : "Catatan untuk atasan"}
          required={isOutside}
        />
        <FormActions>
          <DialogClose />
          <SubmitButton variant={isClear ? "primary" : "secondary"}>
            {isClear ? `Catat ${arah}` : "Kirim ke atasan"}
          </SubmitButton>
        </FormActions>
      </ActionForm>
    </Dialog>
  );
}
