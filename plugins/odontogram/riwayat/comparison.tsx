import { formatDate } from "@nadi/platform/format";
import {
  Card,
  DateFilter,
  Grid,
  LinkButton,
  PatientBanner,
  Row,
  Table,
  Text,
  Workspace,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { ChartDrawing } from "../chart/chart-drawing";
import { writeIndices } from "../chart/dmft";
import { differingTeeth, writeWords } from "../chart/findings";
import { MULUT_FIELDS, MULUT_LABELS } from "../entri/schema";
import { chartPath } from "../paths";
import type { Comparison } from "./riwayat.server";

export function ComparisonView({ banner, symbols, visits, dari, sampai }: Comparison): ReactElement {
  const teeth = differingTeeth(dari.temuan, sampai.temuan);
  const differences = [
    ...teeth.map((tooth) => ({
      id: `Gigi ${tooth}`,
      dari: writeWords(dari.temuan[tooth], symbols),
      sampai: writeWords(sampai.temuan[tooth], symbols),
    })),
    ...MULUT_FIELDS.map((name) => ({
      id: MULUT_LABELS[name],
      dari: `${dari.mulut[name] ?? "–"}`,
      sampai: `${sampai.mulut[name] ?? "–"}`,
    })).filter((row) => row.dari !== row.sampai),
  ];
  return (
    <Workspace title={`Riwayat odontogram ${banner.nama}`} banner={<PatientBanner {...banner} back />}>
      <Grid columns={2}>
        {Object.entries({ dari, sampai }).map(([param, { tanggal, temuan, terakhir }]) => (
          <Card
            key={param}
            title={param === "dari" ? "Dari" : "Sampai"}

            actions={<DateFilter param={param} value={tanggal} />}
          >
            <ChartDrawing chart={temuan} framed={teeth} label={`Odontogram ${formatDate(tanggal)}`} />
            <Text size="sm">
              {terakhir
                ? `${writeIndices(temuan)}. Terakhir diisi ${formatDate(terakhir)}.`
                : "Belum ada odontogram pada tanggal ini."}
            </Text>
          </Card>
        ))}
      </Grid>
      <Card title="Perbedaan" flush>
        <Table
          label="Perbedaan"
          rows={differences}
          empty="Tidak ada perbedaan."
          columns={[
            { header: "Bagian", key: "id" },
            { header: `Dari ${formatDate(dari.tanggal)}`, key: "dari" },
            { header: `Sampai ${formatDate(sampai.tanggal)}`, key: "sampai" },
          ]}
        />
      </Card>
      <Card title="Kunjungan dengan odontogram">
        <Row gap={1}>
          {visits.map(({ id, tanggal }) => (
            <LinkButton key={id} size="sm" to={chartPath(id)}>
              {formatDate(tanggal)}
            </LinkButton>
          ))}
          {visits.length === 0 && <Text muted>Belum ada.</Text>}
        </Row>
      </Card>
    </Workspace>
  );
}
