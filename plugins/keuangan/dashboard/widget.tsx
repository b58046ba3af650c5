import { formatRupiah } from "@nadi/platform/format";
import type { FillProps } from "@nadi/platform/plugin";
import { DescriptionList, Link, Widget } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { DASHBOARD_PATH } from "../paths";
import { Alerts } from "./alerts";
import type fill from "./widget.server";

export default function FinanceWidget({ data }: FillProps<typeof fill>): ReactElement {
  return (
    <Widget title="Keuangan bulan ini" to={DASHBOARD_PATH}>
      <Alerts alerts={data.alerts} />
      <DescriptionList
        layout="totals"
        items={data.figures.map(({ label, value, to }) => ({
          label,
          value: <Link to={to}>{formatRupiah(value)}</Link>,
        }))}
      />
    </Widget>
  );
}
