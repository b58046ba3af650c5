import { useLive } from "@nadi/platform/client";
import { formatDate } from "@nadi/platform/format";
import { screenLoader } from "@nadi/platform/server";
import {
  Card,
  Chart,
  Grid,
  Link,
  Page,
  Row,
  Split,
  Stack,
  Stat,
  Status,
  Text,
  useCan,
  Widget,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ALAT_PATH, CONNECTION_STATES } from "../alat/schema";
import { useAlatStatus } from "../alat/use-alat-status";
import { labChanged, labKritisChanged } from "../contract";
import { chartPath, QC_PATH } from "../qc/schema";
import { readDashboard, type Dashboard } from "./dashboard.server";

export const loader = screenLoader(readDashboard);

function Kritis({ kritis, links }: Pick<Dashboard, "kritis" | "links">): ReactElement {
  const { terbuka, terlambat, jumlah, tepat, persen } = kritis;
  return (
    <Widget title="Nilai kritis">
      <Grid columns={2} phoneColumns={2}>
        <Stat
          plain
          label="Belum dilaporkan"
          value={terbuka}
          to={links.terbuka}
          tone={terbuka > 0 ? "danger" : undefined}
          hint={terlambat > 0 && `${terlambat} lewat 30 menit`}
        />
        <Stat
          plain
          label="Dalam 30 menit"
          value={persen === null ? "–" : `${persen}%`}
          to={links.kritis}
          hint={`${tepat} dari ${jumlah}, 14 hari`}
        />
      </Grid>
    </Widget>
  );
}

function Qc({ failures, targets, ranToday }: Dashboard["qc"]): ReactElement {
  return (
    <Widget title="Kendali mutu" to={`${QC_PATH}?tab=qc`}>
      {failures.map(({ id, target_id, tes, alat, ditahan }) => (
        <Row key={id} justify="between">
          <Link to={chartPath(target_id)}>
            {tes}, {alat ?? "manual"}
          </Link>
          <Status tone="danger">Ditolak, {ditahan} hasil ditahan</Status>
        </Row>
      ))}
      {failures.length === 0 && targets > 0 && <Status tone="success">Tidak ada kontrol yang ditolak</Status>}
      <Text muted>
        {targets > 0
          ? `${ranToday} dari ${targets} kontrol sudah dijalankan hari ini.`
          : "Belum ada lot kontrol."}
      </Text>
    </Widget>
  );
}

function Alat({ alat, inbox }: Pick<Dashboard, "alat" | "inbox">): ReactElement {
  const canOpen = useCan("lis.alat");
  return (
    <Widget title="Alat" to={canOpen ? ALAT_PATH : undefined}>
      {alat.map(({ id, nama, sambungan }) => (
        <Row key={id} justify="between">
          {nama}{" "}
          <Status tone={CONNECTION_STATES[sambungan].tone}>{CONNECTION_STATES[sambungan].label}</Status>
        </Row>
      ))}
      {alat.length === 0 && <Text muted>Belum ada alat yang disambungkan.</Text>}
      {inbox > 0 && canOpen && <Link to={`${ALAT_PATH}?tab=masuk`}>{inbox} menunggu di kotak masuk</Link>}
    </Widget>
  );
}

export default function LabDashboard(): ReactElement {
  const { istilah, waiting, days, kritis, qc, alat, inbox, links } = useLoaderData<typeof loader>();
  useLive(labChanged, labKritisChanged);
  useAlatStatus();
  const steps = { sampel: "sampel", hasil: "hasil", validasi: istilah.analis, verifikasi: istilah.dokter };
  const labels = days.map(({ tanggal }) => formatDate(tanggal).slice(0, -5));
  return (
    <Page title="Dashboard Laboratorium">
      <Grid columns={4} phoneColumns={2}>
        {waiting.map(({ step, jumlah, cito }) => (
          <Stat
            key={step}
            label={`Menunggu ${steps[step].toLowerCase()}`}
            value={jumlah}
            to={links[step]}
            hint={cito > 0 ? `${cito} di antaranya cito` : "Tidak ada yang cito"}
          />
        ))}
      </Grid>
      <Split
        side={
          <Stack>
            <Qc {...qc} />
            <Alat alat={alat} inbox={inbox} />
          </Stack>
        }
        sideWidth={360}
      >
        <Stack>
          <Kritis kritis={kritis} links={links} />
          <Grid columns={2}>
            <Card
              title="Pemeriksaan per hari"
              actions={links.volume && <Link to={links.volume}>Laporan</Link>}
            >
              <Chart
                label="Pemeriksaan per hari"
                height={150}
                labels={labels}
                series={[{ name: "Pemeriksaan", values: days.map(({ jumlah }) => jumlah) }]}
              />
            </Card>
            <Card
              title="Median waktu tunggu (menit)"
              actions={
                links.biasa &&
                links.cito && (
                  <Row gap={3}>
                    <Link to={links.biasa}>Biasa</Link>
                    <Link to={links.cito}>Cito</Link>
                  </Row>
                )
              }
            >
              <Chart
                label="Median waktu tunggu dalam menit"
                type="line"
                height={150}
                labels={labels}
                series={[
                  { name: "Biasa", values: days.map(({ biasa }) => biasa) },
                  { name: "Cito", values: days.map(({ cito }) => cito) },
                ]}
              />
            </Card>
          </Grid>
        </Stack>
      </Split>
    </Page>
  );
}
