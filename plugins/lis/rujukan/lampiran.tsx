import { ActionButton, Button, FileField, FormDialog, Link, Row, Stack } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { RujukanRow } from "./rujukan.server";
import { LAMPIRAN_MEGABYTES, LampiranForm, type Lampiran } from "./schema";

function FileLink({ url, children }: { url: string; children: string }): ReactElement {
  return (
    <Link to={url} target="_blank" reloadDocument>
      {children}
    </Link>
  );
}

export function LampiranLinks({ lampiran }: { lampiran: Lampiran[] }): ReactElement | null {
  if (lampiran.length === 0) return null;
  return (
    <Row gap={3}>
      {lampiran.map(({ id, url, faskes_nama }) => (
        <FileLink key={id} url={url}>{`Hasil asli dari ${faskes_nama}`}</FileLink>
      ))}
    </Row>
  );
}

/** One referral's reports, with the buttons that attach and withdraw them. */
export function LampiranCell({ row, lampiran }: { row: RujukanRow; lampiran: Lampiran[] }): ReactElement {
  const { order_id, rujuk_faskes_id: faskes_id } = row;
  const own = lampiran.filter((each) => each.order_id === order_id && each.faskes_id === faskes_id);
  return (
    <Stack gap={1}>
      {own.map(({ id, url }, at) => (
        <Row key={id} gap={1} wrap={false}>
          <FileLink url={url}>{`Berkas ${at + 1}`}</FileLink>
          <ActionButton size="sm" variant="ghost" intent="withdraw" values={{ id }} reason>
            Cabut
          </ActionButton>
        </Row>
      ))}
      <Row>
        <FormDialog
          title={`Hasil asli ${row.nama}`}
          description={`${row.no_rm} · ${row.pemeriksaan} · ${row.rujuk_nama}. Cocokkan nama pada berkasnya.`}
          intent="attach"
          schema={LampiranForm}
          values={{ order_id, faskes_id }}
          submitLabel="Unggah"
          trigger={<Button size="sm">Lampirkan</Button>}
        >
          <FileField
            name="berkas"
            label="Berkas (PDF atau foto)"
            accept=".pdf,.jpg,.jpeg,.png,.webp"
            maxMegabytes={LAMPIRAN_MEGABYTES}
            required
          />
        </FormDialog>
      </Row>
    </Stack>
  );
}
