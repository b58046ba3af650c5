import { formatDate } from "@nadi/platform/format";
import { id } from "@nadi/platform/schema";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Button,
  DateField,
  FormDialog,
  Grid,
  LinkButton,
  Notice,
  NumberField,
  Row,
  SearchBox,
  SelectField,
  Status,
  TextField,
  useCan,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { MapPin, Pencil } from "lucide-react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { annualLeaveDays } from "../settings.server";
import { forgetFace } from "../wajah/wajah.server";
import { listKepegawaian, saveKepegawaian, type KepegawaianRow } from "./kepegawaian.server";
import { listLokasi } from "./lokasi.server";
import { KepegawaianForm, STATUS_KERJA } from "./schema";

export const loader = screenLoader(async (ctx, { query }) => {
  const sites = await listLokasi(ctx);
  return {
    page: await listKepegawaian(ctx, query),
    sites: sites.map(({ id: value, nama: label }) => ({ value, label })),
    hasSite: sites.some(({ cabang_id }) => cabang_id === ctx.cabang.id),
    branches: await ctx
      .db("cabang")
      .orderBy("nama")
      .select<{ value: string; label: string }[]>("id as value", "nama as label"),
    jatah: annualLeaveDays.get(ctx),
  };
});

export const action = screenAction({
  save: form(KepegawaianForm, async (ctx, input) => {
    await saveKepegawaian(ctx, input);
    return { message: "Data kepegawaian disimpan." };
  }),
  forgetFace: form(v.object({ karyawan_id: id() }), async (ctx, { karyawan_id }) => {
    await forgetFace(ctx, karyawan_id);
    return { message: "Data wajah dihapus." };
  }),
});

function EditDialog({ row, onClose }: { row: KepegawaianRow; onClose: () => void }): ReactElement {
  const { sites, branches, jatah } = useLoaderData<typeof loader>();
  const values = { karyawan_id: row.id };
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={row.nama}
      intent="save"
      schema={KepegawaianForm}
      defaultValue={row}
      values={values}
      version={row.version}
    >
      <Grid columns={2}>
        <TextField name="jabatan" label="Jabatan" autoFocus />
        <SelectField name="status_kerja" label="Status kerja" options={STATUS_KERJA} />
        <DateField name="mulai_kerja" label="Mulai kerja" />
        <DateField name="akhir_kontrak" label="Akhir kontrak" />
        <SelectField name="cabang_id" label="Cabang" options={branches} placeholder="Semua cabang" />
        <SelectField
          name="lokasi_id"
          label="Lokasi absen"
          options={sites}
          placeholder="Semua lokasi cabang"
        />
        <NumberField
          name="jatah_cuti"
          label="Jatah cuti setahun"
          unit="hari"
          hint={`Kosong berarti ${jatah} hari.`}
        />
      </Grid>
      {row.wajah_foto_id && (
        <Row>
          <img src={`/api/files/${row.wajah_foto_id}`} alt="Wajah yang didaftarkan" height={96} />
          <ActionButton
            intent="forgetFace"
            values={values}
            confirm={`${row.nama} dapat mendaftarkan wajahnya lagi di Absensi Saya.`}
            danger
            onSuccess={onClose}
          >
            Hapus data wajah
          </ActionButton>
        </Row>
      )}
    </FormDialog>
  );
}

export default function KepegawaianScreen(): ReactElement {
  const { page, hasSite } = useLoaderData<typeof loader>();
  const canWrite = useCan("hrd.karyawan.write");
  const canAdd = useCan("master.karyawan.write");
  const [editing, setEditing] = useState<KepegawaianRow>();
  return (
    <Worklist<KepegawaianRow>
      title="Data Kepegawaian"
      actions={
        <>
          <LinkButton to="/admin/hrd/lokasi" icon={MapPin}>
            Lokasi kerja
          </LinkButton>
          {canAdd && <LinkButton to="/admin/master/karyawan">Karyawan dan akun</LinkButton>}
        </>
      }
      tabs={page.tabs}
      tab={page.tab}
      filters={<SearchBox placeholder="Nama, nomor atau jabatan" />}
      rows={page.data}
      columns={[
        { header: "Nama", key: "nama" },
        { header: "No. pegawai", key: "nip" },
        { header: "Jabatan", key: "jabatan" },
        { header: "Status kerja", cell: (row) => row.status_kerja && STATUS_KERJA[row.status_kerja] },
        { header: "Akhir kontrak", cell: (row) => row.akhir_kontrak && formatDate(row.akhir_kontrak) },
        { header: "Tempat kerja", cell: (row) => row.lokasi ?? row.cabang ?? "Semua cabang" },
        { header: "Sisa cuti", key: "sisa_cuti", numeric: true },
        {
          header: "Wajah",
          cell: (row) => (row.wajah_foto_id ? <Status tone="success">Terdaftar</Status> : "Belum"),
        },
      ]}
      rowAction={(row) =>
        canWrite && (
          <Button size="sm" icon={Pencil} aria-label={`Ubah ${row.nama}`} onClick={() => setEditing(row)}>
            Ubah
          </Button>
        )
      }
      empty="Tidak ada karyawan di sini."
      pagination={{ total: page.total }}
    >
      {!hasSite && (
        <Notice tone="warning" title="Cabang ini belum punya lokasi kerja">
          Sampai lokasinya diisi, setiap absen harus ditinjau atasan.
        </Notice>
      )}
      {editing && <EditDialog row={editing} onClose={() => setEditing(undefined)} />}
    </Worklist>
  );
}
