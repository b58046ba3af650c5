import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import {
  Button,
  Checkbox,
  DateField,
  FieldError,
  Grid,
  HiddenField,
  NumberField,
  Segmented,
  SelectField,
  SignaturePad,
  Stack,
  TextArea,
  TextField,
} from "@nadi/platform/ui";
import { Check, PenLine } from "lucide-react";
import { useState, type ReactElement } from "react";
import { BUTA_WARNA, HUBUNGAN, KESIMPULAN, type JenisSurat } from "./schema";

function DrawnSignature({ name, label }: { name: string; label: string }): ReactElement {
  const [image, setImage] = useState<string | null>(null);
  return (
    <Stack gap={1}>
      <HiddenField name={name} value={image} />
      <SignaturePad
        title={label}
        value={image}
        onSave={({ dataUrl }) => setImage(dataUrl)}
        trigger={<Button icon={image ? Check : PenLine}>{label}</Button>}
      />
      <FieldError name={name} />
    </Stack>
  );
}

function ConsentFields(): ReactElement {
  return (
    <Grid columns={2}>
      <TextField name="tindakan" label="Tindakan" required />
      <TextArea name="tujuan" label="Tujuan dan tata cara" required />
      <TextArea name="risiko" label="Risiko dan komplikasi" required />
      <TextArea name="alternatif" label="Alternatif dan prognosis" required />
      <TextField name="pemberi" label="Yang menyatakan" required />
      <SelectField name="hubungan" label="Hubungan dengan pasien" options={HUBUNGAN} required />
      <TextField
        name="saksi"
        label="Saksi"
        hint="Tanda tangan di layar, atau nanti di kertas."
        span="full"
        required
      />
      <DrawnSignature name="ttd_pemberi" label="Tanda tangan yang menyatakan" />
      <DrawnSignature name="ttd_saksi" label="Tanda tangan saksi" />
    </Grid>
  );
}

export function SuratFields({ jenis }: { jenis: JenisSurat }): ReactElement | null {
  switch (jenis) {
    case "sakit":
      return (
        <Grid columns={2}>
          <NumberField name="hari" label="Lama istirahat" unit="hari" required autoFocus />
          <DateField name="mulai" label="Mulai" required />
          <Checkbox name="dengan_diagnosis" label="Cantumkan diagnosis, atas izin pasien" span="full" />
        </Grid>
      );
    case "sehat":
      return (
        <Grid columns={2}>
          <TextField
            name="keperluan"
            label="Keperluan"
            placeholder="Melamar pekerjaan"
            span="full"
            required
          />
          <SelectField name="kesimpulan" label="Kesimpulan" options={KESIMPULAN} required />
          <SelectField
            name="buta_warna"
            label="Penglihatan warna"
            options={BUTA_WARNA}
            placeholder="Tidak diperiksa"
          />
        </Grid>
      );
    case "kelahiran":
      return (
        <Grid columns={2}>
          <TextField name="nama_bayi" label="Nama bayi" />
          <Segmented name="jenis_kelamin" label="Jenis kelamin" options={JENIS_KELAMIN} required />
          <DateField name="tanggal" label="Tanggal lahir" required />
          <TextField placeholder="14.05" name="jam" label="Jam lahir" required />
          <NumberField name="berat_gram" label="Berat lahir" unit="gram" required />
          <NumberField name="panjang" label="Panjang lahir" unit="cm" required />
          <NumberField name="anak_ke" label="Anak ke" required />
          <TextField name="ayah" label="Nama ayah" />
        </Grid>
      );
    case "persetujuan":
    case "penolakan":
      return <ConsentFields />;
    default:
      return null;
  }
}
