import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { formatRupiah } from "../../format";
import { styled, type Tone } from "../theme";
import { Surface } from "./card";
import { Grid, Row, spanProps, type Span } from "./layout";
import { Link } from "./link";
import { Text, VisuallyHidden } from "./text";

const Figure = styled("div", {
  fontWeight: 600,
  fontVariantNumeric: "tabular-nums",
  letterSpacing: "-0.02em",
  lineHeight: 1.25,
  overflowWrap: "anywhere",
  "&[data-tone]": { color: "var(--tone)" },
});

/** It covers its whole frame. */
const FigureLink = styled(Link, {
  color: "inherit",
  textDecoration: "none",
  "&::after": { content: "", position: "absolute", inset: 0 },
  "&:hover": { color: "$accent", textDecoration: "underline" },
});

interface StatProps {
  label: string;
  value: ReactNode;
  hint?: ReactNode;
  tone?: Tone;
  icon?: LucideIcon;
  /** No frame, for use inside a card. */
  plain?: boolean;
  /** The screen behind the figure. */
  to?: string;
}

export function Stat({ label, value, hint, tone, icon: Icon, plain, to }: StatProps) {
  // Hundreds of millions of Rupiah stay on one line.
  const isLong = typeof value === "string" && value.length > 13;
  const Frame = plain ? "div" : Surface;
  return (
    <Frame style={{ position: "relative", ...(!plain && { padding: "12px 16px", alignSelf: "stretch" }) }}>
      <Row justify="between" wrap={false} style={{ color: "var(--colors-muted)", marginBottom: 4 }}>
        <Text size="sm">{label}</Text>
        {Icon && <Icon aria-hidden size={16} />}
      </Row>
      <Figure data-tone={tone} style={{ fontSize: isLong ? 19 : 24, lineHeight: "30px" }}>
        {to ? (
          <FigureLink to={to}>
            <VisuallyHidden>{label}: </VisuallyHidden>
            {value}
          </FigureLink>
        ) : (
          value
        )}
      </Figure>
      {hint && (
        <Text as="div" size="xs" muted>
          {hint}
        </Text>
      )}
    </Frame>
  );
}

/** The one sum that a cashier reads out. */
export function BigAmount({ label, amount, tone }: { label: string; amount: number | string; tone?: Tone }) {
  return (
    <Row justify="between" align="baseline" role="status">
      <Text muted>{label}</Text>
      <Figure data-tone={tone} style={{ fontSize: 28 }}>
        {formatRupiah(amount)}
      </Figure>
    </Row>
  );
}

export interface Description {
  label: string;
  value: ReactNode;
  strong?: boolean;
  span?: Span;
}

interface DescriptionListProps {
  items: (Description | false | null | undefined)[];
  columns?: number;
  /** `stacked`: label over value. `inline`: side by side. `totals`: values at the right edge. */
  layout?: "stacked" | "inline" | "totals";
}

const Pair = styled("div", {
  "& dt": { color: "$muted" },
  "& dd": { minWidth: 0, overflowWrap: "anywhere", whiteSpace: "pre-line" },
  "&[data-strong] > *": { color: "$text", fontWeight: 600 },
  variants: {
    layout: {
      stacked: { "& dt": { fontSize: "$xs" } },
      inline: { display: "grid", gridTemplateColumns: "min(40%, 160px) 1fr", gap: 12 },
      totals: {
        display: "flex",
        justifyContent: "space-between",
        gap: 12,
        "& dd": { flexShrink: 0, maxWidth: "70%", textAlign: "right", fontVariantNumeric: "tabular-nums" },
      },
    },
  },
});

export function DescriptionList({ items, columns = 1, layout = "stacked" }: DescriptionListProps) {
  return (
    <Grid
      as="dl"
      columns={columns}
      phoneColumns={layout === "stacked" ? Math.min(columns, 2) : 1}
      gap={layout === "stacked" ? 3 : 2}
    >
      {items.map(
        (item, index) =>
          item && (
            <Pair
              key={index}
              layout={layout}
              data-strong={item.strong || undefined}
              {...spanProps(item.span)}
            >
              <dt>{item.label}</dt>
              <dd>{item.value == null || item.value === "" ? "–" : item.value}</dd>
            </Pair>
          ),
      )}
    </Grid>
  );
}
