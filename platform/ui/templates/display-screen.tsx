import { Volume2 } from "lucide-react";
import type { ReactNode } from "react";
import { dateInZone, formatLongDate, formatTime, type Zone } from "../../format";
import { Button } from "../base/button";
import { Logo } from "../base/logo";
import { useNow } from "../hooks/use-now";
import { styled } from "../theme";

// Sized in vmin, so that any TV shows the same picture.
const Screen = styled("main", {
  display: "flex",
  flexDirection: "column",
  gap: "2.5vmin",
  height: "100dvh",
  padding: "3vmin",
  overflow: "hidden",
  background: "$night",
  color: "$surface",
  fontSize: "3.2vmin",
  fontVariantNumeric: "tabular-nums",
  lineHeight: 1.2,
  "& > header": { display: "flex", alignItems: "center", gap: "2vmin" },
  "& h1": { fontSize: "4.2vmin", fontWeight: 600, letterSpacing: "-0.02em" },
  "& small": { display: "block", color: "$nightMuted", fontSize: "2.8vmin" },
});

const Body = styled("div", {
  display: "grid",
  flex: 1,
  gap: "2.5vmin",
  minHeight: 0,
  gridAutoRows: "minmax(0, 1fr)",
  "@media (orientation: landscape)": {
    gridAutoFlow: "column",
    gridTemplateColumns: "minmax(0, 3fr)",
    gridAutoColumns: "minmax(0, 2fr)",
  },
});

const Stale = styled("div", {
  padding: "1vmin 2vmin",
  borderRadius: "1vmin",
  background: "$warningSoft",
  color: "$warning",
  fontWeight: 600,
});

function DisplayClock({ zone }: { zone: Zone }) {
  const now = useNow(1000);
  if (!now) return null;
  return (
    <div style={{ textAlign: "right" }}>
      <strong style={{ fontSize: "5vmin" }}>
        {formatTime(now, zone)} {zone}
      </strong>
      <small>{formatLongDate(dateInZone(now, zone))}</small>
    </div>
  );
}

interface DisplayScreenProps {
  title: string;
  subtitle?: string;
  zone: Zone;
  /** What is shown may be out of date. */
  stale?: boolean;
  footer?: ReactNode;
  children: ReactNode;
}

/** A whole page for a TV. The first child takes three fifths of the width. */
export function DisplayScreen({ title, subtitle, zone, stale, footer, children }: DisplayScreenProps) {
  return (
    <Screen>
      <header>
        <Logo size={48} wordmark={false} />
        <div style={{ flex: 1 }}>
          <h1>{title}</h1>
          {subtitle && <small>{subtitle}</small>}
        </div>
        <DisplayClock zone={zone} />
      </header>
      {stale && <Stale role="alert">Koneksi terputus. Data mungkin bukan yang terbaru.</Stale>}
      <Body>{children}</Body>
      {footer && <small>{footer}</small>}
    </Screen>
  );
}

const Plate = styled("div", {
  display: "grid",
  placeContent: "center",
  gap: "1vmin",
  padding: "2vmin",
  borderRadius: "2vmin",
  background: "$nightRaised",
  textAlign: "center",
  transition: "background-color 400ms",
  "& strong": { lineHeight: 1, letterSpacing: "-0.03em", whiteSpace: "nowrap" },
  "&[data-highlight]": { background: "$accentBright", color: "$night", "& small": { color: "inherit" } },
});

interface DisplayNumberProps {
  label: string;
  number: string | null | undefined;
  /** The room, or a line under the number. */
  detail?: ReactNode;
  highlight?: boolean;
}

/** `wide` is a low band, which leaves room above it. */
export function DisplayCurrent({
  label,
  number,
  detail,
  highlight,
  wide,
}: DisplayNumberProps & { wide?: boolean }) {
  if (wide)
    return (
      <Plate
        role="status"
        data-highlight={highlight || undefined}
        style={{
          display: "flex",
          flexWrap: "wrap",
          placeContent: "center space-evenly",
          alignItems: "center",
        }}
      >
        <strong style={{ fontSize: "min(21vh, 26vw)" }}>{number ?? "–"}</strong>
        <div style={{ flex: "1 1 30vmin" }}>
          <small>{label}</small>
          <div style={{ fontSize: "5.5vmin", fontWeight: 600 }}>{detail}</div>
        </div>
      </Plate>
    );
  return (
    <Plate role="status" data-highlight={highlight || undefined}>
      <small style={{ fontSize: "4.5vmin" }}>{label}</small>
      <strong style={{ fontSize: "min(29vh, 26vw)" }}>{number ?? "–"}</strong>
      <div style={{ fontSize: "7vmin", fontWeight: 600 }}>{detail}</div>
    </Plate>
  );
}

export const DisplayTiles = styled("div", {
  display: "grid",
  gap: "2vmin",
  gridTemplateColumns: "repeat(auto-fit, minmax(34vmin, 1fr))",
  gridAutoRows: "minmax(0, 1fr)",
});

export function DisplayTile({
  label,
  number,
  detail,
  highlight,
  small,
}: DisplayNumberProps & { small?: boolean }) {
  return (
    <Plate
      data-highlight={highlight || undefined}
      style={small ? { gap: 0, padding: "0.5vmin", fontSize: "2.6vmin" } : undefined}
    >
      <div>{label}</div>
      <strong style={{ fontSize: small ? "6vmin" : "9vmin" }}>{number ?? "–"}</strong>
      {detail && <small style={small ? { fontSize: "2.2vmin" } : undefined}>{detail}</small>}
    </Plate>
  );
}

const LISTED = 12;

/** The first numbers of a queue, and how many more there are. */
export function DisplayList({ label, numbers }: { label: string; numbers: string[] }) {
  return (
    <Plate role="group" aria-label={label} style={{ placeContent: "start stretch" }}>
      <div>{label}</div>
      <div
        style={{
          display: "flex",
          flexWrap: "wrap",
          justifyContent: "center",
          gap: "1.5vmin 3vmin",
          fontSize: "6vmin",
        }}
      >
        {numbers.slice(0, LISTED).map((number) => (
          <strong key={number}>{number}</strong>
        ))}
        {numbers.length === 0 && <strong>–</strong>}
      </div>
      {numbers.length > LISTED && <small>dan {numbers.length - LISTED} lagi</small>}
    </Plate>
  );
}

const Curtain = styled("div", {
  position: "fixed",
  inset: 0,
  display: "grid",
  placeItems: "end center",
  padding: "6vmin",
  background: "rgb(0 0 0 / 25%)",
});

/** Browsers play no sound before a tap. The numbers stay readable behind it. */
export function DisplayStart({
  onStart,
  children = "Ketuk untuk menyalakan suara",
}: {
  onStart: () => void;
  children?: ReactNode;
}) {
  return (
    <Curtain onClick={onStart}>
      <Button variant="primary" size="xl" icon={Volume2} autoFocus>
        {children}
      </Button>
    </Curtain>
  );
}
