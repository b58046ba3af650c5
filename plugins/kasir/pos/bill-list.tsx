import { Slot } from "@nadi/platform/client";
import { formatDate, formatRupiah } from "@nadi/platform/format";
import type { LoadedSlot } from "@nadi/platform/plugin";
import { Elapsed, LinkButton, Status, useToday, Worklist } from "@nadi/platform/ui";
import type { BillRow } from "../pasien/waiting.server";
import { billPath } from "../paths";

interface BillListProps {
  rows: BillRow[];
  /** Given for the patients who wait to pay, and left out for those who owe nothing. */
  actions?: LoadedSlot;
}

export function BillList({ rows, actions }: BillListProps) {
  const today = useToday();
  function status({ tanggal, with_dokter, due }: BillRow) {
    if (due === 0) return <Status tone="warning">Belum ada biaya</Status>;
    if (tanggal !== today) return <Status tone="warning">Sejak {formatDate(tanggal)}</Status>;
    return with_dokter ? (
      <Status tone="neutral">Masih di poli</Status>
    ) : (
      <Status tone="info">Siap bayar</Status>
    );
  }
  return (
    <Worklist
      label="Tagihan pasien"
      rows={rows}
      rowLink={({ id }) => billPath(id)}
      empty={
        actions
          ? "Tidak ada pasien yang menunggu pembayaran."
          : "Hari ini belum ada tagihan yang ditanggung penuh."
      }
      columns={[
        { header: "No.", key: "no_antrean", width: 64 },
        { header: "Pasien", key: "nama", link: true },
        { header: "No. RM", key: "no_rm", nowrap: true },
        { header: "Poli", key: "poli_nama", hideOnPhone: true },
        { header: "Penjamin", key: "penjamin_nama" },
        actions && { header: "Status", cell: status },
        actions && { header: "Menunggu", nowrap: true, cell: (row) => <Elapsed since={row.since} /> },
        actions
          ? { header: "Tagihan", numeric: true, cell: (row) => formatRupiah(row.due) }
          : { header: "Ditanggung", numeric: true, cell: (row) => formatRupiah(row.ditanggung) },
      ]}
      rowAction={(row) => (
        <>
          {actions && row.tanggal === today && <Slot slot={actions} props={{ kunjunganId: row.id }} />}
          <LinkButton
            to={billPath(row.id)}
            size="sm"
            variant={actions && row.id === rows[0]?.id ? "primary" : "secondary"}
            shortcut={row.id === rows[0]?.id ? "Alt+1" : undefined}
          >
            {actions ? "Bayar" : "Rincian"}
          </LinkButton>
        </>
      )}
    />
  );
}
