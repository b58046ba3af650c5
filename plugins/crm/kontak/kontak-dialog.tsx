import { PemasaranForm, PENANDA } from "@nadi/pasien/contract";
import {
  ActionButton,
  ActionForm,
  Button,
  CopyField,
  DateTime,
  Dialog,
  ErrorState,
  FormDialog,
  Row,
  Segmented,
  SelectField,
  Spacer,
  Spinner,
  Stack,
  SubmitButton,
  Text,
  TextField,
  useAction,
  useApi,
  useCan,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { KONTAK_PATH } from "../paths";
import { Consent } from "./parts";
import { CatatanForm, SUMBER, type Kontak, type KontakDetail } from "./schema";

interface DetailProps {
  kontak: Kontak;
  detail: KontakDetail;
  reload: () => void;
}

function Editing({ kontak, detail, reload }: DetailProps): ReactElement {
  const [link, setLink] = useState<string>();
  const sumber = useAction("sumber", { action: KONTAK_PATH, toastFailure: true });
  const target = { action: KONTAK_PATH, values: { pasien_id: kontak.id } };
  return (
    <>
      <Row>
        Pesan promosi: <Consent setuju={detail.setuju} />
        <FormDialog
          {...target}
          trigger={<Button size="sm">Catat jawaban</Button>}
          title={`Pesan promosi untuk ${kontak.nama}`}
          size="sm"
          intent="consent"
          schema={PemasaranForm}
          defaultValue={{ penanda_nama: kontak.nama, hubungan: "sendiri", setuju: detail.setuju ? "0" : "1" }}
          onSuccess={reload}
        >
          <Segmented
            name="setuju"
            label="Jawaban"
            options={[
              { value: "1", label: "Setuju" },
              { value: "0", label: "Menolak" },
            ]}
          />
          <TextField name="penanda_nama" label="Yang menjawab" required />
          <SelectField name="hubungan" label="Hubungan dengan pasien" options={PENANDA} required />
        </FormDialog>
        <Spacer />
        {kontak.terakhir && (
          <ActionButton
            {...target}
            size="sm"
            intent="surveyLink"
            onSuccess={({ data }) => setLink(String(data))}
          >
            Tautan survei
          </ActionButton>
        )}
      </Row>
      {link && <CopyField label="Survei untuk kunjungan terakhir" value={link} />}
      <SelectField
        name="sumber"
        label="Tahu klinik dari"
        placeholder="Belum diketahui"
        options={SUMBER}
        defaultValue={detail.sumber ?? ""}
        onChange={(value) => value && void sumber.submit({ pasien_id: kontak.id, sumber: value })}
      />
      <ActionForm {...target} intent="note" schema={CatatanForm} resetOnSuccess onSuccess={reload}>
        <TextField
          name="isi"
          label="Catatan baru"
          hint="Hasil menghubungi pasien. Jangan tulis hal medis di sini."
          autoFocus
        />
        <Row justify="end">
          <SubmitButton>Simpan catatan</SubmitButton>
        </Row>
      </ActionForm>
    </>
  );
}

export function KontakDialog({ kontak, onClose }: { kontak: Kontak; onClose: () => void }): ReactElement {
  const { data, error, retry } = useApi<{ data: KontakDetail }>(`/api/crm/kontak/${kontak.id}`);
  const canWrite = useCan("crm.write");
  const addresses = [kontak.no_rm, kontak.whatsapp && `+${kontak.whatsapp}`, kontak.email]
    .filter(Boolean)
    .join(" · ");
  return (
    <Dialog open onOpenChange={onClose} title={kontak.nama} description={addresses}>
      <Stack gap={3}>
        {error && <ErrorState title="Catatan gagal dimuat." onRetry={retry} compact />}
        {!data && !error && <Spinner />}
        {data && canWrite && <Editing kontak={kontak} detail={data.data} reload={retry} />}
        {data?.data.catatan.length === 0 && <Text muted>Belum ada catatan.</Text>}
        {data?.data.catatan.map(({ id, isi, petugas, created_at }) => (
          <div key={id}>
            <Text as="div" size="xs" muted>
              <DateTime value={created_at} /> · {petugas}
            </Text>
            {isi}
          </div>
        ))}
      </Stack>
    </Dialog>
  );
}
