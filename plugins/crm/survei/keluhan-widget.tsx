import { useLive } from "@nadi/platform/client";
import { formatDate } from "@nadi/platform/format";
import type { FillProps } from "@nadi/platform/plugin";
import { Badge, Button, FormDialog, Row, Stack, Text, TextArea, Widget } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { SURVEI_REPORT_PATH } from "../paths";
import { keluhanChanged } from "../topics";
import type fill from "./keluhan-widget.server";
import { TindakLanjutForm } from "./schema";

export default function KeluhanWidget({ data: { rows } }: FillProps<typeof fill>): ReactElement {
  useLive(keluhanChanged);
  return (
    <Widget title={`Nilai survei rendah (${rows[0]?.total})`} to={SURVEI_REPORT_PATH}>
      {rows.map(({ id, nilai, komentar, nama, telepon, poli_nama, tanggal }) => (
        <Row key={id} wrap={false}>
          <Badge tone="danger">{nilai}/5</Badge>
          <Stack gap={0} grow>
            <Text>{komentar ?? "Tanpa komentar"}</Text>
            <Text size="xs" muted>
              {nama} · {poli_nama} · {formatDate(tanggal)}
            </Text>
          </Stack>
          <FormDialog
            trigger={<Button size="sm">Tindak lanjuti</Button>}
            title={`Keluhan ${nama}`}
            description={telepon ? `Telepon: ${telepon}` : "Tidak ada nomor telepon."}
            size="sm"
            intent="followUp"
            schema={TindakLanjutForm}
            values={{ id }}
          >
            <TextArea name="tindak_lanjut" label="Yang sudah dilakukan" rows={3} required autoFocus />
          </FormDialog>
        </Row>
      ))}
    </Widget>
  );
}
