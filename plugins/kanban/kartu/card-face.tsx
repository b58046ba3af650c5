import { Avatar, Badge, Row, Spacer, Stack, Text } from "@nadi/platform/ui";
import { ListChecks, MessageSquare, Paperclip, type LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import type { KartuFace, Label } from "../papan/schema";
import { DueDate } from "./due-date";

function Count({
  icon: Icon,
  label,
  value,
}: {
  icon: LucideIcon;
  label: string;
  value: string | number;
}): ReactElement {
  return (
    <Row gap={1} wrap={false}>
      <Icon size={14} role="img" aria-label={label} color="var(--colors-muted)" />
      <Text size="xs" muted>
        {value}
      </Text>
    </Row>
  );
}

export function CardFace({
  kartu,
  labels,
  isDone,
}: {
  kartu: KartuFace;
  labels: Label[];
  isDone?: boolean;
}): ReactElement {
  const { judul, tenggat, petugas, butir, komentar, lampiran } = kartu;
  const own = labels.filter(({ id }) => kartu.label_ids.includes(id));
  return (
    <Stack
      gap={2}
      style={{
        padding: 10,
        borderRadius: 8,
        border: "1px solid var(--colors-line)",
        background: "var(--colors-surface)",
        boxShadow: "var(--shadows-card)",
        overflowWrap: "anywhere",
      }}
    >
      <Text>{judul}</Text>
      {own.length > 0 && (
        <Row gap={1}>
          {own.map(({ id, nama, warna }) => (
            <Badge key={id} tone={warna}>
              {nama}
            </Badge>
          ))}
        </Row>
      )}
      {Boolean(tenggat ?? petugas ?? butir + komentar + lampiran) && (
        <Row gap={2}>
          {tenggat && <DueDate tenggat={tenggat} isDone={isDone} />}
          {butir > 0 && (
            <Count icon={ListChecks} label="Daftar periksa" value={`${kartu.butir_selesai}/${butir}`} />
          )}
          {komentar > 0 && <Count icon={MessageSquare} label="Komentar" value={komentar} />}
          {lampiran > 0 && <Count icon={Paperclip} label="Lampiran" value={lampiran} />}
          <Spacer />
          {petugas && (
            <span role="img" aria-label={`Petugas ${petugas}`} title={petugas}>
              <Avatar name={petugas} />
            </span>
          )}
        </Row>
      )}
    </Stack>
  );
}
