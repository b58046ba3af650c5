import type { FillProps } from "@nadi/platform/plugin";
import { DescriptionList, Widget } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { DASHBOARD_PATH } from "../paths";
import { Alerts } from "./alerts";
import { RupiahLink } from "./headline";
import type fill from "./widget.server";

export default function FinanceWidget({ data }: FillProps<typeof fill>): ReactElement {
  return (
    <Widget title="Keuangan bulan ini" to={DASHBOARD_PATH}>
      <Alerts alerts={data.alerts} />
      <DescriptionList
        layout="totals"
        items={data.rows.map(({ label, cells }) => ({ label, value: <RupiahLink cell={cells[0]} /> }))}
      />
    </Widget>
  );
}
