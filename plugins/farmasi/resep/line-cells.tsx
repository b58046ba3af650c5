import { GOLONGAN } from "@nadi/inventori/contract";
import { Big, formatNumber } from "@nadi/platform/format";
import { Badge, Row, Stack, Text } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { LineView } from "./view.server";

/** Whoever compounds needs the exact amount, which is seldom all that is issued. */
function Ingredients({ line }: { line: LineView }): ReactElement {
  const exact = (perlu: string): Big => new Big(perlu).times(line.qty).div(line.qty_resep).prec(4);
  return (
    <>
      {line.bahan.map(({ id, drug, takaran, perlu, qty }) => (
        <Text key={id} size="sm">
          {drug.nama}: <strong>{takaran}</strong>
          {Number(qty) > 0 &&
            ` (pakai ${formatNumber(exact(perlu))} dari ${formatNumber(qty)} ${drug.satuan})`}
        </Text>
      ))}
    </>
  );
}

/** The drug, its directions, and all that was said about the line. */
export function DrugCell({ line }: { line: LineView }): ReactElement {
  const { nama, product, bahan, isDropped } = line;
  const classes = [product, ...bahan.map(({ drug }) => drug)].map((each) => each?.golongan);
  const notes = [
    ...line.perKg,
    line.pengganti_dari && `Pengganti ${line.pengganti_dari}. Disetujui ${line.disetujui_oleh}.`,
    line.alasan_dokter && `Alasan dokter: ${line.alasan_dokter}`,
    line.alasan_apoteker && `Alasan apoteker: ${line.alasan_apoteker}`,
    line.alasan_ubah && `${isDropped ? "Dihapus" : "Diubah"}: ${line.alasan_ubah}`,
  ];
  // A phone's cells do not wrap, which would push the quantity out of sight.
  return (
    <Stack gap={0} style={{ padding: "4px 0", minWidth: 140, whiteSpace: "normal" }}>
      <Row gap={2}>
        <Text strong>{isDropped ? <s>{nama}</s> : nama}</Text>
        {line.bentuk && (
          <Badge tone="info">
            {line.dtd ? "Racikan dtd" : `Takaran untuk ${formatNumber(line.qty_resep)} ${line.satuan}`}
          </Badge>
        )}
        {line.diracik_at && <Badge tone="success">Sudah diracik</Badge>}
        {line.iter > 0 && <Badge>Iter {line.iter}×</Badge>}
        {(["psikotropika", "narkotika"] as const).map(
          (golongan) =>
            classes.includes(golongan) && (
              <Badge key={golongan} tone="warning">
                {GOLONGAN[golongan]}
              </Badge>
            ),
        )}
      </Row>
      {!isDropped && <Ingredients line={line} />}
      {!isDropped && <Text>{line.aturan}</Text>}
      {line.warnings.map((warning) => (
        <Text key={warning} size="sm" tone="danger" strong>
          {warning}
        </Text>
      ))}
      {notes.map(
        (note) =>
          note && (
            <Text key={note} size="sm" muted>
              {note}
            </Text>
          ),
      )}
    </Stack>
  );
}

export function QuantityCell({ line }: { line: LineView }): ReactElement {
  const isElsewhere = line.luar && Number(line.qty) === 0;
  const amount = `${formatNumber(isElsewhere ? line.qty_resep : line.qty)} ${line.satuan}`;
  const notes = [
    !isElsewhere &&
      Number(line.qty) !== Number(line.qty_resep) &&
      `diresepkan ${formatNumber(line.qty_resep)}`,
    Number(line.qty_kembali) > 0 && `kembali ${formatNumber(line.qty_kembali)}`,
  ];
  return (
    <Stack gap={0} align="end">
      <Text strong nowrap>
        {line.isDropped ? <s>{amount}</s> : amount}
      </Text>
      {notes.map(
        (note) =>
          note && (
            <Text key={note} size="sm" muted nowrap>
              {note}
            </Text>
          ),
      )}
      {isElsewhere && <Badge>Tebus di luar</Badge>}
      {line.short.length > 0 && (
        <Badge tone="danger">
          {line.bentuk ? "Bahan kurang" : `Stok hanya ${formatNumber(line.tersedia ?? 0)}`}
        </Badge>
      )}
    </Stack>
  );
}
