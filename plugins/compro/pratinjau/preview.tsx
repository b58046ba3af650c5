import { ErrorState, Row, Segmented, Spinner, Stack, Text, useDebounced } from "@nadi/platform/ui";
import { useEffect, useRef, useState, type ReactElement } from "react";

const WIDTHS = { komputer: 1280, ponsel: 390 };
/** A link would leave the page that is being edited. */
const NO_LINKS = "<style>a{pointer-events:none}html{scroll-behavior:auto!important}</style></head>";

interface Props {
  /** As `POST situs/pratinjau` takes it. */
  edits: object;
  /** The id of the part to scroll to. */
  focus?: string;
  height?: string;
}

function usePreview(edits: object): { html?: string; problem?: string } {
  const body = useDebounced(JSON.stringify(edits), 350);
  const [state, setState] = useState<{ html?: string; problem?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    const fail = (problem: string): void => void (isCurrent && setState(({ html }) => ({ html, problem })));
    fetch("/api/situs/pratinjau", { method: "POST", headers: { "content-type": "application/json" }, body })
      .then(async (reply) => {
        if (reply.status === 422) return fail("Pratinjau menunggu isian yang belum lengkap.");
        const { data } = (await reply.json()) as { data: { html: string } };
        if (isCurrent) setState({ html: data.html.replace("</head>", NO_LINKS) });
      })
      .catch(() => fail("Pratinjau gagal dimuat. Isian Anda tetap ada."));
    return () => void (isCurrent = false);
  }, [body]);
  return state;
}

/** The page as visitors would get it, at a computer's or a phone's width, scaled to fit. */
export function Preview({ edits, focus, height = "calc(100vh - 250px)" }: Props): ReactElement {
  const { html, problem } = usePreview(edits);
  const [device, setDevice] = useState<keyof typeof WIDTHS>("komputer");
  const [room, setRoom] = useState(WIDTHS.ponsel);
  const box = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect.width ?? 0));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  // Written in place, so that it neither flashes nor loses its scroll position.
  useEffect(() => {
    const page = frame.current?.contentDocument;
    if (!page || !html) return;
    if (page.documentElement.lang) page.documentElement.innerHTML = html;
    else {
      page.open().write(html);
      page.close();
    }
  }, [html]);

  useEffect(() => {
    if (!focus) return;
    const view = frame.current?.contentWindow;
    view?.scrollTo(0, (view.document.getElementById(focus)?.offsetTop ?? 0) - 74);
  }, [focus]);

  const scale = Math.min(1, room / WIDTHS[device]);
  return (
    <Stack gap={2}>
      <Row justify="between" gap={2}>
        <Text size="sm" muted={!problem} tone={problem ? "warning" : undefined}>
          {problem ?? "Seperti yang akan dilihat pengunjung"}
        </Text>
        <Segmented
          label="Lebar pratinjau"
          hideLabel
          options={{ komputer: "Komputer", ponsel: "Ponsel" }}
          value={device}
          onChange={(value) => setDevice(value === "ponsel" ? value : "komputer")}
        />
      </Row>
      <div
        ref={box}
        style={{
          position: "relative",
          display: "grid",
          placeItems: "center",
          height,
          minHeight: 360,
          overflow: "hidden",
          border: "1px solid var(--colors-line)",
          borderRadius: "var(--radii-lg)",
          background: "var(--colors-hover)",
        }}
      >
        {!html && (problem ? <ErrorState title={problem} compact /> : <Spinner />)}
        {html && (
          <iframe
            ref={frame}
            title="Pratinjau situs"
            style={{
              position: "absolute",
              top: 0,
              left: Math.max(0, (room - WIDTHS[device]) / 2),
              width: WIDTHS[device],
              height: `${100 / scale}%`,
              border: 0,
              scale: String(scale),
              transformOrigin: "0 0",
            }}
          />
        )}
      </div>
    </Stack>
  );
}
