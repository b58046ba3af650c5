import { ageOn, formatDate, shortenText } from "@nadi/platform/format";
import { Button, Row, Status, Text, useToday, type Column } from "@nadi/platform/ui";
import { MessageCircle } from "lucide-react";
import type { ReactElement } from "react";
import { waLink } from "../paths";
import type { Kontak } from "./schema";

function Age({ kontak }: { kontak: Kontak }): ReactElement {
  return (
    <>
      {kontak.jenis_kelamin}, {ageOn(kontak.tgl_lahir, useToday()).years} thn
    </>
  );
}

export function Consent({ setuju }: Pick<Kontak, "setuju">): ReactElement {
  if (setuju === null) return <Status tone="neutral">Belum ditanya</Status>;
  return <Status tone={setuju ? "success" : "warning"}>{setuju ? "Setuju" : "Menolak"}</Status>;
}

export const KONTAK_COLUMNS = {
  nama: { header: "Pasien", key: "nama" },
  no_rm: { header: "No. RM", key: "no_rm", nowrap: true },
  umur: { header: "Umur", nowrap: true, cell: (kontak) => <Age kontak={kontak} /> },
  alamat: { header: "Kontak", cell: ({ whatsapp, email }) => (whatsapp ? `+${whatsapp}` : (email ?? "–")) },
  terakhir: {
    header: "Terakhir datang",
    nowrap: true,
    cell: ({ terakhir }) => (terakhir ? formatDate(terakhir) : "–"),
  },
  setuju: { header: "Pesan promosi", nowrap: true, cell: ({ setuju }) => <Consent setuju={setuju} /> },
  catatan: {
    header: "Catatan terakhir",
    cell: ({ catatan }) => (
      <Text size="xs" muted>
        {catatan && shortenText(catatan, 60)}
      </Text>
    ),
  },
} satisfies Record<string, Column<Kontak>>;

interface KontakButtonsProps {
  kontak: Kontak;
  /** Absent when the patient may not be written to. */
  message?: string;
  onOpen: (kontak: Kontak) => void;
}

export function KontakButtons({ kontak, message, onOpen }: KontakButtonsProps): ReactElement {
  const { whatsapp } = kontak;
  return (
    <Row gap={1} wrap={false} justify="end">
      {message && whatsapp && (
        <Button
          size="sm"
          icon={MessageCircle}
          onClick={() => window.open(waLink(whatsapp, message), "_blank", "noopener")}
        >
          WhatsApp
        </Button>
      )}
      <Button size="sm" onClick={() => onOpen(kontak)}>
        Catatan
      </Button>
    </Row>
  );
}
