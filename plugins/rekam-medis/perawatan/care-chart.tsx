import { Slot, useLive } from "@nadi/platform/client";
import {
  Badge,
  Button,
  Dialog,
  LinkButton,
  Notice,
  PatientBanner,
  Row,
  Tabs,
  useCan,
  Workspace,
} from "@nadi/platform/ui";
import { FileSignature, ShieldAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { AlergiCard } from "../alergi/alergi-card";
import { ObservasiBadge, ObservasiDue } from "../observasi/badges";
import { bandOf } from "../skala/scales";
import { rekamMedisChanged } from "../topic";
import type { CareChartData } from "./types";

interface CareChartProps {
  chart: CareChartData;
  /** Where the banner's back button leads. */
  back?: string;
  /** In the strip under the banner: where the patient is, and who is responsible. */
  badges?: ReactNode;
  /** The host's buttons, in that strip. */
  actions?: ReactNode;
  /** Under the tabs: notices, and the host's own tab when `chart.tab` names it. */
  children?: ReactNode;
}

/** The running chart. It has no side panel, so that a tablet gives each tab its whole width. */
export function CareChart({ chart, back, badges, actions, children }: CareChartProps): ReactElement {
  const { banner, alergi, observasi, notePath, closedBecause } = chart;
  const fallBand = chart.fallRisk && bandOf(chart.fallRisk.skala, chart.fallRisk.skor, chart.fallRisk.batas);
  useLive(rekamMedisChanged);
  const canAssess = useCan("rekam-medis.assess");
  const allergies = (
    <Dialog title="Alergi pasien" trigger={<Button icon={ShieldAlert}>Alergi</Button>}>
      <AlergiCard alergi={alergi} pasienNama={banner.nama} canAdd={canAssess} canRetract={canAssess} />
    </Dialog>
  );
  return (
    // The key drops one patient's typing when the address moves to another.
    <Workspace
      key={chart.kunjunganId}
      title={`Perawatan ${banner.nama}`}
      banner={
        <PatientBanner {...banner} back={back ?? true} actions={allergies}>
          {chart.isRestricted && <Badge tone="warning">Dibatasi</Badge>}
          {fallBand && fallBand.tone !== "success" && (
            <Badge tone={fallBand.tone}>Jatuh: {fallBand.label.toLowerCase()}</Badge>
          )}
        </PatientBanner>
      }
    >
      <Row>
        {badges}
        {observasi && <ObservasiBadge status={observasi} />}
        {observasi && !chart.isSigned && <ObservasiDue status={observasi} label="Observasi berikutnya" />}
        <Row style={{ marginLeft: "auto" }}>
          {notePath && (
            <LinkButton to={notePath} icon={FileSignature}>
              {chart.isSigned ? "Catatan akhir" : "Diagnosis & tindak lanjut"}
            </LinkButton>
          )}
          {actions}
        </Row>
      </Row>
      <Tabs
        tabs={chart.tabs.map(({ name, label }) => ({ value: name, label, to: `?tab=${name}` }))}
        value={chart.tab}
      />
      {closedBecause && <Notice tone="warning" title={closedBecause} />}
      {children}
      <Slot slot={chart.fills} />
    </Workspace>
  );
}
