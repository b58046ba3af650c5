import { ImportButton } from "@nadi/platform/client";
import { formatDate, formatRupiah, type PlainDate } from "@nadi/platform/format";
import {
  Button,
  DateField,
  EmptyState,
  FormDialog,
  Grid,
  Page,
  Pagination,
  RupiahField,
  SearchBox,
  SelectField,
  Table,
  TextField,
  useCan,
  useShell,
} from "@nadi/platform/ui";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { lamaPath, SALDO_AWAL_PATH } from "../paths";
import { DokumenLamaForm, POS_LAMA, type DokumenLama } from "./schema";

function AddDialog({ opening }: { opening: PlainDate }): ReactElement {
  return (
    <FormDialog
      title="Tambah dokumen lama"
      description="Masuk saldo awal dan modal, bukan pendapatan atau beban."
      trigger={
        <Button variant="primary" icon={Plus} shortcut="Alt+N">
          Tambah
        </Button>
      }
      intent="add"
      schema={DokumenLamaForm}
    >
      <Grid columns={2}>
        <SelectField
          name="pos"
          label="Jenis"
          options={Object.entries(POS_LAMA).map(([value, label]) => ({ value, label }))}
          autoFocus
          required
        />
        <TextField name="nomor" label="No. invoice atau faktur" required />
        <TextField
          name="pihak"
          label="Penjamin, pasien atau supplier"
          hint="Tulis sama dengan nama penjamin atau supplier di Nadi, agar umurnya digabung."
          span="full"
          required
        />
        <DateField name="tanggal" label="Tanggal dokumen" required />
        <DateField name="jatuh_tempo" label="Jatuh tempo" />
        <RupiahField name="jumlah" label={`Sisa per ${formatDate(opening)}`} required />
      </Grid>
    </FormDialog>
  );
}

interface ListPageProps {
  rows: DokumenLama[];
  total: number;
  opening: PlainDate;
}

export function ListPage({ rows, total, opening }: ListPageProps): ReactElement {
  const canAdd = useCan("keuangan.settings");
  return (
    <Page
      title="Piutang dan Utang Lama"
      description={`${useShell().cabang.nama}. Tagihan dari luar Nadi yang belum lunas per ${formatDate(opening)}.`}
      back={SALDO_AWAL_PATH}
      actions={
        canAdd && (
          <>
            <ImportButton kind="dokumen-lama" />
            <AddDialog opening={opening} />
          </>
        )
      }
    >
      <SearchBox label="Cari" placeholder="Nama atau nomor" />
      <Table<DokumenLama>
        label="Dokumen lama"
        rows={rows}
        rowLink={({ id }) => lamaPath(id)}
        empty={<EmptyState title="Belum ada piutang atau utang lama." filters={["q"]} />}
        columns={[
          { header: "Pihak", key: "pihak", link: true, sortable: true },
          { header: "Jenis", cell: ({ pos }) => POS_LAMA[pos] },
          { header: "Dokumen", key: "nomor" },
          {
            header: "Tanggal",
            key: "tanggal",
            sortable: true,
            nowrap: true,
            hideOnPhone: true,
            cell: ({ tanggal }) => formatDate(tanggal),
          },
          {
            header: "Saldo awal",
            numeric: true,
            nowrap: true,
            hideOnPhone: true,
            cell: ({ jumlah }) => formatRupiah(jumlah),
          },
          {
            header: "Sisa",
            key: "sisa",
            sortable: true,
            numeric: true,
            nowrap: true,
            cell: ({ sisa, alasan_batal }) => (alasan_batal ? "Batal" : sisa ? formatRupiah(sisa) : "Lunas"),
          },
        ]}
      />
      <Pagination total={total} />
    </Page>
  );
}
