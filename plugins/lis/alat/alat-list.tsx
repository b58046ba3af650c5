import {
  ActionButton,
  Button,
  CopyField,
  DateTime,
  Dialog,
  FormDialog,
  Grid,
  LinkButton,
  SelectField,
  Status,
  Text,
  TextField,
  useCan,
  Worklist,
} from "@nadi/platform/ui";
import { KeyRound, Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { PRESET_NAMES } from "./presets";
import { ALAT_PATH, AlatForm, CONNECTION_STATES, type AlatStatus } from "./schema";

const FIRST_PORT = 5100;

function AlatFields(): ReactElement {
  return (
    <Grid columns={2}>
      <TextField name="nama" label="Nama alat" placeholder="Hematologi 1" autoFocus required />
      <SelectField name="preset" label="Jenis alat" options={PRESET_NAMES} required />
      <TextField
        name="port"
        label="Port"
        inputMode="numeric"
        hint="Sama dengan port LIS di pengaturan alat."
        required
      />
      <TextField
        name="host"
        label="Alamat IP alat"
        hint="Hanya bila alat menunggu dihubungi (mode server). Biasanya kosong."
      />
    </Grid>
  );
}

interface BridgeKey {
  url: string;
  key: string;
}

export function AlatActions({ alat }: { alat: AlatStatus[] }): ReactElement {
  const [issued, setIssued] = useState<BridgeKey>();
  const [isAdding, setAdding] = useState(false);
  const [canSet, canIssue] = [useCan("lis.alat.atur"), useCan("lis.bridge")];
  const port = Math.max(FIRST_PORT - 1, ...alat.filter(({ host }) => !host).map((each) => each.port)) + 1;
  return (
    <>
      {canIssue && (
        <ActionButton<BridgeKey> icon={KeyRound} intent="key" onSuccess={({ data }) => setIssued(data)}>
          Buat kunci bridge
        </ActionButton>
      )}
      {canSet && (
        <Button variant="primary" icon={Plus} shortcut="Alt+N" onClick={() => setAdding(true)}>
          Tambah alat
        </Button>
      )}
      <FormDialog
        open={isAdding}
        onOpenChange={setAdding}
        title="Tambah alat"
        intent="create"
        schema={AlatForm}
        defaultValue={{ port: String(port) }}
      >
        <AlatFields />
      </FormDialog>
      {issued && (
        <Dialog open onOpenChange={() => setIssued(undefined)} title="Kunci bridge" size="lg">
          <Text as="p">
            Jalankan perintah ini di komputer yang satu jaringan dengan alat. Kunci ini hanya ditampilkan
            sekali, dan dapat dicabut di Pengaturan, Perangkat dan Kunci API.
          </Text>
          <CopyField
            label="Perintah"
            value={`NADI_URL=${issued.url} NADI_KEY=${issued.key} nadi lis-bridge`}
          />
        </Dialog>
      )}
    </>
  );
}

export function AlatList({ alat }: { alat: AlatStatus[] }): ReactElement {
  const [editing, setEditing] = useState<AlatStatus>();
  const canSet = useCan("lis.alat.atur");
  return (
    <>
      <Worklist<AlatStatus>
        label="Alat"
        rows={alat}
        columns={[
          { header: "Alat", key: "nama" },
          { header: "Jenis", cell: (row) => PRESET_NAMES[row.preset], hideOnPhone: true },
          { header: "Port", cell: ({ host, port }) => (host ? `${host}:${port}` : String(port)) },
          {
            header: "Sambungan",
            cell: ({ sambungan, masalah, antrean }) => (
              <>
                <Status tone={CONNECTION_STATES[sambungan].tone}>{CONNECTION_STATES[sambungan].label}</Status>{" "}
                <Text size="xs" muted>
                  {sambungan === "failing" && masalah}{" "}
                  {Boolean(antrean) && `${antrean} pesan antre di bridge`}
                </Text>
              </>
            ),
          },
          {
            header: "Pesan terakhir",
            nowrap: true,
            cell: ({ pesan_at }) => pesan_at && <DateTime value={pesan_at} />,
          },
          { header: "Kode", key: "jumlah_kode", numeric: true },
        ]}
        rowAction={(row) => (
          <>
            <LinkButton size="sm" to={`${ALAT_PATH}/alat/${row.id}`}>
              Kode dan profil
            </LinkButton>
            {canSet && (
              <Button size="sm" onClick={() => setEditing(row)}>
                Ubah
              </Button>
            )}
            {canSet && (
              <ActionButton
                size="sm"
                variant="ghost"
                intent="setActive"
                values={{ id: row.id, aktif: !row.aktif }}
              >
                {row.aktif ? "Nonaktifkan" : "Aktifkan"}
              </ActionButton>
            )}
          </>
        )}
        empty={{
          title: "Belum ada alat.",
          description:
            "Admin menambahkan alat, membuat kunci bridge, lalu menjalankan bridge di laboratorium.",
        }}
      />
      {editing && (
        <FormDialog
          open
          onOpenChange={() => setEditing(undefined)}
          title="Ubah alat"
          description="Mengganti jenis alat juga mengganti profilnya."
          intent="update"
          schema={AlatForm}
          defaultValue={{ ...editing, port: String(editing.port) }}
          values={{ id: editing.id }}
          version={editing.version}
        >
          <AlatFields />
        </FormDialog>
      )}
    </>
  );
}
