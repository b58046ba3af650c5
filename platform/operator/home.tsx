import type { ReactElement } from "react";
import { LastBackupWidget } from "../backup/last-backup";
import { useLive } from "../realtime/use-live";
import { Grid, LinkButton, Row, Stat, Widget } from "../ui";
import type { OperatorSummary } from "./home.server";
import { CLINICS_PATH, clinicsChanged } from "./paths";

export function OperatorHome({ summary }: { summary: OperatorSummary }): ReactElement {
  useLive(clinicsChanged);
  const { pending, unconfirmed, faults, active, suspended } = summary;
  return (
    <Grid columns={2}>
      <Widget title="Persetujuan" to={`${CLINICS_PATH}?status=pending`}>
        <Stat
          plain
          label="Klinik menunggu persetujuan"
          value={pending}
          tone={pending > 0 ? "warning" : undefined}
        />
      </Widget>
      <Widget title="Konfirmasi email" to={`${CLINICS_PATH}?status=unconfirmed`}>
        <Stat plain label="Klinik belum membuka tautannya" value={unconfirmed} />
      </Widget>
      <Widget title="Kesalahan sistem" to="/root/sentry">
        <Stat
          plain
          label="Jenis kesalahan belum ditangani"
          value={faults}
          tone={faults > 0 ? "danger" : undefined}
        />
      </Widget>
      <Widget title="Klinik" to={CLINICS_PATH}>
        <Stat plain label={`Klinik aktif, di luar ${suspended} yang ditangguhkan`} value={active} />
      </Widget>
      <LastBackupWidget backup={summary.backup} isStale={summary.isBackupStale} />
      <Row>
        <LinkButton to="/sintasi/update-log">Kelola pengumuman</LinkButton>
      </Row>
    </Grid>
  );
}
