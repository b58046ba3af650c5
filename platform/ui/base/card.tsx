import type { CSSProperties, ReactNode } from "react";
import { styled } from "../theme";
import { Row, Stack } from "./layout";
import { Heading, Text } from "./text";

export const Surface = styled("div", {
  minWidth: 0,
  background: "$surface",
  border: "1px solid $line",
  borderRadius: "$lg",
  boxShadow: "$card",
});

const Strip = styled("div", {
  display: "flex",
  flexWrap: "wrap",
  alignItems: "center",
  justifyContent: "space-between",
  gap: 8,
  minHeight: 44,
  padding: "5px 16px",
  variants: { edge: { top: { borderBottom: "1px solid $line" }, bottom: { borderTop: "1px solid $line" } } },
});

const Body = styled("div", {
  variants: {
    flush: {
      true: {
        "& > [data-frame]": { border: 0, boxShadow: "none" },
        "&:not(:first-child) > [data-frame]": { borderTopLeftRadius: 0, borderTopRightRadius: 0 },
      },
      false: { padding: 16, "--actions-ground": "var(--colors-surface)" },
    },
  },
});

export interface CardProps {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  footer?: ReactNode;
  /** No padding, for a table that fills the card. */
  flush?: boolean;
  level?: 2 | 3;
  id?: string;
  style?: CSSProperties;
  children?: ReactNode;
}

export function Card({
  title,
  description,
  actions,
  footer,
  flush = false,
  level,
  children,
  ...rest
}: CardProps) {
  return (
    <Surface as="section" {...rest}>
      {(title || actions) && (
        <Strip edge="top">
          <div>
            {title && <Heading level={level}>{title}</Heading>}
            {description && (
              <Text as="p" size="sm" muted>
                {description}
              </Text>
            )}
          </div>
          {actions && <Row>{actions}</Row>}
        </Strip>
      )}
      <Body flush={flush}>{flush ? children : <Stack>{children}</Stack>}</Body>
      {footer && <Strip edge="bottom">{footer}</Strip>}
    </Surface>
  );
}
