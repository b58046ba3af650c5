import { PasienPicker } from "@nadi/pasien/contract";
import { getPasien } from "@nadi/pasien/contract.server";
import { useLive } from "@nadi/platform/client";
import { id, integer, optional } from "@nadi/platform/schema";
import { readQuery, screenAction, screenLoader, type Context } from "@nadi/platform/server";
import {
  Card,
  DateTime,
  LinkButton,
  PatientBanner,
  PrintButton,
  Row,
  Table,
  useCan,
  useUrlParams,
  Worklist,
  Workspace,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { openResults } from "../access.server";
import { labKritisChanged, labRilisChanged } from "../contract";
import { RincianTables } from "../hasil/value";
import { acknowledgeForm, openKritis } from "../kritis/kritis.server";
import { KritisNotice } from "../kritis/notice";
import type { Kritis } from "../kritis/schema";
import { ORDER_COLUMNS, pengirimColumn, Progress } from "../order/columns";
import type { OrderRow } from "../order/rows";
import { listByPeriod, orderRows, type DatedPage } from "../order/rows.server";
import { historyPath, suratPath } from "../paths";
import { Cumulative } from "./cumulative";
import { loadRiwayat, type Riwayat } from "./riwayat.server";

const ORDERS_SHOWN = 12;

const Query = v.object({ pasien: optional(id()), jumlah: optional(integer({ min: 1, max: 500 })) });

interface PatientResults {
  id: string;
  banner: {
    nama: string;
    noRm: string;
    tanggalLahir: string;
    isAgeEstimated: boolean;
    jenisKelamin: "L" | "P";
    deceased: boolean;
  };
  riwayat: Riwayat;
  orders: OrderRow[];
  kritis: Kritis[];
  count: number;
}

async function loadPatient(ctx: Context, pasienId: string, count: number): Promise<PatientResults> {
  const pasien = await getPasien(ctx, pasienId);
  await openResults(ctx, pasien.id, ctx.can("rekam-medis.read") ? historyPath(pasien.id) : undefined);
  const {
    nama,
    no_rm: noRm,
    tgl_lahir: tanggalLahir,
    lahir_perkiraan: isAgeEstimated,
    jenis_kelamin: jenisKelamin,
    meninggal: deceased,
  } = pasien;
  return {
    id: pasien.id,
    banner: { nama, noRm, tanggalLahir, isAgeEstimated, jenisKelamin, deceased },
    riwayat: await loadRiwayat(ctx, pasien.id, count),
    orders: await orderRows(ctx).where("k.pasien_id", pasien.id).orderBy("o.created_at", "desc").limit(count),
    kritis: await openKritis(ctx).where("k.pasien_id", pasien.id),
    count,
  };
}

export const loader = screenLoader(async (ctx, { query }) => {
  const { pasien, jumlah } = readQuery(Query, query);
  return pasien
    ? { patient: await loadPatient(ctx, pasien, jumlah ?? ORDERS_SHOWN) }
    : { recent: await listByPeriod(ctx, query, { by: "dirilis_at", days: 7 }) };
});

export const action = screenAction({ acknowledge: acknowledgeForm });

function Patient({ id: pasienId, banner, riwayat, orders, kritis, count }: PatientResults): ReactElement {
  return (
    <Workspace title={`Hasil laboratorium ${banner.nama}`} banner={<PatientBanner {...banner} back />}>
      {kritis.map((each) => (
        <KritisNotice key={each.id} kritis={each} forDoctor />
      ))}
      <Cumulative {...riwayat} />
      <RincianTables results={riwayat.series.flatMap(({ points }) => points.slice(0, 1))} />
      {riwayat.hasMore && (
        <Row>
          <LinkButton to={`${historyPath(pasienId)}&jumlah=${count + ORDERS_SHOWN}`}>
            Tampilkan yang lebih lama
          </LinkButton>
        </Row>
      )}
      <Card title="Permintaan" flush>
        <Table<OrderRow>
          label="Permintaan"
          rows={orders}
          empty="Belum ada permintaan."
          columns={[
            { header: "Diminta", nowrap: true, cell: ({ created_at }) => <DateTime value={created_at} /> },
            { header: "Pemeriksaan", key: "pemeriksaan" },
            pengirimColumn,
            { header: "Status", cell: (row) => <Progress {...row} /> },
            {
              header: "Surat",
              hideHeader: true,
              align: "right",
              cell: ({ surat_id }) => surat_id && <PrintButton size="sm" url={suratPath(surat_id)} />,
            },
          ]}
        />
      </Card>
    </Workspace>
  );
}

function Recent({ page }: { page: DatedPage }): ReactElement {
  const [, setParams] = useUrlParams();
  return (
    <Worklist<OrderRow>
      title="Hasil Laboratorium"
      description="Cari pasien untuk melihat semua hasilnya. Di bawah ini hasil tujuh hari terakhir."
      rows={page.data}
      columns={[...ORDER_COLUMNS, pengirimColumn]}
      rowAction={(row) => (
        <LinkButton size="sm" to={historyPath(row.pasien_id)}>
          Lihat hasil
        </LinkButton>
      )}
      empty="Belum ada hasil yang dirilis dalam tujuh hari terakhir."
      pagination={{ total: page.total }}
    >
      {useCan("pasien.read") && (
        <PasienPicker
          label="Pasien"
          width={420}
          autoFocus
          onPick={(pasien) => setParams({ pasien: pasien.id })}
        />
      )}
    </Worklist>
  );
}

export default function HasilLaboratorium(): ReactElement {
  const data = useLoaderData<typeof loader>();
  useLive(labRilisChanged);
  useLive(labKritisChanged);
  return data.patient ? <Patient {...data.patient} /> : <Recent page={data.recent} />;
}
