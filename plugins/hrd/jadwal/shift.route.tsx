import { MasterList } from "@nadi/platform/client";
import { Grid, LinkButton, NumberField, TextField } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatHours, isOvernight, ShiftForm, type Shift } from "./schema";
import { shiftList } from "./shift.server";

export const loader = shiftList.loader;
export const action = shiftList.action();

export default function ShiftScreen(): ReactElement {
  return (
    <MasterList<Shift>
      title="Shift"
      description="Jam yang diubah hanya berlaku bagi jadwal yang belum dimulai."
      noun="shift"
      page={useLoaderData<typeof loader>()}
      writePermission="hrd.jadwal.write"
      actions={<LinkButton to="/admin/hrd/mshift">Jadwal kerja</LinkButton>}
      columns={[
        { header: "Kode", key: "kode" },
        { header: "Nama", key: "nama", sortable: true },
        { header: "Jam", cell: (shift) => formatHours(shift) + (isOvernight(shift) ? " esoknya" : "") },
        { header: "Istirahat", numeric: true, cell: ({ istirahat }) => `${istirahat} mnt` },
        { header: "Toleransi", numeric: true, cell: ({ toleransi }) => `${toleransi} mnt` },
      ]}
      schema={ShiftForm}
      defaults={{ istirahat: 0, toleransi: 10 }}
      fields={() => (
        <Grid columns={2}>
          <TextField name="nama" label="Nama shift" autoFocus required />
          <TextField name="kode" label="Kode" hint="Tampil di jadwal, misalnya P." required />
          <TextField name="mulai" label="Mulai" placeholder="07.00" required />
          <TextField
            name="selesai"
            label="Selesai"
            placeholder="14.00"
            hint="Boleh lewat tengah malam."
            required
          />
          <NumberField
            name="istirahat"
            label="Istirahat"
            unit="mnt"
            hint="Tidak dihitung jam kerja."
            required
          />
          <NumberField name="toleransi" label="Toleransi terlambat" unit="mnt" required />
        </Grid>
      )}
    />
  );
}
