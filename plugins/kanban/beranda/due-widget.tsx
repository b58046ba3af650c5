import type { FillProps } from "@nadi/platform/plugin";
import { Link, Row, Stack, Text, Widget } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { papanPath } from "../contract";
import { DueDate } from "../kartu/due-date";
import type fill from "./due-widget.server";

export default function DueWidget({ data: { due, more } }: FillProps<typeof fill>): ReactElement {
  return (
    <Widget title="Tugas saya" to="/sintasi/boards">
      {due.map(({ id, judul, tenggat, papan_id, papan }) => (
        <Row key={id} justify="between" wrap={false}>
          <Stack gap={0}>
            <Link to={`${papanPath({ id: papan_id, nama: papan })}?kartu=${id}`}>{judul}</Link>
            <Text size="sm" muted>
              {papan}
            </Text>
          </Stack>
          <DueDate tenggat={tenggat} />
        </Row>
      ))}
      {more > 0 && <Text muted>Dan {more} tugas lagi.</Text>}
    </Widget>
  );
}
