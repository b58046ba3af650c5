import { PENANDA } from "@nadi/pasien/contract";
import {
  Button,
  Card,
  Checkbox,
  DateTime,
  FormDialog,
  Grid,
  PrintButton,
  Segmented,
  SelectField,
  SignatureField,
  Text,
  TextArea,
  TextField,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { Facts } from "../kasus/facts";
import type { Kasus } from "../kasus/kasus.server";
import { describeTindakan } from "../operasi/schema";
import { persetujuanPrintPath } from "../paths";
import {
  describePersetujuan,
  JENIS_PERSETUJUAN,
  KEPUTUSAN,
  PersetujuanForm,
  type JenisPersetujuan,
} from "./schema";

function SignerFields(): ReactElement {
  return (
    <>
      <Grid columns={3}>
        <TextField name="penanda_nama" label="Dinyatakan oleh" required />
        <SelectField name="hubungan" label="Sebagai" options={PENANDA} required />
        <TextField name="saksi_nama" label="Saksi" />
      </Grid>
      <SignatureField name="tanda_tangan" title="Tanda tangan pasien atau wali">
        <Checkbox name="di_kertas" label="Sudah ditandatangani di formulir kertas" />
      </SignatureField>
    </>
  );
}

function StatementFields({ mayWaive }: { mayWaive: boolean }): ReactElement {
  const [keputusan, setKeputusan] = useState("setuju");
  const { darurat, ...usual } = KEPUTUSAN;
  const isWaived = keputusan === "darurat";
  return (
    <>
      <Grid columns={2}>
        <Segmented
          name="keputusan"
          label="Keputusan"
          options={mayWaive ? KEPUTUSAN : usual}
          value={keputusan}
          onChange={setKeputusan}
        />
        <TextField name="pemberi_informasi" label="Dokter yang menjelaskan" required />
      </Grid>
      <TextArea
        name="informasi"
        label={isWaived ? "Keadaan daruratnya" : "Yang dijelaskan"}
        hint={
          isWaived
            ? "Mengapa tidak dapat menunggu, dan upaya menghubungi keluarga."
            : "Diagnosis, tujuan, tata cara, risiko, komplikasi, pilihan lain dan prognosis."
        }
        rows={5}
        autoFocus
        required
      />
      {!isWaived && <SignerFields />}
    </>
  );
}

export function PersetujuanCard({ kasus, jenis }: { kasus: Kasus; jenis: JenisPersetujuan }): ReactElement {
  const { operasi, persetujuan } = kasus;
  const latest = persetujuan.findLast((each) => each.jenis === jenis);
  const signer = persetujuan.findLast(({ penanda_nama }) => penanda_nama);
  const defaults = {
    pemberi_informasi: jenis === "bedah" ? operasi.operator_nama : operasi.anestesi_nama,
    penanda_nama: signer?.penanda_nama ?? operasi.nama,
    hubungan: signer?.hubungan ?? "sendiri",
    saksi_nama: signer?.saksi_nama,
  };
  return (
    <Card
      title={JENIS_PERSETUJUAN[jenis]}
      description={latest && <DateTime value={latest.created_at} />}
      actions={
        <>
          {latest && <PrintButton size="sm" url={persetujuanPrintPath(latest.id)} />}
          {kasus.canCare && (
            <FormDialog
              title={`${JENIS_PERSETUJUAN[jenis]}: ${operasi.nama}`}
              description={describeTindakan(operasi)}
              trigger={<Button size="sm">{latest ? "Perbarui" : "Catat"}</Button>}
              size="lg"
              intent="consent"
              schema={PersetujuanForm}
              defaultValue={defaults}
              values={{ id: operasi.id, jenis }}
            >
              <StatementFields mayWaive={operasi.cito && kasus.canSign} />
            </FormDialog>
          )}
        </>
      }
    >
      {latest ? <Facts facts={describePersetujuan(latest)} /> : <Text muted>Belum ada.</Text>}
    </Card>
  );
}
