import { DateField, TextField } from "@nadi/platform/ui";
import type { ReactElement } from "react";

export function SampelFields(): ReactElement {
  return (
    <>
      <TextField name="pelanggan" label="Pelanggan" required />
      <TextField name="lokasi" label="Lokasi dan titik pengambilan" required span="full" />
      <DateField name="tanggal" label="Tanggal diambil" required />
      <TextField name="jam" label="Jam diambil" placeholder="08.30" required />
      <TextField name="pengambil" label="Diambil oleh" required />
      <TextField name="pengantar" label="Diserahkan oleh" />
      <TextField
        name="lapangan"
        label="Pengukuran lapangan"
        placeholder="Misalnya suhu 27 °C, sisa klor 0,3 mg/L"
      />
      <TextField
        name="kondisi"
        label="Kondisi saat diterima"
        placeholder="Misalnya botol steril, tersegel, 4 °C"
      />
    </>
  );
}
