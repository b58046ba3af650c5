import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import {
  ActionButton,
  Button,
  Card,
  DateTime,
  FormDialog,
  Grid,
  Link,
  NumberField,
  PrintButton,
  Row,
  Segmented,
  SelectField,
  Table,
  Text,
  TextField,
  useShell,
} from "@nadi/platform/ui";
import { Baby } from "lucide-react";
import type { ReactElement } from "react";
import { MomentFields } from "../moment-fields";
import { gelangPath, rawatInapPath } from "../paths";
import type { Choice } from "../rawat/choices.server";
import { BirthForm, CARA_LAHIR, describeBirth, MeasuresForm, type Birth } from "./schema";

function MeasureFields(): ReactElement {
  return (
    <>
      <SelectField name="cara" label="Cara lahir" options={CARA_LAHIR} required />
      <NumberField name="berat_gram" label="Berat" unit="g" />
      <NumberField name="panjang" label="Panjang" unit="cm" />
      <NumberField name="lingkar_kepala" label="Lingkar kepala" unit="cm" />
      <NumberField name="apgar_1" label="Apgar menit 1" />
      <NumberField name="apgar_5" label="Apgar menit 5" />
      <TextField name="penolong_nama" label="Penolong" span={2} required />
    </>
  );
}

function BirthDialog({ ibuNama, dokter }: { ibuNama: string; dokter: Choice[] }): ReactElement {
  const { user } = useShell();
  return (
    <FormDialog
      title={`Kelahiran bayi dari ${ibuNama}`}
      description="Bayi yang lahir hidup mendapat No. RM, gelang dan tagihan sendiri, dan dirawat gabung dengan ibunya."
      size="lg"
      trigger={<Button icon={Baby}>Catat kelahiran</Button>}
      intent="birth"
      schema={BirthForm}
      defaultValue={{ keadaan: "hidup", cara: "spontan", penolong_nama: user.nama }}
    >
      <Grid columns={4} phoneColumns={2}>
        <Segmented name="jenis_kelamin" label="Jenis kelamin" options={JENIS_KELAMIN} span={2} required />
        <Segmented
          name="keadaan"
          label="Keadaan"
          options={{ hidup: "Lahir hidup", mati: "Lahir mati" }}
          span={2}
          required
        />
        <MomentFields of="lahir" />
        <SelectField
          name="dokter_id"
          label="DPJP bayi"
          options={dokter}
          placeholder="Sama dengan ibunya"
          span={2}
        />
        <MeasureFields />
      </Grid>
    </FormDialog>
  );
}

function BirthActions({ birth, canWrite }: { birth: Birth; canWrite: boolean }): ReactElement {
  if (birth.alasan_batal) return <Text muted>Dibatalkan: {birth.alasan_batal}</Text>;
  return (
    <Row gap={2}>
      {birth.bayi_id && (
        <PrintButton size="sm" url={gelangPath(birth.bayi_id)} pdf={false}>
          Gelang
        </PrintButton>
      )}
      {canWrite && (
        <>
          <FormDialog
            title="Lengkapi kelahiran"
            size="lg"
            trigger={<Button size="sm">Lengkapi</Button>}
            intent="measures"
            schema={MeasuresForm}
            values={{ id: birth.id }}
            defaultValue={birth}
          >
            <Grid columns={4} phoneColumns={2}>
              <MeasureFields />
            </Grid>
          </FormDialog>
          <ActionButton
            size="sm"
            intent="withdrawBirth"
            values={{ id: birth.id }}
            confirm={`Batalkan kelahiran ${birth.nama ?? "ini"}? Rawat inap dan biaya bayinya ikut dibatalkan.`}
            reason
            danger
          >
            Batalkan
          </ActionButton>
        </>
      )}
    </Row>
  );
}

export function BirthsCard({
  ibuNama,
  births,
  dokter,
  canWrite,
}: {
  ibuNama: string;
  births: Birth[];
  dokter: Choice[];
  canWrite: boolean;
}): ReactElement {
  return (
    <Card title="Kelahiran" flush actions={canWrite && <BirthDialog ibuNama={ibuNama} dokter={dokter} />}>
      <Table
        label="Kelahiran"
        rows={births}
        cards
        empty="Belum ada kelahiran."
        columns={[
          { header: "Lahir", nowrap: true, cell: (birth) => <DateTime value={birth.waktu} /> },
          {
            header: "Bayi",
            cell: ({ bayi_id, nama, no_rm }) =>
              bayi_id && <Link to={rawatInapPath(bayi_id)}>{`${nama} · ${no_rm}`}</Link>,
          },
          { header: "Keterangan", cell: describeBirth },
          {
            header: "Aksi",
            hideHeader: true,
            cell: (birth) => <BirthActions birth={birth} canWrite={canWrite} />,
          },
        ]}
      />
    </Card>
  );
}
