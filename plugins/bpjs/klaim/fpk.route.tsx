import { listTransferOptions } from "@nadi/master/contract.server";
import { useLive } from "@nadi/platform/client";
import { formatDate, formatRupiah } from "@nadi/platform/format";
import { outboxChanged } from "@nadi/platform/plugin";
import { text } from "@nadi/platform/schema";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Button,
  DateField,
  FormDialog,
  Grid,
  MonthPicker,
  Notice,
  RupiahField,
  SelectField,
  useCan,
  useToday,
  useUrlParams,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { connectedSince } from "../koneksi/koneksi.server";
import { NotConnected } from "../koneksi/not-connected";
import { KLAIM_PATH, VCLAIM_SETTINGS_PATH } from "../paths";
import { monthOf } from "./month.server";
import { listFpk, payFpk, undoFpk, type Fpk } from "./payment.server";
import { FpkPayForm } from "./schema";
import { askVerdicts, verdictOutbox } from "./verdict.server";

export const loader = screenLoader(async (ctx, { query }) => {
  const bulan = monthOf(ctx, query);
  const asking = await verdictOutbox.find(ctx, ctx.cabang.id);
  return {
    bulan,
    rows: await listFpk(ctx, bulan),
    accounts: ctx.can("bpjs.keuangan") ? await listTransferOptions(ctx) : [],
    asking: asking && asking.status !== "sent" ? { message: asking.message } : null,
    isConnected: Boolean(await connectedSince(ctx, "vclaim")),
  };
});

const finance = { permission: "bpjs.keuangan" };

export const action = screenAction({
  ask: form(v.object({}), (ctx) =>
    askVerdicts(ctx).then(() => ({ message: "Klaim yang masih diajukan ditanyakan ke VClaim." })),
  ),
  pay: form(
    FpkPayForm,
    async (ctx, input) => ({ message: `${await payFpk(ctx, input)} klaim dibukukan.` }),
    finance,
  ),
  undo: form(
    v.object({ no_fpk: text(), alasan: text() }),
    (ctx, { no_fpk, alasan }) =>
      undoFpk(ctx, no_fpk, alasan).then(() => ({ message: "Klaim kembali menjadi piutang." })),
    finance,
  ),
});

function Payment({
  fpk,
  accounts,
}: {
  fpk: Fpk;
  accounts: { value: string; label: string }[];
}): ReactElement {
  const { id: no_fpk, menunggu, klaim, sisa } = fpk;
  const today = useToday();
  if (menunggu === 0)
    return (
      <ActionButton
        size="sm"
        variant="ghost"
        intent="undo"
        values={{ no_fpk }}
        confirm={`${klaim} klaim pada FPK ${no_fpk} kembali menjadi piutang.`}
        reason
        danger
      >
        Batalkan
      </ActionButton>
    );
  return (
    <FormDialog
      title={`Pembayaran FPK ${no_fpk}`}
      description={`${menunggu} klaim, disetujui ${formatRupiah(sisa)}. Yang tidak disetujui menjadi selisih klaim.`}
      intent="pay"
      schema={FpkPayForm}
      values={{ no_fpk }}
      defaultValue={{ tanggal: today, metode_bayar_id: accounts[0]?.value }}
      trigger={
        <Button size="sm" variant="primary">
          Catat pembayaran
        </Button>
      }
    >
      <Grid columns={2}>
        <RupiahField name="jumlah" label="Diterima menurut rekening koran" required autoFocus />
        <DateField name="tanggal" label="Tanggal diterima" required />
        <SelectField name="metode_bayar_id" label="Rekening" options={accounts} />
      </Grid>
    </FormDialog>
  );
}

const money = (header: string, name: "tarif" | "disetujui" | "dibayar") => ({
  header,
  numeric: true,
  cell: (row: Fpk) => formatRupiah(row[name]),
});

export default function PembayaranKlaim(): ReactElement {
  const { bulan, rows, accounts, asking, isConnected } = useLoaderData<typeof loader>();
  const [, setParams] = useUrlParams();
  const [canPay, canCode] = [useCan("bpjs.keuangan"), useCan("bpjs.klaim")];
  useLive(outboxChanged);
  return (
    <Worklist<Fpk>
      title="Pembayaran Klaim BPJS"
      description="FPK yang belum dibayar, dan FPK bulan pulang ini. Hasil verifikasi diambil dari VClaim tiap malam."
      actions={
        <>
          <MonthPicker
            label="Bulan pulang"
            hideLabel
            format="YYYY-MM"
            value={bulan}
            onChange={(value) => setParams({ bulan: value })}
          />
          {isConnected && (canPay || canCode) && (
            <ActionButton intent="ask">Ambil hasil verifikasi</ActionButton>
          )}
        </>
      }
      rows={rows}
      rowLink={({ id, menunggu, dari }) =>
        `${KLAIM_PATH}?q=${encodeURIComponent(id)}&bulan=${dari.slice(0, 7)}&status=${menunggu > 0 ? "disetujui" : "selesai"}`
      }
      columns={[
        { header: "No. FPK", key: "id", link: true },
        { header: "Jenis", key: "jenis" },
        {
          header: "Pulang",
          cell: ({ dari, sampai }) => [...new Set([dari, sampai])].map((day) => formatDate(day)).join(" – "),
        },
        { header: "Klaim", key: "klaim", numeric: true },
        money("Diajukan", "tarif"),
        money("Disetujui", "disetujui"),
        money("Dibayar", "dibayar"),
      ]}
      rowAction={canPay ? (fpk) => <Payment fpk={fpk} accounts={accounts} /> : undefined}
      empty="Belum ada klaim yang disetujui BPJS."
    >
      {!isConnected && <NotConnected to={VCLAIM_SETTINGS_PATH} service="VClaim" />}
      {asking && (
        <Notice
          tone={asking.message ? "warning" : "info"}
          title={asking.message ? "Hasil verifikasi belum terambil semua" : "Hasil verifikasi sedang diambil"}
        >
          {asking.message}
        </Notice>
      )}
    </Worklist>
  );
}
