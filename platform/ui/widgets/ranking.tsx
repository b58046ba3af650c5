import { formatNumber } from "../../format";
import { Row } from "../base/layout";
import { Text } from "../base/text";
import { styled } from "../theme";

const Ranks = styled("ol", { display: "grid", gap: 8, margin: 0, padding: 0, listStyle: "none" });

const Bar = styled("div", { height: 6, marginTop: 2, borderRadius: 3, background: "$accent" });

interface RankingProps {
  label: string;
  rows: { label: string; value: number }[];
  format?: (value: number) => string;
}

/** Bars that lie down, so that long names stay readable. */
export function Ranking({ label, rows, format = formatNumber }: RankingProps) {
  const largest = Math.max(1, ...rows.map(({ value }) => value));
  return (
    <Ranks aria-label={label}>
      {rows.map((row, index) => (
        <li key={index}>
          <Row justify="between" align="baseline" wrap={false}>
            <Text size="sm">{row.label}</Text>
            <Text size="sm" strong numeric nowrap>
              {format(row.value)}
            </Text>
          </Row>
          <Bar style={{ width: `${(Math.max(row.value, 0) / largest) * 100}%` }} />
        </li>
      ))}
    </Ranks>
  );
}
