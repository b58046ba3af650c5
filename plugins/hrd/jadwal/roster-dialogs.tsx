import { addDays } from "@nadi/platform/format";
import {
  ActionButton,
  ActionForm,
  Button,
  Checkbox,
  CheckboxGroup,
  DateField,
  Dialog,
  FormDialog,
  Grid,
  NumberField,
  Row,
  Stack,
  SubmitButton,
  Table,
  TextField,
} from "@nadi/platform/ui";
import { CalendarOff, Copy, Repeat } from "lucide-react";
import { useState, type ReactElement } from "react";
import { daysOfMonth, formatDay } from "../calendar";
import type { RosterMonth } from "./month.server";
import { CopyForm, LiburForm, OFF, PatternForm } from "./schema";

type Props = { month: RosterMonth };

function FillFields({ month: { staff }, allChosen = false }: Props & { allChosen?: boolean }): ReactElement {
  const ids = staff.map(({ id }) => id);
  const [chosen, setChosen] = useState(allChosen ? ids : []);
  return (
    <>
      <Grid columns={2}>
        <DateField name="dari" label="Isi dari" required />
        <DateField name="sampai" label="Sampai" required />
        <Checkbox name="lewati_libur" label="Libur pada hari libur" />
        <Checkbox name="timpa" label="Timpa jadwal yang sudah ada" />
      </Grid>
      <Stack gap={1}>
        <Checkbox
          label="Semua karyawan di halaman ini"
          checked={chosen.length === ids.length}
          onChange={(all) => setChosen(all ? ids : [])}
        />
        <CheckboxGroup
          name="karyawan_ids"
          label="Karyawan"
          sections={[{ options: staff.map(({ id, nama }) => ({ value: id, label: nama })) }]}
          chosen={chosen}
          onChange={setChosen}
          required
        />
      </Stack>
    </>
  );
}

export function PatternDialog({ month }: Props): ReactElement {
  const { from, to } = daysOfMonth(month.bulan);
  const codes = month.shifts.filter(({ aktif }) => aktif).map(({ kode, nama }) => `${kode} ${nama}`);
  return (
    <FormDialog
      title="Isi dengan pola"
      size="lg"
      trigger={
        <Button icon={Repeat} variant="primary">
          Isi dengan pola
        </Button>
      }
      intent="pattern"
      schema={PatternForm}
      defaultValue={{ dari: from, sampai: to }}
      submitLabel="Isi jadwal"
    >
      <Grid columns={2}>
        <TextField
          name="pola"
          label="Pola"
          placeholder="P P S S M M L L"
          hint={`Diulang sejak tanggal pertama. ${codes.join(", ")}, ${OFF} libur.`}
          autoFocus
          required
        />
        <NumberField
          name="geser"
          label="Geser tiap karyawan"
          unit="hari"
          hint="Agar bergiliran. Kosong: semua sama."
        />
      </Grid>
      <FillFields month={month} />
    </FormDialog>
  );
}

export function CopyDialog({ month }: Props): ReactElement {
  const { from, to } = daysOfMonth(month.bulan);
  const defaults = {
    sumber_dari: addDays(from, -28),
    sumber_sampai: addDays(from, -1),
    dari: from,
    sampai: to,
  };
  return (
    <FormDialog
      title="Salin jadwal"
      size="lg"
      description="Jadwal sumber diulang sampai penuh. Empat minggu terakhir menjaga nama harinya tetap sama."
      trigger={<Button icon={Copy}>Salin</Button>}
      intent="copy"
      schema={CopyForm}
      defaultValue={defaults}
      submitLabel="Salin jadwal"
    >
      <Grid columns={2}>
        <DateField name="sumber_dari" label="Sumber dari" required />
        <DateField name="sumber_sampai" label="Sumber sampai" required />
      </Grid>
      <FillFields month={month} allChosen />
    </FormDialog>
  );
}

export function LiburDialog({ month }: Props): ReactElement {
  return (
    <Dialog
      title={`Hari libur ${month.bulan.slice(0, 4)}`}
      description="Berlaku di semua cabang. Shift yang sudah dijadwalkan tidak terhapus."
      trigger={<Button icon={CalendarOff}>Hari libur</Button>}
    >
      <ActionForm intent="addLibur" schema={LiburForm} resetOnSuccess>
        <Row align="end">
          <DateField name="tanggal" label="Tanggal" width={150} autoFocus required />
          <TextField name="nama" label="Nama hari libur" required />
          <SubmitButton>Tambah</SubmitButton>
        </Row>
      </ActionForm>
      <Table
        label="Hari libur"
        rows={month.libur}
        maxHeight={300}
        empty="Belum ada hari libur pada tahun ini."
        columns={[
          { header: "Tanggal", cell: ({ tanggal }) => formatDay(tanggal) },
          { header: "Nama", key: "nama" },
          {
            header: "Aksi",
            hideHeader: true,
            width: 1,
            cell: ({ id, nama }) => (
              <ActionButton
                size="sm"
                variant="ghost"
                intent="removeLibur"
                values={{ id }}
                aria-label={`Hapus ${nama}`}
              >
                Hapus
              </ActionButton>
            ),
          },
        ]}
      />
    </Dialog>
  );
}
