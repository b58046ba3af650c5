import { createStitches } from "@stitches/react";

/** Every token is also a CSS variable (`var(--colors-accent)`), which is how plugins reach it. */
export const { styled, getCssText, reset, globalCss, keyframes, theme } = createStitches({
  theme: {
    colors: {
      canvas: "#f6f8fa",
      surface: "#ffffff",
      subtle: "#f8fafb",
      hover: "#eef2f5",
      line: "#e2e7ec",
      lineStrong: "#c6ced7",
      text: "#17212b",
      muted: "#556270",
      faint: "#66727f",
      accent: "#0f766e",
      accentStrong: "#0b5c56",
      accentSoft: "#e5f5f2",
      accentLine: "#b0dfd7",
      accentBright: "#5eead4",
      success: "#17683a",
      successSoft: "#e8f6ed",
      successLine: "#b7e0c5",
      info: "#1d55b0",
      infoSoft: "#eaf2fe",
      infoLine: "#c0d6f7",
      warning: "#854d0e",
      warningSoft: "#fef6e0",
      warningLine: "#efd896",
      danger: "#b42318",
      dangerStrong: "#912018",
      dangerSoft: "#fef0ee",
      dangerLine: "#f6c5bf",
      night: "#082a2b",
      nightRaised: "#103c3d",
      nightMuted: "#a9cfcb",
    },
    fonts: { sans: '"Inter Variable", Inter, system-ui, sans-serif' },
    fontSizes: { xs: "12px", sm: "13px", md: "14px", lg: "16px", xl: "20px", xxl: "28px" },
    radii: { sm: "4px", md: "6px", lg: "10px", round: "999px" },
    shadows: {
      card: "0 1px 2px rgb(16 24 40 / 4%)",
      float:
        "0 0 0 1px rgb(16 24 40 / 8%), 0 4px 8px -2px rgb(16 24 40 / 6%), 0 16px 32px -8px rgb(16 24 40 / 18%)",
    },
    zIndices: { sticky: 10, banner: 20, bar: 30, dialog: 50, popup: 60, toast: 70 },
  },
  media: { sm: "(min-width: 640px)", lg: "(min-width: 1024px)", phone: "(max-width: 639px)" },
});

/** Set as `data-tone`; the element then reads `--tone`, `--tone-soft` and `--tone-line`. */
export type Tone = "neutral" | "accent" | "info" | "success" | "warning" | "danger";

const toneRules = Object.fromEntries(
  ["accent", "info", "success", "warning", "danger"].map((tone) => [
    `[data-tone="${tone}"]`,
    {
      "--tone": `var(--colors-${tone})`,
      "--tone-soft": `var(--colors-${tone}Soft)`,
      "--tone-line": `var(--colors-${tone}Line)`,
    },
  ]),
);

export const globalStyles = globalCss({
  "*, *::before, *::after": { boxSizing: "border-box" },
  ":root": {
    // Touch sizes below 1024 px, compact ones from there up.
    "--control": "44px",
    "--control-sm": "44px",
    "--row": "48px",
    "--gutter": "12px",
    "--topbar": "52px",
    scrollPaddingTop: 132,
    scrollPaddingBottom: 72,
    "@lg": {
      "--control": "32px",
      "--control-sm": "26px",
      "--row": "32px",
      "--gutter": "20px",
      "--topbar": "48px",
    },
  },
  body: {
    margin: 0,
    background: "$canvas",
    color: "$text",
    fontFamily: "$sans",
    fontSize: "$md",
    lineHeight: 1.43,
    overflowWrap: "break-word",
    WebkitFontSmoothing: "antialiased",
  },
  "h1, h2, h3, h4, p, dl, dd, figure": { margin: 0 },
  "button, input, select, textarea": { font: "inherit", color: "inherit" },
  "strong, b": { fontWeight: 600 },
  time: { fontVariantNumeric: "tabular-nums" },
  a: { color: "$accent", textUnderlineOffset: 2 },
  "svg.lucide": { flexShrink: 0 },
  "[hidden]": { display: "none !important" },
  ":focus-visible": { outline: "2px solid $colors$accent", outlineOffset: 1 },
  '[data-tone="neutral"]': {
    "--tone": "var(--colors-muted)",
    "--tone-soft": "var(--colors-hover)",
    "--tone-line": "var(--colors-line)",
  },
  ...toneRules,
  "@media (prefers-reduced-motion: reduce)": {
    "*": { animation: "none !important", transition: "none !important" },
  },
});

export const fadeIn = keyframes({ from: { opacity: 0 } });

/** The look of whatever floats over the page: menus, option lists, calendars. */
export const floating = {
  zIndex: "$popup",
  background: "$surface",
  borderRadius: 8,
  boxShadow: "$float",
  outline: "none",
} as const;
