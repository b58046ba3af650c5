import { useLive } from "@nadi/platform/client";
import { formatNumber } from "@nadi/platform/format";
import type { FillProps } from "@nadi/platform/plugin";
import { DescriptionList, Link, Widget } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { KAMPANYE_PATH, KEMBALI_PATH } from "../paths";
import { kampanyeChanged } from "../topics";
import type fill from "./kembali-widget.server";

export default function KembaliWidget({ data }: FillProps<typeof fill>): ReactElement {
  useLive(kampanyeChanged);
  const lines = [
    { label: "Kontrol dalam 7 hari", count: data.dekat, unit: "pasien", to: `${KEMBALI_PATH}?tab=dekat` },
    { label: "Kontrol terlewat", count: data.terlewat, unit: "pasien", to: `${KEMBALI_PATH}?tab=terlewat` },
    { label: "Kampanye belum selesai", count: data.kampanye, unit: "kampanye", to: KAMPANYE_PATH },
  ];
  return (
    <Widget title="Pasien untuk dihubungi" to={KEMBALI_PATH}>
      <DescriptionList
        layout="totals"
        items={lines.map(({ label, count, unit, to }) => ({
          label,
          value: (
            <Link to={to}>
              {formatNumber(count)} {unit}
            </Link>
          ),
        }))}
      />
    </Widget>
  );
}
