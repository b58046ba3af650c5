import { formatDate, formatRupiah } from "@nadi/platform/format";
import {
  ActionForm,
  Card,
  DateField,
  FormActions,
  HiddenField,
  LinkButton,
  Notice,
  Page,
  Row,
  RupiahField,
  SubmitButton,
  Table,
  Text,
  useCan,
  useShell,
  type Column,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { LAMA_PATH } from "../paths";
import type { SaldoAwal } from "./saldo-awal.server";
import { SaldoAwalForm, type SaldoAwalRow } from "./schema";

export function OpeningForm({ tanggal, isDateFixed, isClosed, penyeimbang, rows }: SaldoAwal): ReactElement {
  const canEdit = useCan("keuangan.settings") && !isClosed;
  const [typed, setTyped] = useState<Record<string, number>>({});
  const saldoOf = (row: SaldoAwalRow): number => typed[row.id] ?? row.saldo;
  const capital = rows.reduce((sum, row) => sum + saldoOf(row), 0);
  const editable = canEdit ? rows.filter(({ isFixed }) => !isFixed) : [];

  function sideColumn(side: "debit" | "kredit", header: string, sign: number): Column<SaldoAwalRow> {
    return {
      header,
      numeric: true,
      width: 200,
      footer: sign * capital < 0 ? formatRupiah(Math.abs(capital)) : "",
      cell(row) {
        const amount = Math.max(sign * saldoOf(row), 0);
        const index = editable.indexOf(row);
        if (index < 0) return amount ? formatRupiah(amount) : "";
        // Tabbing through the empty side must not clear the other.
        const change = (value: number | null): void => {
          if (value || amount) setTyped((all) => ({ ...all, [row.id]: sign * (value ?? 0) }));
        };
        return (
          <>
            {side === "debit" && <HiddenField name={`baris[${index}].akun_id`} value={row.id} />}
            <div style={{ minWidth: 140 }}>
              <RupiahField
                name={`baris[${index}].${side}`}
                label={`${header} ${row.akun}`}
                hideLabel
                value={amount || null}
                onChange={change}
              />
            </div>
          </>
        );
      },
    };
  }

  return (
    <ActionForm intent="save" schema={SaldoAwalForm} defaultValue={{ tanggal }} warnUnsaved>
      <Page
        title="Saldo Awal"
        description={useShell().cabang.nama}
        actions={<LinkButton to={LAMA_PATH}>Piutang dan utang lama</LinkButton>}
        narrow
      >
        {isClosed && (
          <Notice tone="info">Periode saldo awal sudah ditutup. Perbaiki dengan jurnal penyesuaian.</Notice>
        )}
        <Card>
          <Row gap={4} wrap={false}>
            {isDateFixed || !canEdit ? (
              <>
                <HiddenField name="tanggal" value={tanggal} />
                <Text strong nowrap>
                  Per {formatDate(tanggal)}
                </Text>
              </>
            ) : (
              <div style={{ flex: "0 0 150px" }}>
                <DateField name="tanggal" label="Per akhir hari" required />
              </div>
            )}
            <Text size="sm" muted>
              Stok, piutang, utang supplier dan deposit mengikuti transaksinya di Nadi, jadi tidak diisi di
              sini. Tagihan dari sebelum memakai Nadi diisi di Piutang dan utang lama. Selisihnya menjadi
              modal.
            </Text>
          </Row>
        </Card>
        <Card flush>
          <Table
            label="Saldo awal"
            rows={rows}
            columns={[
              {
                header: "Akun",
                footer: `${penyeimbang} (penyeimbang)`,
                cell: ({ akun, bawaan }) => (
                  <>
                    {akun}{" "}
                    {bawaan !== 0 && (
                      <Text size="sm" muted>{`dari transaksi ${formatRupiah(Math.abs(bawaan))}`}</Text>
                    )}
                  </>
                ),
              },
              sideColumn("debit", "Debit", 1),
              sideColumn("kredit", "Kredit", -1),
            ]}
          />
        </Card>
        {canEdit && (
          <FormActions start={<Text>{`${penyeimbang}: ${formatRupiah(capital)}`}</Text>}>
            <SubmitButton shortcut="Ctrl+Enter">Simpan</SubmitButton>
          </FormActions>
        )}
      </Page>
    </ActionForm>
  );
}
