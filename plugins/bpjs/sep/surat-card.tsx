import { formatDate } from "@nadi/platform/format";
import {
  ActionButton,
  Button,
  Card,
  Checkbox,
  DateField,
  FormDialog,
  Grid,
  PrintButton,
  Row,
  SelectField,
  Stack,
  Text,
  TextField,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { suratPrintPath } from "../paths";
import { ReferencePicker } from "../vclaim/reference-fields";
import type { SepPage } from "./page.server";
import { PrbFields } from "./prb-fields";
import { JENIS_SURAT, SuratForm, TIPE_RUJUKAN, type JenisSurat } from "./schema";

function SuratDialog({
  page,
  jenis,
  saved,
}: {
  page: SepPage;
  jenis: JenisSurat;
  saved?: SuratForm;
}): ReactElement {
  const { visit, form } = page;
  const {
    faskes = null,
    poli_tujuan = null,
    ...initial
  } = saved ?? {
    ...{
      tanggal: jenis === "kontrol" ? visit.tgl_kontrol : visit.tanggal,
      poli_id: page.letterDraft.poli_id,
    },
    prb: page.letterDraft.prb,
    ...{ dokter_id: form.dokter_id, diagnosa: form.diagnosa, tipe: "0", faskes: null, poli_tujuan: null },
  };
  return (
    <FormDialog
      title={JENIS_SURAT[jenis]}
      description={visit.nama}
      intent="surat"
      schema={SuratForm}
      values={{ jenis }}
      defaultValue={initial}
      trigger={<Button size="sm">{saved ? "Ubah" : `Buat ${JENIS_SURAT[jenis]}`}</Button>}
    >
      <Grid columns={2}>
        <DateField name="tanggal" label="Tanggal rencana" required autoFocus />
        {jenis === "rujukan" ? (
          <>
            <SelectField name="tipe" label="Tipe rujukan" options={TIPE_RUJUKAN} required />
            <ReferencePicker name="faskes" label="Faskes tujuan" jenis="faskes" initial={faskes} />
            <ReferencePicker name="poli_tujuan" label="Poli tujuan" jenis="poli" initial={poli_tujuan} />
            <TextField name="diagnosa" label="Diagnosis (ICD-10)" required />
            <TextField name="catatan" label="Catatan" />
            <Checkbox name="rawat_inap" label="Untuk rawat inap" />
          </>
        ) : (
          <>
            <SelectField name="poli_id" label="Poli" options={page.poli} required />
            <SelectField name="dokter_id" label="Dokter" options={page.dokter} required span="full" />
            {jenis === "kontrol" && <PrbFields initial={saved?.prb_penyakit} />}
          </>
        )}
      </Grid>
    </FormDialog>
  );
}

export function SuratCard({ page, canSend }: { page: SepPage; canSend: boolean }): ReactElement {
  const kinds: JenisSurat[] = page.noSep || page.isAsked ? ["kontrol", "spri", "rujukan"] : ["spri"];
  const missing = kinds.filter((jenis) => !page.surat.some(({ isian }) => isian.jenis === jenis));
  return (
    <Card title="Surat">
      {page.surat.length === 0 && <Text muted>Belum ada surat.</Text>}
      {page.surat.map(({ id, isian, nomor }) => (
        <Stack key={id} gap={1}>
          <Text strong>
            {JENIS_SURAT[isian.jenis]}, {formatDate(isian.tanggal)}
          </Text>
          <Text size="sm" muted>
            {nomor ?? "Belum diterima BPJS"}
          </Text>
          <Row gap={1}>
            {nomor && (
              <PrintButton size="sm" pdf={false} url={suratPrintPath(id)}>
                Cetak
              </PrintButton>
            )}
            {canSend && <SuratDialog page={page} jenis={isian.jenis} saved={isian} />}
            {canSend && (
              <ActionButton
                size="sm"
                variant="ghost"
                intent="removeSurat"
                values={{ id }}
                confirm={`${JENIS_SURAT[isian.jenis]} ${page.visit.nama} dihapus dari BPJS.`}
                reason
                danger
              >
                Hapus
              </ActionButton>
            )}
          </Row>
        </Stack>
      ))}
      {canSend && (
        <Row gap={2}>
          {missing.map((jenis) => (
            <SuratDialog key={jenis} page={page} jenis={jenis} />
          ))}
        </Row>
      )}
    </Card>
  );
}
