import { getKaryawan } from "@nadi/master/contract.server";
import { formatDate, formatNumber, terbilang } from "@nadi/platform/format";
import {
  Columns,
  documentLoader,
  Fields,
  Letterhead,
  Signature,
  Table,
  Text,
  Title,
  Totals,
} from "@nadi/platform/print";
import { date, optional } from "@nadi/platform/schema";
import { readQuery } from "@nadi/platform/server";
import * as v from "valibot";
import { sumOf } from "../contract";
import { payoutQuery } from "./payout.server";
import { linesOf } from "./slip.server";

/** By a payout's id, its slip. By a person's, what they have not been paid yet. */
export const loader = documentLoader(async (ctx, { id, query }) => {
  const [payout] = await payoutQuery(ctx).where({ id: id("id") });
  const karyawan = await getKaryawan(ctx, payout?.karyawan_id ?? id("id"));
  const sampai =
    payout?.sampai ?? readQuery(v.object({ sampai: optional(date()) }), query).sampai ?? ctx.today();
  const lines = await linesOf(ctx, karyawan.id, sampai, payout);
  const earned = payout?.jumlah ?? sumOf(lines, ({ jumlah }) => jumlah);
  return {
    title: `Jasa medis ${karyawan.nama}`,
    mark: payout?.alasan_batal ? "BATAL" : undefined,
    record: { entity: "karyawan", id: karyawan.id },
    body: (
      <>
        <Letterhead />
        <Title number={payout?.nomor}>
          {payout ? "Slip Jasa Medis" : "Rincian Jasa Medis yang Belum Dibayar"}
        </Title>
        <Fields
          items={[
            ["Penerima", karyawan.nama],
            ["Sampai", formatDate(sampai)],
          ]}
        />
        <Table
          rows={lines}
          columns={[
            { header: "Tanggal", cell: (line) => formatDate(line.tanggal) },
            { header: "No. RM", cell: (line) => line.no_rm },
            {
              header: "Uraian",
              cell: (line) => (line.jumlah < 0 ? `${line.uraian} (dibatalkan)` : line.uraian),
            },
            { header: "Bruto", align: "right", cell: (line) => formatNumber(line.dasar) },
            { header: "Jasa", align: "right", cell: (line) => formatNumber(line.jumlah) },
          ]}
        />
        <Totals
          lines={[
            { label: "Jasa", amount: earned, strong: !payout },
            payout !== undefined && { label: "PPh 21", amount: -payout.pajak },
            payout !== undefined && { label: "Diterima", amount: earned - payout.pajak, strong: true },
          ]}
        />
        {payout && (
          <>
            <Text>Terbilang: {terbilang(earned - payout.pajak)} rupiah</Text>
            <Columns>
              <Signature role="Yang membayar" />
              <Signature dateline={formatDate(payout.tanggal)} role="Penerima" name={karyawan.nama} />
            </Columns>
          </>
        )}
      </>
    ),
  };
});
