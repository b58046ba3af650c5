import { useLive } from "@nadi/platform/client";
import type { FillProps } from "@nadi/platform/plugin";
import { LinkButton, Row, Stack, Text, Time, useToday, Widget } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { ShiftHours } from "../absen/shift-hours";
import { formatDay } from "../calendar";
import { absensiChanged } from "../contract";
import type fill from "./shift-widget.server";

export default function ShiftWidget({
  data: { jadwal, entry, isDue },
}: FillProps<typeof fill>): ReactElement {
  const today = useToday();
  useLive(absensiChanged);
  return (
    <Widget title="Shift saya" to="/user/absensi">
      <Row justify="between">
        <Stack gap={1}>
          <Text size="lg" strong>
            {jadwal ? <ShiftHours jadwal={jadwal} /> : "Tanpa shift"}
          </Text>
          <Text muted>
            {jadwal && jadwal.tanggal !== today ? formatDay(jadwal.tanggal) : "Hari ini"}
            {entry && (
              <>
                , masuk <Time value={entry.masuk} />
              </>
            )}
            {entry?.pulang && (
              <>
                , pulang <Time value={entry.pulang} />
              </>
            )}
          </Text>
        </Stack>
        {isDue && <LinkButton to="/user/absensi">{entry ? "Absen pulang" : "Absen masuk"}</LinkButton>}
      </Row>
    </Widget>
  );
}
