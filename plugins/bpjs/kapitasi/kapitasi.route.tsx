import { listTransferOptions } from "@nadi/master/contract.server";
import { formatDate, formatMonth, formatNumber, formatRupiah } from "@nadi/platform/format";
import { form, listDocuments, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Button,
  DateField,
  FormDialog,
  Grid,
  MonthPicker,
  NumberField,
  RupiahField,
  SelectField,
  useToday,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { cancelKapitasi, receiveKapitasi, type Kapitasi } from "./kapitasi.server";
import { KapitasiForm, UndoForm } from "./schema";

export const loader = screenLoader(async (ctx, { query }) => ({
  accounts: await listTransferOptions(ctx),
  list: await listDocuments<Kapitasi>(ctx, query, {
    rows: ctx
      .db("bpjs_kapitasi")
      .where({ cabang_id: ctx.cabang.id })
      .select("id", "bulan", "tanggal", "peserta", "jumlah", "alasan_batal"),
    search: ["bulan"],
    tabs: {
      diterima: { label: "Diterima", where: "alasan_batal is null" },
      batal: { label: "Batal", where: "alasan_batal is not null" },
    },
  }),
}));

export const action = screenAction({
  receive: form(KapitasiForm, (ctx, input) =>
    receiveKapitasi(ctx, input).then(() => ({ message: "Kapitasi dibukukan." })),
  ),
  cancel: form(UndoForm, cancelKapitasi),
});

export default function KapitasiScreen(): ReactElement {
  const { list, accounts } = useLoaderData<typeof loader>();
  const today = useToday();
  const initial = { bulan: today.slice(0, 7), tanggal: today, metode_bayar_id: accounts[0]?.value };
  const receive = (
    <FormDialog
      title="Catat kapitasi"
      intent="receive"
      schema={KapitasiForm}
      defaultValue={initial}
      trigger={
        <Button variant="primary" icon={Plus}>
          Catat kapitasi
        </Button>
      }
    >
      <Grid columns={2}>
        <MonthPicker name="bulan" label="Untuk bulan" format="YYYY-MM" required />
        <DateField name="tanggal" label="Tanggal diterima" max={today} required />
        <NumberField name="peserta" label="Peserta terdaftar" required />
        <RupiahField name="jumlah" label="Jumlah diterima" required />
        <SelectField
          name="metode_bayar_id"
          label="Rekening"
          hint="Metode bayar berjenis transfer."
          options={accounts}
          span="full"
          required
        />
      </Grid>
    </FormDialog>
  );
  return (
    <Worklist<Kapitasi>
      title="Kapitasi"
      description="Pembayaran bulanan BPJS untuk cabang ini. Langsung masuk pembukuan."
      actions={receive}
      tabs={list.tabs}
      tab={list.tab}
      rows={list.data}
      columns={[
        { header: "Bulan", cell: (row) => formatMonth(row.bulan) },
        { header: "Diterima", cell: (row) => formatDate(row.tanggal) },
        { header: "Peserta", cell: (row) => formatNumber(row.peserta), numeric: true },
        {
          header: "Per peserta",
          cell: (row) => formatRupiah(Math.round(row.jumlah / row.peserta)),
          numeric: true,
        },
        { header: "Jumlah", cell: (row) => formatRupiah(row.jumlah), numeric: true },
        list.tab === "batal" && { header: "Alasan", key: "alasan_batal" },
      ]}
      rowAction={({ id, bulan, alasan_batal }) =>
        !alasan_batal && (
          <ActionButton
            size="sm"
            variant="ghost"
            intent="cancel"
            values={{ id }}
            confirm={`Jurnal kapitasi ${formatMonth(bulan)} dibalik.`}
            reason
            danger
          >
            Batalkan
          </ActionButton>
        )
      }
      empty="Belum ada kapitasi yang dicatat."
      pagination={{ total: list.total }}
    />
  );
}
