import { describeKunjungan, kunjunganChanged, useAttending } from "@nadi/kunjungan/contract";
import { useLive } from "@nadi/platform/client";
import { formatRupiah } from "@nadi/platform/format";
import {
  ActionButton,
  Badge,
  Card,
  EmptyState,
  Notice,
  PatientBanner,
  PrintButton,
  useCan,
  Workspace,
} from "@nadi/platform/ui";
import { KELAS_RAWAT, tagihanUpdated } from "@nadi/tagihan/contract";
import { useLoaderData } from "@remix-run/react";
import { useState } from "react";
import { kasirChanged } from "../contract";
import { ClosedLaciNotice } from "../laci/open-laci";
import { KASIR_TAHAP, POS_PATH, rincianPath } from "../paths";
import { Balances, DepositButton } from "../saldo/balances";
import { SalesTable } from "../transaksi/sales-table";
import { AddItemDialog, CoverDialog, KelasDialog, PaketDialog, type OnRevised } from "./bill-dialogs";
import { BillForm } from "./bill-form";
import { visitBillAction, visitBillLoader } from "./bill-page.server";
import { ChargesTable } from "./charges-table";

export const loader = visitBillLoader;
export const action = visitBillAction;

function VisitBill() {
  const {
    visit,
    stay,
    isLocked,
    bill,
    balances,
    paket,
    kelas,
    hasKelas,
    others,
    isHere,
    isWithDokter,
    settled,
    sales,
    desk,
  } = useLoaderData<typeof loader>();
  const isActive = isHere && visit.status !== "cancelled";
  const canSell = useCan("kasir.sell") && isActive;
  const canCover = useCan("tagihan.cover") && isActive;
  const [ownRevision, setOwnRevision] = useState<string>();
  const onRevised: OnRevised = ({ data }) => setOwnRevision(data?.revision);
  const open = bill?.lines ?? [];
  useAttending(visit.id, KASIR_TAHAP, canSell && open.length > 0);
  const coverable = [...settled.filter(({ otomatis }) => otomatis), ...open];
  const isCovered = Boolean(bill?.penjamin) && settled.every(({ otomatis }) => otomatis);
  const banner = (
    <PatientBanner
      nama={visit.nama}
      noRm={visit.no_rm}
      tanggalLahir={visit.tgl_lahir}
      isAgeEstimated={visit.lahir_perkiraan}
      jenisKelamin={visit.jenis_kelamin}
      ageOn={visit.tanggal}
      deceased={visit.meninggal}
      penjamin={visit.penjamin_nama}
      kunjungan={describeKunjungan(visit)}
      back={POS_PATH}
      actions={
        <>
          {canCover && bill?.penjamin && coverable.length > 0 && (
            <CoverDialog {...{ bill, others, onRevised }} lines={coverable} />
          )}
          {canSell && paket.length > 0 && <PaketDialog {...{ paket, onRevised }} chosen={bill?.paketId} />}
          {canSell && !stay && (hasKelas || kelas) && <KelasDialog {...{ kelas, onRevised }} />}
          {canSell && <DepositButton desk={desk} />}
          {bill && (
            <PrintButton url={rincianPath(bill.id)} pdf={false}>
              Rincian
            </PrintButton>
          )}
          {canSell && !isLocked && (
            <AddItemDialog
              sellsGoods={desk.sellsGoods}
              penjaminId={visit.penjamin_id}
              kelas={stay?.kelas ?? kelas}
              onRevised={onRevised}
            />
          )}
        </>
      }
    >
      {stay && <Badge tone="info">Rawat inap {KELAS_RAWAT[stay.kelas]}</Badge>}
      {isWithDokter && <Badge tone="warning">Masih di poli</Badge>}
      {bill?.paketId && (
        <Badge tone="info">{paket.find(({ id }) => id === bill.paketId)?.nama ?? "Paket"}</Badge>
      )}
      {visit.status === "cancelled" && <Badge>Dibatalkan</Badge>}
      {settled.length > 0 && open.length === 0 && balances.utang === 0 && (
        <Badge tone="success">{isCovered ? "Ditanggung penjamin" : "Lunas"}</Badge>
      )}
    </PatientBanner>
  );
  return (
    <Workspace title={`Pembayaran ${visit.nama}`} banner={banner}>
      {!isHere && (
        <Notice tone="warning">
          Kunjungan ini terdaftar di cabang lain. Pindah cabang untuk melayaninya.
        </Notice>
      )}
      {stay && !stay.selesai_at && (
        <Notice tone="info">
          Pasien masih dirawat, jadi tagihan ini masih bertambah.
          {stay.deposit_diminta > 0 && ` Admisi meminta deposit ${formatRupiah(stay.deposit_diminta)}.`}
        </Notice>
      )}
      {isLocked && (
        <Notice
          tone="info"
          title="Tagihan rawat inap ini dikunci"
          actions={
            canSell && (
              <ActionButton
                intent="unlock"
                confirm={`Buka kunci tagihan ${visit.nama} selama 24 jam?`}
                reason
              >
                Buka kunci
              </ActionButton>
            )
          }
        >
          Biaya susulan baru dapat dicatat setelah kuncinya dibuka.
        </Notice>
      )}
      {bill && isHere && <Balances tagihanId={bill.id} {...{ balances, desk }} />}
      {canSell && <ClosedLaciNotice desk={desk} />}
      {bill &&
        open.length > 0 &&
        (canSell ? (
          <BillForm {...{ bill, desk, ownRevision, onRevised }} deposit={balances.deposit} />
        ) : (
          <ChargesTable title="Belum dibayar" lines={open} />
        ))}
      {sales.length > 0 && <SalesTable sales={sales} desk={desk} />}
      {settled.length > 0 && <ChargesTable title="Sudah diselesaikan" lines={settled} />}
      {open.length + settled.length === 0 && (
        <Card>
          <EmptyState
            title="Belum ada biaya"
            description="Tindakan dan resep muncul di sini begitu dicatat."
          />
        </Card>
      )}
    </Workspace>
  );
}

export default function Pasien() {
  useLive(tagihanUpdated, kunjunganChanged, kasirChanged);
  // Keyed, so that nothing typed for one patient reaches the next.
  return <VisitBill key={useLoaderData<typeof loader>().visit.id} />;
}
