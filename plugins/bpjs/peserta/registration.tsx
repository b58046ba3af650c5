import type { RegistrationProps } from "@nadi/kunjungan/contract";
import type { NewPasien } from "@nadi/pasien/contract";
import type { FillProps } from "@nadi/platform/plugin";
import {
  Button,
  Grid,
  HiddenField,
  Notice,
  Row,
  Status,
  Text,
  TextField,
  useApi,
  useDebounced,
  withQuery,
} from "@nadi/platform/ui";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { createPortal } from "react-dom";
import { NUMBERS, numbersFor } from "../kiriman/numbers";
import { MembershipNotice } from "./membership-notice";
import { numberOf, type Membership, type Peserta } from "./peserta";
import type fill from "./registration.server";

function factsOf({ nama, tgl_lahir, jenis_kelamin, nik, no_kartu, telepon }: Peserta): Partial<NewPasien> {
  return {
    nama,
    tgl_lahir,
    jenis_kelamin,
    no_bpjs: no_kartu,
    ...(nik && { nik }),
    ...(telepon && { telepon }),
  };
}

function Verdict({ membership }: { membership: Membership | null }): ReactElement {
  if (!membership) return <Status tone="danger">Bukan peserta BPJS</Status>;
  if (!membership.peserta.aktif) return <Status tone="danger">BPJS tidak aktif</Status>;
  if (membership.isElsewhere) return <Status tone="warning">BPJS faskes lain</Status>;
  return <Status tone="success">BPJS aktif</Status>;
}

function Check({
  nomor,
  fillIn,
  tglLahir,
  penjaminJenis,
  statusIn,
}: RegistrationProps & { nomor: string }): ReactElement | null {
  const { data, loading, error, retry } = useApi<{ data: Membership | null }>(
    withQuery("/api/bpjs/peserta", { nomor }),
  );
  const peserta = data?.data?.peserta;
  const isFilled = useRef(false);
  useEffect(() => {
    if (!peserta || isFilled.current) return;
    isFilled.current = true;
    fillIn?.(factsOf(peserta));
  }, [peserta, fillIn]);

  // On a small screen the notice is below the fold of a new patient's form.
  const pin = (status: ReactElement): ReactElement | null =>
    statusIn ? createPortal(status, statusIn) : null;

  if (loading)
    return (
      <Text role="status" muted>
        {pin(<Status tone="neutral">Memeriksa BPJS…</Status>)}
        Memeriksa kepesertaan BPJS…
      </Text>
    );
  // A NIK is asked about in case it is a member's. That it is not is no news.
  if (!peserta && penjaminJenis !== "bpjs") return null;
  if (error)
    return (
      <Notice
        tone="warning"
        title={error}
        actions={
          <Button size="sm" onClick={retry}>
            Coba lagi
          </Button>
        }
      >
        {pin(<Status tone="warning">BPJS belum dicek</Status>)}
        Pendaftaran dapat dilanjutkan. Kepesertaan diperiksa otomatis setelah BPJS pulih.
      </Notice>
    );
  const overwrite = fillIn && peserta && (
    <Button size="sm" onClick={() => fillIn(factsOf(peserta), { overwrite: true })}>
      Pakai data BPJS
    </Button>
  );
  return (
    <>
      {pin(<Verdict membership={data?.data ?? null} />)}
      <MembershipNotice membership={data?.data ?? null} actions={overwrite} />
      {peserta && tglLahir && peserta.tgl_lahir !== tglLahir && (
        <Notice tone="warning" title="Tanggal lahir di BPJS berbeda. Pastikan kartu ini milik pasien." />
      )}
    </>
  );
}

export default function BpjsRegistration({ data, props }: FillProps<typeof fill>): ReactElement {
  const nomor = useDebounced(numberOf(props.numbers ?? {}), 200);
  const [isRecording, setRecording] = useState(false);
  const isMember = props.penjaminJenis === "bpjs";
  return (
    <>
      {data.source && nomor && (isMember || props.fillIn) && <Check key={nomor} {...props} nomor={nomor} />}
      {isMember && !nomor && <Notice tone="warning" title="Pasien belum punya nomor kartu BPJS atau NIK." />}
      {isMember && <HiddenField name="peserta" value="1" />}
      {isMember && !isRecording && (
        <Row>
          <Button size="sm" variant="ghost" onClick={() => setRecording(true)}>
            Catat nomor dari aplikasi BPJS
          </Button>
        </Row>
      )}
      {isMember && isRecording && (
        <Grid columns={3} gap={2}>
          {numbersFor(data.source).map((name, index) => (
            <TextField key={name} name={name} label={NUMBERS[name]} autoFocus={index === 0} />
          ))}
        </Grid>
      )}
    </>
  );
}
