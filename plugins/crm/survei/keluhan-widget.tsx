import { useLive } from "@nadi/platform/client";
import { formatDate } from "@nadi/platform/format";
import type { FillProps } from "@nadi/platform/plugin";
import { Badge, Button, loadWhenPointed, Row, Stack, Text, useLazy, Widget } from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import { SURVEI_REPORT_PATH } from "../paths";
import { keluhanChanged } from "../topics";
import type fill from "./keluhan-widget.server";
import type { Keluhan } from "./tindak-lanjut-dialog";

const loadDialog = () => import("./tindak-lanjut-dialog");

export default function KeluhanWidget({ data: { rows } }: FillProps<typeof fill>): ReactElement {
  useLive(keluhanChanged);
  const [chosen, setChosen] = useState<Keluhan>();
  const close = (): void => setChosen(undefined);
  const loaded = useLazy(loadDialog, chosen !== undefined, close);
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
          <Button
            size="sm"
            aria-haspopup="dialog"
            {...loadWhenPointed(loadDialog)}
            onClick={() => setChosen({ id, nama, telepon })}
          >
            Tindak lanjuti
          </Button>
        </Row>
      ))}
      {chosen && loaded && <loaded.TindakLanjutDialog keluhan={chosen} onClose={close} />}
    </Widget>
  );
}
