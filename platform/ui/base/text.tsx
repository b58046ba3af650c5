import type { HTMLAttributes } from "react";
import { styled, type Tone } from "../theme";

interface TextProps extends HTMLAttributes<HTMLElement> {
  as?: "span" | "p" | "div" | "strong";
  size?: "xs" | "sm" | "md" | "lg" | "xl" | "xxl";
  tone?: Tone | "muted";
  muted?: boolean;
  strong?: boolean;
  /** Tabular digits. */
  numeric?: boolean;
  nowrap?: boolean;
  /** Keeps the line breaks of what a user wrote. */
  multiline?: boolean;
  align?: "left" | "center" | "right";
}

export function Text(props: TextProps) {
  const {
    as: Tag = "span",
    size,
    tone,
    muted,
    strong,
    numeric,
    nowrap,
    multiline,
    align,
    style,
    ...rest
  } = props;
  const color = muted || tone === "neutral" ? "muted" : tone;
  return (
    <Tag
      {...rest}
      style={{
        fontSize: size && `var(--fontSizes-${size})`,
        color: color && `var(--colors-${color})`,
        fontWeight: strong ? 600 : undefined,
        fontVariantNumeric: numeric ? "tabular-nums" : undefined,
        whiteSpace: nowrap ? "nowrap" : multiline ? "pre-wrap" : undefined,
        // In a Row, a pasted link would otherwise widen the page instead of breaking.
        maxWidth: "100%",
        textAlign: align,
        ...style,
      }}
    />
  );
}

const HeadingText = styled("h2", {
  fontWeight: 600,
  overflowWrap: "anywhere",
  variants: {
    size: {
      sm: { fontSize: "$md" },
      md: { fontSize: "$lg", letterSpacing: "-0.01em" },
      lg: { fontSize: "$xl", letterSpacing: "-0.02em" },
    },
  },
});

interface HeadingProps extends HTMLAttributes<HTMLHeadingElement> {
  level?: 1 | 2 | 3 | 4;
  size?: "sm" | "md" | "lg";
}

export function Heading({ level = 2, size = level === 1 ? "lg" : "sm", ...rest }: HeadingProps) {
  return <HeadingText as={`h${level}` as "h2"} size={size} {...rest} />;
}

export const Kbd = styled("kbd", {
  padding: "0 4px",
  border: "1px solid color-mix(in srgb, currentColor 28%, transparent)",
  borderRadius: "$sm",
  font: "inherit",
  fontSize: 11,
  fontWeight: 500,
  lineHeight: "16px",
  "@phone": { display: "none" },
  whiteSpace: "nowrap",
});

export const VisuallyHidden = styled("span", {
  position: "absolute",
  width: 1,
  height: 1,
  overflow: "hidden",
  clipPath: "inset(50%)",
  whiteSpace: "nowrap",
});
