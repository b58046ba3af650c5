import { useLive } from "@nadi/platform/client";
import { formatClock, formatDate, formatNumber, formatRupiah } from "@nadi/platform/format";
import { form, ListQuery, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Card,
  CopyField,
  EmptyState,
  Grid,
  Notice,
  Page,
  Pagination,
  Stat,
  Status,
  Table,
  type Column,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { referralLink } from "../mitra/mitra.server";
import { PENCAIRAN_COLUMNS } from "../pencairan/columns";
import { minimumPayout, pencairanQuery } from "../pencairan/pencairan.server";
import type { Pencairan } from "../pencairan/schema";
import { affiliatorChanged } from "../topics";
import { BookDialog } from "./book-dialog";
import { bookReferral, findOwn, listOwnReferrals, requestOwnPayout } from "./portal.server";
import { BookForm, type OwnReferral } from "./schema";

const LATEST_PAYOUTS = 24;

export const loader = screenLoader(async (ctx, { query, origin }) => {
  const own = await findOwn(ctx);
  if (!own) return null;
  return {
    kode: own.kode,
    saldo: own.saldo,
    link: referralLink(ctx, origin, own.kode),
    minimum: minimumPayout.get(ctx),
    referrals: await listOwnReferrals(ctx, own, { page: readQuery(ListQuery, query).page }),
    payouts: (await pencairanQuery(ctx, { affiliator_id: own.id })
      .orderBy("id", "desc")
      .limit(LATEST_PAYOUTS)) as Pencairan[],
  };
});

export const action = screenAction({
  book: form(BookForm, async (ctx, input) => ({
    data: `${input.nama}, ${formatDate(input.tanggal)} pukul ${formatClock(input.jam)}. Berikan kode booking ${await bookReferral(ctx, input)} kepadanya.`,
  })),
  request: form(v.object({}), (ctx) =>
    requestOwnPayout(ctx).then(() => ({ message: "Pencairan diajukan kepada klinik." })),
  ),
});

const STATUS = {
  booked: <Status tone="info">Terjadwal</Status>,
  arrived: <Status tone="success">Datang</Status>,
  missed: <Status tone="neutral">Tidak jadi</Status>,
};

const COLUMNS: Column<OwnReferral>[] = [
  { header: "Tanggal", nowrap: true, cell: ({ tanggal }) => formatDate(tanggal) },
  { header: "Inisial", key: "inisial", nowrap: true },
  { header: "Status", cell: ({ status }) => STATUS[status] },
  {
    header: "Komisi",
    numeric: true,
    nowrap: true,
    cell: ({ komisi }) => (komisi ? formatRupiah(komisi) : "–"),
  },
];

export default function Portal(): ReactElement {
  const own = useLoaderData<typeof loader>();
  const [booked, setBooked] = useState<string>();
  useLive(affiliatorChanged);
  if (!own)
    return (
      <Page title="Rujukan Saya">
        <EmptyState
          title="Akun ini bukan akun affiliator"
          description="Di halaman ini seorang affiliator mendaftarkan pasien, dan melihat rujukan serta saldonya sendiri. Akunnya dibuat saat ia disetujui di menu Affiliator."
        />
      </Page>
    );
  return (
    <Page
      title="Rujukan Saya"
      description="Komisi masuk setelah tagihan pasien lunas."
      actions={
        <>
          <ActionButton intent="request">Cairkan saldo</ActionButton>
          <BookDialog onBooked={setBooked} />
        </>
      }
    >
      {booked && (
        <Notice tone="success" title="Janji temu dibuat">
          {booked}
        </Notice>
      )}
      <Grid columns={3}>
        <Stat
          label="Saldo komisi"
          value={formatRupiah(own.saldo)}
          hint={`Dapat dicairkan mulai ${formatRupiah(own.minimum)}`}
        />
        <Stat label="Rujukan" value={formatNumber(own.referrals.total)} />
        <Stat label="Kode saya" value={own.kode} hint="Disebut pasien saat mendaftar" />
      </Grid>
      {own.link && <CopyField label="Tautan saya" value={own.link} />}
      <Card title="Rujukan" flush>
        <Table
          label="Rujukan"
          rows={own.referrals.data}
          columns={COLUMNS}
          empty="Belum ada rujukan. Bagikan kode Anda."
        />
      </Card>
      <Pagination total={own.referrals.total} />
      <Card title="Pencairan" flush>
        <Table
          label="Pencairan"
          rows={own.payouts}
          columns={PENCAIRAN_COLUMNS}
          empty="Belum ada pencairan."
          cards
        />
      </Card>
    </Page>
  );
}
