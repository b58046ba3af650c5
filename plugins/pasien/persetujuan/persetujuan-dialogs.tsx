import {
  Checkbox,
  FormDialog,
  Grid,
  Row,
  SelectField,
  SignatureField,
  Stack,
  Text,
  TextField,
  useToday,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { ShownProfil } from "../profil/profil-form";
import { isMinor, PemasaranForm, PENANDA, UmumForm, type Butir } from "./schema";

interface DialogProps {
  profil: ShownProfil;
  onClose: () => void;
}

function useSigner(profil: ShownProfil): object {
  return isMinor(profil, useToday())
    ? { penanda_nama: profil.pj_nama ?? profil.nama_ibu, hubungan: profil.pj_hubungan ?? "orang-tua" }
    : { penanda_nama: profil.nama, hubungan: "sendiri" };
}

function SignerFields(): ReactElement {
  return (
    <Grid columns={2}>
      <TextField name="penanda_nama" label="Dinyatakan oleh" required />
      <SelectField name="hubungan" label="Sebagai" options={PENANDA} placeholder={false} required />
    </Grid>
  );
}

export function UmumDialog({ profil, butir, onClose }: DialogProps & { butir: Butir[] }): ReactElement {
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={`Persetujuan umum ${profil.nama}`}
      size="lg"
      intent="umum"
      schema={UmumForm}
      defaultValue={useSigner(profil)}
    >
      <Stack gap={2}>
        {butir.map(({ judul, isi }) => (
          <Text key={judul} as="p" size="sm">
            <strong>{judul}.</strong> {isi}
          </Text>
        ))}
      </Stack>
      <Row gap={4}>
        <Checkbox name="penerjemah" label="Perlu penerjemah" />
        <Checkbox name="rohaniwan" label="Perlu rohaniwan" />
      </Row>
      <TextField name="penerima_informasi" label="Keluarga yang boleh menerima informasi kesehatan" />
      <SignerFields />
      <SignatureField name="tanda_tangan" title="Tanda tangan pasien atau wali" />
    </FormDialog>
  );
}

export function PemasaranDialog({
  profil,
  butir,
  setuju,
  onClose,
}: DialogProps & { butir: Butir; setuju: boolean }): ReactElement {
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={setuju ? "Pasien bersedia menerima promosi" : "Pasien berhenti menerima promosi"}
      description={setuju ? butir.isi : undefined}
      size="lg"
      intent="pemasaran"
      schema={PemasaranForm}
      defaultValue={useSigner(profil)}
      values={{ setuju }}
    >
      <SignerFields />
    </FormDialog>
  );
}
