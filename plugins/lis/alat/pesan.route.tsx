import { id } from "@nadi/platform/schema";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Badge,
  Card,
  DateTime,
  Notice,
  Page,
  ScrollArea,
  Status,
  Table,
  Text,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { viewPesan, type PesanView } from "./log.server";
import { rereadPesan } from "./pesan.server";
import { ALAT_PATH, KIRIMAN_STATES, PESAN_KINDS, SEBAB } from "./schema";

export const loader = screenLoader((ctx, args) => viewPesan(ctx, args.id("id")));

export const action = screenAction({
  reread: form(v.object({ id: id() }), (ctx, input) =>
    rereadPesan(ctx, input.id).then(() => ({ message: "Pesan dibaca ulang." })),
  ),
});

function Outcome({ role, nilai, kiriman }: PesanView["rows"][number]): ReactElement {
  if (role === "warning") return <Status tone="warning">Peringatan untuk sampel</Status>;
  if (!kiriman)
    return (
      <Text muted>{role === "ignored" ? "Bukan hasil" : nilai ? "Sudah pernah diterima" : "Kosong"}</Text>
    );
  const { label, tone } = KIRIMAN_STATES[kiriman.status];
  return (
    <>
      <Status tone={tone}>{kiriman.sebab ? SEBAB[kiriman.sebab] : label}</Status>{" "}
      <Text muted>{kiriman.keterangan}</Text>
    </>
  );
}

function Raw({ title, lines }: { title: string; lines: string[] }): ReactElement {
  return (
    <Card title={title}>
      <ScrollArea label={title} maxHeight={320}>
        <pre style={{ margin: 0, fontSize: "var(--fontSizes-xs)" }}>{lines.join("\n")}</pre>
      </ScrollArea>
    </Card>
  );
}

export default function PesanScreen(): ReactElement {
  const pesan = useLoaderData<typeof loader>();
  return (
    <Page
      title={`Pesan dari ${pesan.alat}`}
      description={<DateTime value={pesan.diterima_at} />}
      badge={<Badge>{PESAN_KINDS[pesan.jenis]}</Badge>}
      back={`${ALAT_PATH}?tab=pesan`}
      actions={
        pesan.jenis !== "query" && (
          <ActionButton intent="reread" values={{ id: pesan.id }}>
            Baca ulang
          </ActionButton>
        )
      }
    >
      {!pesan.isComplete && (
        <Notice
          tone="warning"
          title="Pesan ini terputus, atau tidak sesuai dengan protokol di profil alat."
        />
      )}
      {pesan.rows.length > 0 && (
        <Table
          label="Isi pesan"
          rows={pesan.rows}
          rowKey={(_row, index) => index}
          maxHeight={420}
          columns={[
            { header: "Sampel", key: "sampleId", nowrap: true },
            { header: "Kode", cell: (row) => `${row.kode} ${row.nama}` },
            { header: "Nilai", key: "nilai", numeric: true },
            { header: "Satuan", key: "satuan" },
            { header: "Tanda alat", cell: (row) => row.flags.join(", ") },
            { header: "Hasilnya", cell: (row) => <Outcome {...row} /> },
          ]}
        />
      )}
      <Raw title="Pesan asli" lines={pesan.isi} />
      {pesan.balasan.length > 0 && <Raw title="Jawaban Nadi" lines={pesan.balasan} />}
    </Page>
  );
}
