import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import { formatClock, type PlainDate } from "@nadi/platform/format";
import {
  Button,
  Checkbox,
  DateField,
  FormDialog,
  Grid,
  Segmented,
  SelectField,
  TextField,
  useApi,
  useShell,
  useToday,
  withQuery,
} from "@nadi/platform/ui";
import { Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { BookForm, type FreeSession } from "./schema";

function SlotFields(): ReactElement {
  const today = useToday();
  const [tanggal, setTanggal] = useState<PlainDate | null>(today);
  const [sessionId, setSessionId] = useState("");
  const { data, error, loading } = useApi<{ data: FreeSession[] }>(
    tanggal && withQuery("/api/affiliator/saya/jadwal", { tanggal }),
  );
  const sessions = data?.data ?? [];
  const chosen = sessions.find(({ id }) => id === sessionId);
  const none = !loading && sessions.length === 0 && "Tidak ada jadwal kosong pada hari itu.";
  return (
    <>
      <DateField
        name="tanggal"
        label="Tanggal kunjungan"
        min={today}
        value={tanggal}
        onChange={setTanggal}
        required
      />
      <SelectField
        name="sesi"
        label="Dokter"
        hint={error ? "Jadwal gagal dimuat. Pilih tanggalnya lagi." : none}
        options={sessions.map(({ id, nama, jam: [first = ""] }) => ({
          value: id,
          label: `${nama}, mulai ${formatClock(first)}`,
        }))}
        value={chosen?.id ?? ""}
        onChange={setSessionId}
        required
      />
      <SelectField
        name="jam"
        label="Jam"
        options={(chosen?.jam ?? []).map((jam) => ({ value: jam, label: formatClock(jam) }))}
        required
      />
    </>
  );
}

export function BookDialog({ onBooked }: { onBooked: (summary: string) => void }): ReactElement {
  const { cabang } = useShell();
  return (
    <FormDialog
      trigger={
        <Button variant="primary" icon={Plus}>
          Daftarkan pasien
        </Button>
      }
      title="Daftarkan pasien"
      description={`Janji temu di ${cabang.nama}.`}
      intent="book"
      schema={BookForm}
      submitLabel="Buat janji temu"
      onSuccess={({ data }) => onBooked(String(data))}
    >
      <Grid columns={2} gap={3}>
        <TextField name="nama" label="Nama lengkap" span="full" required autoFocus />
        <DateField name="tgl_lahir" label="Tanggal lahir" required />
        <Segmented name="jenis_kelamin" label="Jenis kelamin" options={JENIS_KELAMIN} required />
        <TextField name="telepon" label="Nomor WhatsApp" type="tel" required />
        <SlotFields />
      </Grid>
      <Checkbox name="izin" label="Pasien mengizinkan saya memberikan datanya kepada klinik" />
    </FormDialog>
  );
}
