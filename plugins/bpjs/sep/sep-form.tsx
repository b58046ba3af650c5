import { formatDate } from "@nadi/platform/format";
import {
  ActionForm,
  Card,
  Checkbox,
  DateField,
  FormActions,
  Grid,
  HiddenField,
  Row,
  SelectField,
  SubmitButton,
  TextField,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { RegionFields } from "../vclaim/reference-fields";
import type { SepPage } from "./page.server";
import {
  ASAL_RUJUKAN,
  ASESMEN,
  KELAS_NAIK,
  LAKA,
  PEMBIAYAAN,
  PENUNJANG,
  PROSEDUR,
  referralFields,
  SepForm,
  TUJUAN,
} from "./schema";

interface PartProps {
  page: SepPage;
  form: SepForm;
  change: (patch: Partial<SepForm>) => void;
}

function ReferralFields({ page: { referrals }, form, change }: PartProps): ReactElement {
  const options = referrals.map(({ nomor, poli, faskes, tanggal }) => ({
    value: nomor,
    label: `${poli.nama} · ${faskes.nama} · ${formatDate(tanggal)}`,
  }));
  function choose(nomor: string): void {
    const referral = referrals.find((one) => one.nomor === nomor);
    if (referral) change(referralFields(referral));
  }
  return (
    <>
      {options.length > 0 && (
        <SelectField
          name="pilihan"
          label="Rujukan yang berlaku di BPJS"
          options={options}
          value={form.no_rujukan ?? ""}
          onChange={choose}
          span="full"
        />
      )}
      <TextField
        name="no_rujukan"
        label="No. rujukan"
        required
        value={form.no_rujukan ?? ""}
        onChange={(no_rujukan) => change({ no_rujukan })}
      />
      <DateField
        name="tgl_rujukan"
        label="Tanggal rujukan"
        value={form.tgl_rujukan}
        onChange={(tgl_rujukan) => change({ tgl_rujukan })}
      />
      <TextField
        name="ppk_rujukan"
        label="Kode faskes perujuk"
        value={form.ppk_rujukan ?? ""}
        onChange={(ppk_rujukan) => change({ ppk_rujukan })}
      />
      <SelectField
        name="asal_rujukan"
        label="Asal rujukan"
        options={ASAL_RUJUKAN}
        placeholder={false}
        value={form.asal_rujukan}
        onChange={(asal) => change({ asal_rujukan: asal === "2" ? "2" : "1" })}
      />
      <TextField name="no_surat" label="No. surat kontrol" />
      <SelectField
        name="tujuan"
        label="Tujuan kunjungan"
        options={TUJUAN}
        placeholder={false}
        value={form.tujuan}
        onChange={(tujuan) => change({ tujuan: tujuan as SepForm["tujuan"] })}
      />
      {form.tujuan === "1" ? (
        <>
          <SelectField name="prosedur" label="Sifat prosedur" options={PROSEDUR} required />
          <SelectField name="penunjang" label="Penunjang" options={PENUNJANG} required />
        </>
      ) : (
        <SelectField
          name="asesmen"
          label="Alasan kunjungan ulang"
          options={ASESMEN}
          required={form.tujuan === "2"}
        />
      )}
    </>
  );
}

export function SepFormCard({ page }: { page: SepPage }): ReactElement {
  const [form, setForm] = useState(page.form);
  const change = (patch: Partial<SepForm>): void => setForm((before) => ({ ...before, ...patch }));
  const isStay = page.visit.poli_jenis === "rawat_inap";
  const asksReferral = !page.noSep && !isStay && page.visit.poli_jenis !== "ugd";
  const basis = [form.no_rujukan && `Rujukan ${form.no_rujukan}`, form.no_surat && `Surat ${form.no_surat}`];
  return (
    <Card
      title={isStay ? "SEP rawat inap" : "SEP rawat jalan"}
      description={page.noSep ? basis.filter(Boolean).join(" · ") : undefined}
    >
      <ActionForm intent="save" label="SEP" schema={SepForm} defaultValue={page.form}>
        {!asksReferral && <HiddenField name="asal_rujukan" value={form.asal_rujukan} />}
        {!asksReferral && <HiddenField name="tujuan" value={form.tujuan} />}
        <Grid columns={3}>
          {asksReferral && <ReferralFields page={page} form={form} change={change} />}
          {isStay && !page.noSep && (
            <TextField
              name="no_surat"
              label="No. SPRI"
              hint={page.form.no_surat ? undefined : "Terisi sendiri dari SPRI yang dibuat di sini."}
            />
          )}
          <SelectField name="dokter_id" label="DPJP" options={page.dokter} required />
          <TextField
            name="diagnosa"
            label="Diagnosis awal (ICD-10)"
            required
            value={form.diagnosa}
            onChange={(diagnosa) => change({ diagnosa })}
          />
          <TextField name="telepon" label="Telepon" type="tel" required />
          {isStay && (
            <SelectField
              name="kelas_naik"
              label="Naik kelas ke"
              options={KELAS_NAIK}
              placeholder="Tidak naik kelas"
            />
          )}
          {isStay && <SelectField name="pembiayaan" label="Pembayar selisih" options={PEMBIAYAAN} />}
          <SelectField
            name="laka"
            label="Kecelakaan"
            options={LAKA}
            placeholder={false}
            value={form.laka}
            onChange={(laka) => change({ laka: laka as SepForm["laka"] })}
          />
          {form.laka !== "0" && (
            <>
              <DateField name="tgl_kejadian" label="Tanggal kejadian" required />
              <TextField name="no_lp" label="No. laporan polisi" />
              <TextField name="sep_suplesi" label="SEP awal, bila suplesi" />
              <RegionFields initial={page.form} />
              <TextField name="kronologi" label="Kronologi" span="full" />
            </>
          )}
          <TextField name="catatan" label="Catatan" />
        </Grid>
        <Row gap={4}>
          <Checkbox name="eksekutif" label="Poli eksekutif" />
          <Checkbox name="cob" label="Ada asuransi lain (COB)" />
          <Checkbox name="katarak" label="Operasi katarak" />
        </Row>
        <FormActions>
          <SubmitButton shortcut="Ctrl+Enter">{page.isAsked ? "Simpan perubahan" : "Buat SEP"}</SubmitButton>
        </FormActions>
      </ActionForm>
    </Card>
  );
}
