import {
  ActionButton,
  Button,
  Elapsed,
  FormDialog,
  Notice,
  RadioGroup,
  Text,
  TextField,
  Time,
  useCan,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { JENIS_KABAR } from "./jenis";
import { CallForm, HASIL_PANGGILAN, KRITIS_MINUTES, type Kritis } from "./schema";

export function CallDialog({ kritis }: { kritis: Kritis }): ReactElement | null {
  if (!useCan("lis.result")) return null;
  return (
    <FormDialog
      title={`Lapor: ${kritis.nama}`}
      description={`No. RM ${kritis.no_rm}, ${kritis.lokasi}. ${kritis.isi}`}
      trigger={<Button size="sm">Catat laporan</Button>}
      intent="call"
      schema={CallForm}
      values={{ id: kritis.id }}
      defaultValue={{ penerima_nama: kritis.pengirim_nama }}
    >
      <TextField name="penerima_nama" label="Yang dihubungi" required autoFocus />
      <RadioGroup name="hasil" label="Hasil panggilan" options={HASIL_PANGGILAN} vertical required />
      <TextField name="catatan" label="Instruksi atau catatan" />
    </FormDialog>
  );
}

export function Calls({ panggilan }: Pick<Kritis, "panggilan">): ReactElement {
  return (
    <>
      {panggilan.map(({ waktu, pelapor_nama, penerima_nama, tersambung, catatan }, at) => (
        <Text key={at} as="div" size="xs">
          <Time value={waktu} /> {pelapor_nama} ke {penerima_nama}:{" "}
          {tersambung ? "dibacakan ulang" : "tidak tersambung"}
          {catatan && `. ${catatan}`}
        </Text>
      ))}
    </>
  );
}

/** The lab logs its call here. With `forDoctor`, the doctor acknowledges it instead. */
export function KritisNotice({
  kritis,
  forDoctor = false,
}: {
  kritis: Kritis;
  forDoctor?: boolean;
}): ReactElement {
  const acknowledge = useCan("lis.kritis") && (
    <ActionButton size="sm" intent="acknowledge" values={{ id: kritis.id }}>
      Saya terima
    </ActionButton>
  );
  return (
    <Notice
      tone={kritis.jenis === "kritis" ? "danger" : "warning"}
      title={`${JENIS_KABAR[kritis.jenis]}: ${kritis.isi}${kritis.sementara ? " (belum disetujui analis)" : ""}`}
      actions={forDoctor ? acknowledge : <CallDialog kritis={kritis} />}
    >
      Belum diterima {kritis.pengirim_nama}, <Elapsed since={kritis.created_at} warnAfter={KRITIS_MINUTES} />.
      <Calls panggilan={kritis.panggilan} />
    </Notice>
  );
}
