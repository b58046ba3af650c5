import { formatClock, formatNumber } from "@nadi/platform/format";
import {
  ActionForm,
  Card,
  Checkbox,
  DateField,
  FormActions,
  Grid,
  HiddenField,
  Notice,
  NumberField,
  SelectField,
  Split,
  Stack,
  SubmitButton,
  TextField,
  useApi,
  useToday,
  withQuery,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { JENIS_AKUN } from "../akun/schema";
import type { Reach } from "../kontak/segmen.server";
import { ContentFields, Preview } from "./content-fields";
import type { EditorChoices } from "./draft.server";
import { JENIS_KAMPANYE, KampanyeForm, type Content, type JenisKampanye, type Kampanye } from "./schema";
import { STARTER_TEXTS } from "./variables";

export function ReachNotice({
  segmenId,
  isEmail,
}: {
  segmenId: string | null;
  isEmail: boolean;
}): ReactElement {
  const { data, error } = useApi<{ data: Reach }>(withQuery("/api/crm/jangkauan", { segmen_id: segmenId }));
  if (!data)
    return (
      <Notice tone={error ? "danger" : "info"}>
        {error ? "Jumlah penerima gagal dimuat." : "Menghitung penerima…"}
      </Notice>
    );
  const count = isEmail ? data.data.email : data.data.whatsapp;
  return (
    <Notice tone={count > 0 ? "info" : "warning"} title={`${formatNumber(count)} penerima`}>
      Dari {formatNumber(data.data.pasien)} pasien, hanya yang setuju dan punya{" "}
      {isEmail ? "email" : "nomor WhatsApp"} yang dikirimi.
    </Notice>
  );
}

function TimingFields({ jenis }: { jenis: JenisKampanye }): ReactElement {
  const today = useToday();
  const isReminder = jenis === "janji" || jenis === "kontrol";
  return (
    <Card title="Waktu" description="Di luar jam kirim, pesan menunggu sampai jam mulai berikutnya.">
      <Grid columns={4} phoneColumns={2} gap={3}>
        {jenis === "promosi" && (
          <DateField name="tanggal" label="Tanggal kirim" hint="Kosong berarti segera." min={today} />
        )}
        {jenis === "promosi" && <TextField name="jam" label="Pukul" />}
        {isReminder && <NumberField name="hari" label="Dikirim" unit="hari sebelumnya" span={2} required />}
        <TextField name="jam_mulai" label="Jam kirim dari" required />
        <TextField name="jam_selesai" label="Jam kirim sampai" required />
      </Grid>
      {isReminder && (
        <Checkbox
          name="tanpa_persetujuan"
          label="Ingatkan juga pasien yang belum ditanya soal pesan promosi"
          hint="Hanya bila pesannya tidak berisi promosi. Yang menolak tetap tidak dikirimi."
        />
      )}
    </Card>
  );
}

export function Editor({
  initial,
  accounts,
  segments,
}: EditorChoices & { initial: Partial<Kampanye> }): ReactElement {
  const [jenis, setJenis] = useState(initial.jenis ?? "promosi");
  const [akunId, setAkunId] = useState(initial.akun_id ?? accounts[0]?.id ?? "");
  const [segmenId, setSegmenId] = useState(initial.segmen_id ?? "");
  const [content, setContent] = useState<Content>({
    subjek: initial.subjek ?? null,
    isi: (!initial.templat && initial.isi) || STARTER_TEXTS[jenis],
    templat: initial.templat ?? null,
    parameter: initial.parameter ?? [],
  });
  const akun = accounts.find(({ id }) => id === akunId);
  const isFixed = Boolean(initial.dimulai);
  const changeJenis = (next: string): void => {
    if (content.isi === STARTER_TEXTS[jenis])
      setContent({ ...content, isi: STARTER_TEXTS[next as JenisKampanye] });
    setJenis(next as JenisKampanye);
  };
  const shown: Content =
    akun?.jenis === "whatsapp"
      ? { ...content, subjek: null, isi: content.templat?.isi ?? "Pilih templatnya." }
      : { ...content, templat: null, subjek: akun?.jenis === "email" ? content.subjek : null };
  const defaults = {
    ...initial,
    hari: String(initial.hari ?? 1),
    jam: initial.jam ? formatClock(initial.jam) : "",
    jam_mulai: formatClock(initial.jam_mulai ?? "08:00"),
    jam_selesai: formatClock(initial.jam_selesai ?? "20:00"),
  };
  const side = (
    <Stack>
      {jenis === "promosi" && !isFixed && (
        <ReachNotice segmenId={segmenId} isEmail={akun?.jenis === "email"} />
      )}
      {(akun?.jenis !== "whatsapp" || content.templat) && <Preview content={shown} />}
    </Stack>
  );
  return (
    <ActionForm
      intent="save"
      schema={KampanyeForm}
      defaultValue={defaults}
      version={initial.version}
      warnUnsaved
    >
      <Split side={side} sideWidth={340}>
        <Stack>
          <Card>
            <Grid columns={2} gap={3}>
              <TextField name="nama" label="Nama kampanye" required autoFocus />
              <SelectField
                name="jenis"
                label="Jenis"
                options={JENIS_KAMPANYE}
                placeholder={false}
                value={jenis}
                onChange={changeJenis}
                disabled={isFixed}
              />
              <SelectField
                name="akun_id"
                label="Dikirim dari"
                options={accounts.map((each) => ({
                  value: each.id,
                  label: `${each.nama} · ${JENIS_AKUN[each.jenis]}`,
                }))}
                value={akunId}
                onChange={setAkunId}
                disabled={isFixed}
                required
              />
              {jenis === "promosi" && (
                <SelectField
                  name="segmen_id"
                  label="Segmen"
                  placeholder="Semua pasien"
                  options={segments.map(({ id, nama }) => ({ value: id, label: nama }))}
                  value={segmenId}
                  onChange={setSegmenId}
                  disabled={isFixed}
                />
              )}
            </Grid>
            {isFixed && <HiddenField name="jenis" value={jenis} />}
            {isFixed && <HiddenField name="akun_id" value={akunId} />}
            {akun && (
              <ContentFields
                akun={akun}
                jenis={jenis}
                content={content}
                onChange={(patch) => setContent({ ...content, ...patch })}
              />
            )}
          </Card>
          <TimingFields jenis={jenis} />
        </Stack>
      </Split>
      <FormActions>
        <SubmitButton shortcut="Ctrl+Enter">Simpan dan tinjau</SubmitButton>
      </FormActions>
    </ActionForm>
  );
}
