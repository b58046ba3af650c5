import { Button, FileField, FormDialog, TextField } from "@nadi/platform/ui";
import { Upload } from "lucide-react";
import type { ReactElement } from "react";
import { GAMBAR_PATH } from "../paths";
import { MAX_MEGABYTES, UploadForm, type Gambar } from "./schema";

export function KeteranganField(): ReactElement {
  return (
    <TextField
      name="keterangan"
      label="Keterangan"
      hint="Apa yang tampak. Ditampilkan di galeri, dan dibacakan bagi tunanetra."
      required
    />
  );
}

export function UploadDialog({ onUploaded }: { onUploaded?: (gambar: Gambar) => void }): ReactElement {
  return (
    <FormDialog<Gambar>
      title="Unggah gambar"
      description="Gambar ini akan terbuka untuk umum. Jangan unggah foto pasien tanpa izinnya."
      trigger={
        <Button variant="primary" icon={Upload}>
          Unggah gambar
        </Button>
      }
      action={GAMBAR_PATH}
      intent="upload"
      schema={UploadForm}
      submitLabel="Unggah"
      onSuccess={({ data }) => data && onUploaded?.(data)}
    >
      <FileField
        name="berkas"
        label="Gambar"
        accept="image/png,image/jpeg,image/webp"
        maxMegabytes={MAX_MEGABYTES}
        required
      />
      <KeteranganField />
    </FormDialog>
  );
}
