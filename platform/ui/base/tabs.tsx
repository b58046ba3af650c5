import { useLocation } from "@remix-run/react";
import { useUrlParams, withParams } from "../hooks/use-url-params";
import { styled } from "../theme";
import { Link } from "./link";

export const Bar = styled("div", {
  display: "flex",
  gap: 4,
  minWidth: 0,
  overflowX: "auto",
  scrollbarWidth: "thin",
  boxShadow: "inset 0 -1px $colors$line",
  // A tablet draws no scrollbar, so nothing would tell of the tabs beyond its edge.
  "@media (min-width: 600px)": { flexWrap: "wrap", rowGap: 0 },
});

export const TabBox = styled("button", {
  display: "flex",
  alignItems: "center",
  gap: 6,
  height: "calc(var(--control) + 4px)",
  padding: "0 10px",
  border: 0,
  background: "none",
  color: "$muted",
  fontWeight: 500,
  whiteSpace: "nowrap",
  textDecoration: "none",
  cursor: "pointer",
  "&:hover": { color: "$text" },
  "&:focus-visible": { outlineOffset: -2, borderRadius: "$md" },
  "& span": {
    minWidth: 20,
    padding: "0 6px",
    borderRadius: "$round",
    background: "$line",
    fontSize: "$xs",
    lineHeight: "18px",
    textAlign: "center",
    fontVariantNumeric: "tabular-nums",
  },
  "&[aria-current], &[data-state=active]": {
    color: "$accent",
    boxShadow: "inset 0 -2px $colors$accent",
    "& span": { background: "$accent", color: "$surface" },
  },
});

export interface Tab {
  value: string;
  label: string;
  count?: number;
  /** The count stopped there; there are more. */
  capped?: boolean;
  /** The tab's own address, when it is not a search parameter. */
  to?: string;
}

export function TabFace({ label, count, capped }: Tab) {
  return (
    <>
      {label} {count !== undefined && <span>{capped ? `${count}+` : count}</span>}
    </>
  );
}

export interface TabsProps {
  tabs: Tab[];
  param?: string;
  /** The open tab. Unset, it is read from the address, else the first. */
  value?: string;
  label?: string;
}

/** Tabs that are links, so that Back and reload keep them. */
export function Tabs({ tabs, param = "tab", value, label = "Bagian" }: TabsProps) {
  const { pathname } = useLocation();
  const search = useUrlParams()[0].toString();
  const wanted = value ?? new URLSearchParams(search).get(param);
  const current =
    tabs.find((tab) => tab.value === wanted) ?? tabs.find((tab) => tab.to === pathname) ?? tabs[0];
  return (
    <Bar as="nav" aria-label={label}>
      {tabs.map((tab) => (
        <TabBox
          as={Link}
          key={tab.value}
          to={tab.to ?? withParams(search, { [param]: tab.value })}
          preventScrollReset
          aria-current={tab === current ? "page" : undefined}
        >
          <TabFace {...tab} />
        </TabBox>
      ))}
    </Bar>
  );
}
