import { Slot, useLive } from "@nadi/platform/client";
import {
  Badge,
  Elapsed,
  FilterSelect,
  LinkButton,
  Row,
  TextField,
  useAction,
  useHotkey,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { useRef, type FormEvent, type ReactElement } from "react";
import { labChanged } from "../contract";
import { LIST_FILTERS, OrderSearch, pasienColumn, pengirimColumn } from "../order/columns";
import { stepLabel, stepPath, type Step } from "../paths";
import type { QueueData, QueueRow } from "./queue.server";
import { useStepTabs } from "./step-tabs";

/** Minutes from the order, after which a wait is marked. */
const TARGET = { cito: 60, routine: 140 };

const EMPTY: Record<Step, string> = {
  sampel: "Tidak ada yang menunggu pengambilan sampel.",
  hasil: "Tidak ada sampel yang menunggu hasil.",
  validasi: "Tidak ada hasil yang menunggu analis.",
  verifikasi: "Tidak ada hasil yang menunggu dokter.",
};

/** It clears at once, so that tubes can be scanned faster than the server answers. */
function ScanBox({ step }: { step: Step }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const { submit } = useAction("scan", { toastFailure: true });
  useHotkey("F2", () => input.current?.focus());

  function scan(event: FormEvent): void {
    event.preventDefault();
    const barcode = input.current?.value.trim();
    if (!input.current || !barcode) return;
    input.current.value = "";
    void submit({ barcode });
  }

  const label = step === "sampel" ? "Pindai tabung untuk menerimanya" : "Pindai tabung untuk membukanya";
  return (
    <form onSubmit={scan}>
      <TextField ref={input} label={label} placeholder={`${label} (F2)`} hideLabel width={290} autoFocus />
    </form>
  );
}

function Tests({ row, step }: { row: QueueRow; step: Step }): ReactElement {
  return (
    <Row gap={1}>
      {row.pemeriksaan}
      {row.kritis && <Badge tone="danger">Kritis</Badge>}
      {step === "sampel" && row.ulang && <Badge tone="warning">Ambil ulang</Badge>}
      {row.diambil && <Badge tone="info">Dalam perjalanan</Badge>}
      {row.dirujuk && <Badge>Dirujuk</Badge>}
      {row.kembali && <Badge tone="warning">Dikembalikan</Badge>}
      {row.ralat && <Badge tone="warning">Ralat</Badge>}
    </Row>
  );
}

export default function Queue(): ReactElement {
  const data = useLoaderData<QueueData>();
  const { step, page, kategori, kategoriId, istilah, calls } = data;
  useLive(labChanged);
  const label = stepLabel(step, istilah);
  return (
    <Worklist<QueueRow>
      title={step === "sampel" ? "Antrean Sampel" : step === "hasil" ? "Pengisian Hasil" : `${label} Hasil`}
      actions={<ScanBox step={step} />}
      tabs={useStepTabs(data)}
      tab={step}
      filters={
        <>
          <OrderSearch />
          <FilterSelect param="kategori" label="Kategori" all="Semua kategori" options={kategori} />
        </>
      }
      filterParams={LIST_FILTERS}
      rows={page.data}
      columns={[
        calls !== null && { header: "Antrean", key: "no_antrean", nowrap: true },
        { header: "Nomor", key: "nomor", nowrap: true },
        pasienColumn,
        { header: "Pemeriksaan", cell: (row) => <Tests row={row} step={step} /> },
        pengirimColumn,
        {
          header: "Sejak diminta",
          nowrap: true,
          cell: (row) => (
            <Elapsed since={row.created_at} warnAfter={row.cito ? TARGET.cito : TARGET.routine} />
          ),
        },
      ]}
      rowAction={(row) => (
        <>
          {calls && !row.diambil && (
            <Slot
              slot={calls}
              props={{ kunjunganId: row.kunjungan_id, isFirst: row.id === page.data[0]?.id }}
            />
          )}
          <LinkButton size="sm" to={stepPath(step, row.kunjungan_id, kategoriId)}>
            {step === "sampel" ? (row.diambil ? "Terima" : "Ambil sampel") : label}
          </LinkButton>
        </>
      )}
      empty={EMPTY[step]}
      pagination={{ total: page.total }}
    />
  );
}
