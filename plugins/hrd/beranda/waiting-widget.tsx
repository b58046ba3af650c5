import { useLive } from "@nadi/platform/client";
import type { FillProps } from "@nadi/platform/plugin";
import { Grid, Stat, Widget } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { absensiChanged } from "../contract";
import type fill from "./waiting-widget.server";

export default function WaitingWidget({ data }: FillProps<typeof fill>): ReactElement {
  useLive(absensiChanged);
  return (
    <Widget title="Absensi dan cuti" to="/admin/hrd/absensi">
      <Grid columns={3} phoneColumns={3}>
        <Stat plain label="Perlu ditinjau" value={data.tinjau} to="/admin/hrd/absensi?status=tinjau" />
        <Stat plain label="Cuti diajukan" value={data.cuti} to="/admin/hrd/absensi?status=cuti" />
        <Stat plain label="Belum absen" value={data.belum} to="/admin/hrd/absensi?status=belum" />
      </Grid>
    </Widget>
  );
}
