import type { ReactElement } from "react";
import { Row, Status, Text, type Tone } from "../../ui";
import { styled } from "../../ui/theme";

const QUEUE: [nomor: string, nama: string, poli: string, status: string, tone: Tone][] = [
  ["A011", "Wulan Sari", "Poli Umum", "Selesai", "success"],
  ["A012", "Bambang Prasetyo", "Poli Umum", "Di farmasi", "info"],
  ["A013", "Siti Rahmawati", "Poli Umum", "Diperiksa", "accent"],
  ["B004", "Made Arta", "Poli Gigi", "Menunggu", "warning"],
  ["C006", "Nur Aisyah", "Poli KIA", "Menunggu", "warning"],
];

const Window = styled("figure", {
  overflow: "hidden",
  borderRadius: 14,
  background: "$surface",
  color: "$text",
  boxShadow: "0 32px 64px -24px rgb(0 0 0 / 55%)",
  "& > *": { padding: "11px 20px" },
  "& > * + *": { borderTop: "1px solid $line" },
  "& figcaption": { background: "$canvas", color: "$muted", fontSize: "$xs" },
});

const Called = styled("div", {
  display: "flex",
  alignItems: "center",
  justifyContent: "space-between",
  background: "$accentSoft",
  color: "$accentStrong",
  "& b": { fontSize: 44, letterSpacing: "-0.03em" },
});

export function Preview(): ReactElement {
  return (
    <Window>
      <Called>
        <span>
          Sedang dipanggil
          <br />
          <strong>Poli Umum</strong>
        </span>
        <b>A013</b>
      </Called>
      {QUEUE.map(([nomor, nama, poli, status, tone]) => (
        <Row key={nomor} gap={4} wrap={false}>
          <Text strong numeric>
            {nomor}
          </Text>
          <Text style={{ flex: 1 }}>
            {nama}{" "}
            <Text size="sm" muted>
              · {poli}
            </Text>
          </Text>
          <Status tone={tone}>{status}</Status>
        </Row>
      ))}
      <figcaption>Ilustrasi antrean, dengan nama rekaan.</figcaption>
    </Window>
  );
}
