import { useLive } from "@nadi/platform/client";
import type { FillProps } from "@nadi/platform/plugin";
import { Table, Widget, type Tab } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { labChanged } from "../contract";
import { useStepTabs } from "./step-tabs";
import type fill from "./widget.server";

export default function LabWidget({ data }: FillProps<typeof fill>): ReactElement {
  useLive(labChanged);
  const steps = useStepTabs(data).filter(({ count }) => count !== undefined);
  return (
    <Widget title="Antrean Laboratorium" to={steps[0]?.to} flush>
      <Table<Tab>
        label="Antrean laboratorium"
        rows={steps}
        rowKey={({ value }) => value}
        rowLink={({ to }) => to ?? ""}
        columns={[
          { header: "Tahap", key: "label", link: true },
          { header: "Permintaan", key: "count", numeric: true },
        ]}
      />
    </Widget>
  );
}
