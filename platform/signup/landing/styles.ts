import { styled } from "../../ui/theme";

/** A full-width strip whose one child is centred. */
export const Band = styled("section", {
  padding: "48px 20px",
  background: "$surface",
  "@lg": { padding: "80px 32px" },
  "& > div": { maxWidth: 1120, margin: "0 auto" },
  "& h2": {
    maxWidth: 800,
    fontSize: "clamp(24px, 3vw, 34px)",
    lineHeight: 1.2,
    letterSpacing: "-0.025em",
    fontWeight: 650,
  },
  variants: {
    ground: {
      canvas: { background: "$canvas" },
      night: {
        background: "radial-gradient(90% 120% at 100% 0%, $colors$accentStrong, transparent) $colors$night",
        color: "$surface",
        "& > div > div > p": { color: "$nightMuted" },
        "& :focus-visible": { outlineColor: "$accentBright" },
      },
    },
    slim: { true: { paddingBlock: 14, "@lg": { paddingBlock: 14 } } },
  },
});

export const Hero = styled("div", {
  display: "grid",
  alignItems: "center",
  gap: 48,
  "@lg": { gridTemplateColumns: "1fr 1fr" },
  "& h1": {
    fontSize: "clamp(32px, 4.2vw, 52px)",
    lineHeight: 1.08,
    letterSpacing: "-0.035em",
    fontWeight: 680,
  },
  "& h1 em": { color: "$accentBright", fontStyle: "normal" },
});

export const Lead = styled("p", { maxWidth: 540, color: "$muted", fontSize: 17, lineHeight: 1.55 });

export const Points = styled("ul", {
  display: "grid",
  gridTemplateColumns: "repeat(auto-fill, minmax(min(300px, 100%), 1fr))",
  gap: "32px 40px",
  margin: "24px 0 0",
  padding: 0,
  listStyle: "none",
  "& li > span": {
    display: "grid",
    placeItems: "center",
    width: 40,
    height: 40,
    borderRadius: "$lg",
    background: "$accentSoft",
    color: "$accent",
  },
  "& h3": { margin: "14px 0 4px", fontSize: 17, fontWeight: 600 },
  "& p": { color: "$muted", fontSize: 15, lineHeight: 1.55 },
});
