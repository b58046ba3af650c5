import { formatRupiah } from "@nadi/platform/format";
import {
  ActionForm,
  Button,
  DateField,
  DocumentPage,
  FileField,
  FormActions,
  Grid,
  LinesTable,
  Picker,
  Row,
  RupiahField,
  SubmitButton,
  Text,
  TextField,
  useLines,
  useShell,
  useToday,
} from "@nadi/platform/ui";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import type { AkunOption } from "../akun/schema";
import { LAMPIRAN_ACCEPT, MAX_LAMPIRAN_MB } from "../jurnal/schema";
import { KAS_KELUAR_PATH, KAS_MASUK_PATH } from "../paths";
import { KasSelect } from "./kas-select";
import type { KasChoices } from "./kas.server";
import { KasForm, type Arah } from "./schema";

const WORDS = {
  kas_masuk: {
    title: "Kas Masuk Baru",
    back: KAS_MASUK_PATH,
    kas: "Masuk ke",
    pihak: "Diterima dari",
    note: "Pembayaran pasien dan penjamin tidak dicatat di sini: keduanya terbukukan sendiri.",
  },
  kas_keluar: {
    title: "Kas Keluar Baru",
    back: KAS_KELUAR_PATH,
    kas: "Dibayar dari",
    pihak: "Dibayar kepada",
    note: "Pembayaran faktur supplier, jasa medis dan uang dari laci kasir terbukukan sendiri.",
  },
};

export function KasFormPage({ arah, kas, akun }: KasChoices & { arah: Arah }): ReactElement {
  const words = WORDS[arah];
  const lines = useLines<{ jumlah: number | null }>("baris", [{ jumlah: null }]);
  const total = lines.values.reduce((sum, { jumlah }) => sum + (jumlah ?? 0), 0);
  return (
    <ActionForm intent="save" schema={KasForm} defaultValue={{ tanggal: useToday() }} warnUnsaved>
      <DocumentPage
        title={words.title}
        description={useShell().cabang.nama}
        back={words.back}
        header={
          <Grid columns={3}>
            <KasSelect name="akun_kas_id" label={words.kas} kas={kas} autoFocus />
            <DateField name="tanggal" label="Tanggal" required />
            <TextField name="pihak" label={words.pihak} />
            <TextField name="keterangan" label="Keterangan" span={2} required />
            <TextField name="referensi" label="No. bukti" />
          </Grid>
        }
        totals={[{ label: "Total", value: formatRupiah(total), strong: true }]}
        notes={
          <FileField
            name="lampiran"
            label="Lampiran"
            accept={LAMPIRAN_ACCEPT}
            maxMegabytes={MAX_LAMPIRAN_MB}
          />
        }
        footer={
          <FormActions>
            <SubmitButton shortcut="Ctrl+Enter">Bukukan</SubmitButton>
          </FormActions>
        }
      >
        <LinesTable
          label="Rincian"
          lines={lines}
          columns={[
            {
              header: "Untuk akun",
              cell: (line, index) => (
                <div style={{ minWidth: 200 }}>
                  <Picker<AkunOption>
                    name={line.field("akun_id")}
                    label={`Akun baris ${index + 1}`}
                    hideLabel
                    placeholder="Ketik kode atau nama akun"
                    autoFocus={line.key > 0}
                    options={akun}
                  />
                </div>
              ),
            },
            {
              header: "Jumlah",
              width: 180,
              numeric: true,
              cell: (line, index) => (
                <div style={{ minWidth: 140 }}>
                  <RupiahField
                    name={line.field("jumlah")}
                    label={`Jumlah baris ${index + 1}`}
                    hideLabel
                    value={line.value.jumlah}
                    onChange={(jumlah) => line.update({ jumlah })}
                  />
                </div>
              ),
            },
            {
              header: "Catatan",
              cell: (line, index) => (
                <div style={{ minWidth: 140 }}>
                  <TextField name={line.field("catatan")} label={`Catatan baris ${index + 1}`} hideLabel />
                </div>
              ),
            },
          ]}
        />
        <Row justify="between">
          <Button icon={Plus} shortcut="Alt+N" onClick={() => lines.add({ jumlah: null })}>
            Tambah baris
          </Button>
          <Text size="sm" muted>
            {words.note}
          </Text>
        </Row>
      </DocumentPage>
    </ActionForm>
  );
}
