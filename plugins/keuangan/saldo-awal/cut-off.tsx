import { addDays, formatDate, formatRupiah, type PlainDate } from "@nadi/platform/format";
import { ActionButton, Card, DateFilter, Page, Row, Table, Text, useCan, useToday } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { ProposedBalance } from "./schema";

/** For a clinic that turned the books on after it had begun to trade. */
export function CutOff({ mulai, usulan }: { mulai: PlainDate; usulan: ProposedBalance[] }): ReactElement {
  const canStart = useCan("keuangan.settings");
  const today = useToday();
  return (
    <Page title="Saldo Awal" narrow>
      <Card
        title="Mulai pembukuan"
        description="Klinik ini sudah bertransaksi sebelum modul Keuangan aktif. Transaksi sejak tanggal mulai dijurnal satu per satu; yang sebelumnya diringkas menjadi saldo awal."
      >
        <Row>
          <Text strong>Tanggal mulai</Text>
          <DateFilter param="mulai" label="Tanggal mulai" value={mulai} max={today} />
        </Row>
      </Card>
      <Card
        flush
        title={`Usulan saldo per ${formatDate(addDays(mulai, -1))}, semua cabang`}
        description="Sesudah ini, sesuaikan kas dan isi bank, aset tetap dan pinjaman untuk setiap cabang."
      >
        <Table
          label="Usulan saldo awal"
          rows={usulan}
          rowKey={({ pos }) => pos}
          columns={[
            { header: "Saldo", key: "label" },
            { header: "Debit", numeric: true, cell: ({ saldo }) => (saldo > 0 ? formatRupiah(saldo) : "–") },
            {
              header: "Kredit",
              numeric: true,
              cell: ({ saldo }) => (saldo < 0 ? formatRupiah(-saldo) : "–"),
            },
          ]}
        />
      </Card>
      {canStart && (
        <Row justify="end">
          <ActionButton
            variant="primary"
            intent="start"
            values={{ mulai }}
            confirm={`Mulai pembukuan sejak ${formatDate(mulai)}? Tanggal ini tidak dapat diubah lagi.`}
            confirmLabel="Mulai"
          >
            Mulai pembukuan
          </ActionButton>
        </Row>
      )}
    </Page>
  );
}
