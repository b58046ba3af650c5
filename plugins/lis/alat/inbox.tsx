import { formatDate } from "@nadi/platform/format";
import type { ListPage } from "@nadi/platform/server";
import {
  ActionButton,
  Badge,
  Button,
  Card,
  DateTime,
  FormDialog,
  Link,
  Notice,
  Row,
  SelectField,
  Status,
  Table,
  Text,
  TextField,
  useApi,
  useDebounced,
  withQuery,
  Worklist,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import type { TesOption } from "../qc/kontrol.server";
import { KONTROL_PATH } from "../qc/schema";
import { KodeDialog, type KodeDraft } from "./kode-dialog";
import { ALAT_PATH, SEBAB, type InboxEntry, type UnknownCode } from "./schema";

interface InboxProps {
  inbox: ListPage<InboxEntry>;
  codes: UnknownCode[];
  tests: TesOption[];
  lots: { alat_id: string | null; value: string; label: string }[];
}

interface TubeOwner {
  barcode: string;
  nama: string;
  no_rm: string;
  tgl_lahir: string;
  pemeriksaan: string[];
}

/** A scanner's Enter only shows whose tube it is. Saving takes the button. */
function TubeFields({ entry }: { entry: InboxEntry }): ReactElement {
  const [barcode, setBarcode] = useState(entry.sebab === "barcode" ? "" : entry.sampel);
  const asked = useDebounced(barcode.trim(), 200);
  const { data, error } = useApi<{ data: TubeOwner | null }>(
    asked ? withQuery("/api/lab/alat/sampel", { barcode: asked }) : null,
  );
  const owner = data?.data?.barcode === barcode.trim() ? data.data : null;
  return (
    <>
      <TextField
        name="barcode"
        label="Barcode tabung"
        autoFocus
        required
        value={barcode}
        onChange={setBarcode}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {owner ? (
        <Notice tone="info" title={`${owner.nama} · ${owner.no_rm} · lahir ${formatDate(owner.tgl_lahir)}`}>
          {owner.pemeriksaan.join(", ")}
        </Notice>
      ) : (
        <Text muted>
          {error ? "Pemilik tabung gagal dimuat." : "Pindai tabungnya. Nama pasien akan tampil di sini."}
        </Text>
      )}
    </>
  );
}

function AssignDialog({
  entry,
  lots,
  onClose,
}: {
  entry: InboxEntry;
  lots: InboxProps["lots"];
  onClose: () => void;
}): ReactElement {
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={`Hasil "${entry.sampel}" dari ${entry.alat}`}
      description={entry.ringkasan}
      intent={entry.kontrol ? "toLot" : "toTube"}
      values={{ ids: entry.ids }}
      submitLabel={entry.kontrol ? "Masukkan ke lot ini" : "Masukkan ke pasien ini"}
    >
      {entry.kontrol ? (
        <>
          <SelectField
            name="kontrol_id"
            label="Lot kontrol"
            options={lots.filter(({ alat_id }) => alat_id === entry.alat_id)}
            required
          />
          <Link to={KONTROL_PATH}>Daftarkan lot baru</Link>
        </>
      ) : (
        <TubeFields entry={entry} />
      )}
    </FormDialog>
  );
}

function UnknownCodes({ codes, tests }: Pick<InboxProps, "codes" | "tests">): ReactElement {
  const [draft, setDraft] = useState<KodeDraft>();
  return (
    <Card
      flush
      title="Kode yang perlu dipetakan"
      actions={
        codes.some(({ sebab }) => sebab === "kode") && (
          <ActionButton
            size="sm"
            intent="ignoreCodes"
            confirm="Semua kode yang belum dipetakan di daftar ini akan selalu dilewati."
          >
            Abaikan semua
          </ActionButton>
        )
      }
    >
      <Table<UnknownCode>
        label="Kode yang perlu dipetakan"
        rows={codes}
        maxHeight={280}
        columns={[
          { header: "Alat", key: "alat" },
          { header: "Kode", cell: (row) => `${row.kode} ${row.nama}` },
          { header: "Nilai terakhir", cell: (row) => `${row.nilai} ${row.satuan}` },
          { header: "Sebab", cell: (row) => <Status tone="warning">{SEBAB[row.sebab]}</Status> },
          { header: "Menunggu", key: "jumlah", numeric: true },
          {
            header: "Aksi",
            hideHeader: true,
            width: 1,
            cell: ({ alat_id, kode, satuan, nilai, tes_id }) => (
              <Row gap={1} wrap={false}>
                <Button size="sm" onClick={() => setDraft({ alat_id, kode, satuan, nilai, tes_id })}>
                  Petakan
                </Button>
                <ActionButton
                  size="sm"
                  variant="ghost"
                  intent="saveKode"
                  values={{ alat_id, kode, faktor: 1 }}
                >
                  Abaikan
                </ActionButton>
              </Row>
            ),
          },
        ]}
      />
      {draft && <KodeDialog draft={draft} tests={tests} onClose={() => setDraft(undefined)} />}
    </Card>
  );
}

export function Inbox({ inbox, codes, tests, lots }: InboxProps): ReactElement {
  const [assigning, setAssigning] = useState<InboxEntry>();
  return (
    <>
      <Worklist<InboxEntry>
        label="Hasil yang menunggu"
        rows={inbox.data}
        columns={[
          {
            header: "Diterima",
            nowrap: true,
            cell: (row) => (
              <Link to={`${ALAT_PATH}/pesan/${row.pesan_id}`}>
                <DateTime value={row.diterima_at} />
              </Link>
            ),
          },
          { header: "Alat", key: "alat" },
          {
            header: "Sampel",
            cell: (row) => (
              <Row gap={1}>
                {row.sampel || "Tanpa nomor"} {row.kontrol && <Badge tone="info">Kontrol</Badge>}
              </Row>
            ),
          },
          {
            header: "Hasil",
            cell: ({ ringkasan, ids }) =>
              ringkasan.split(", ").slice(0, 2).join(", ") + (ids.length > 2 ? `, +${ids.length - 2}` : ""),
          },
          {
            header: "Sebab",
            cell: (row) => (
              <>
                <Status tone="warning">{SEBAB[row.sebab]}</Status>
                <Text as="div" size="xs" muted>
                  {row.keterangan}
                </Text>
              </>
            ),
          },
        ]}
        rowAction={(row) => (
          <>
            <Button size="sm" onClick={() => setAssigning(row)}>
              {row.kontrol ? "Pilih lot" : "Cocokkan"}
            </Button>
            <ActionButton size="sm" variant="ghost" intent="retry" values={{ ids: row.ids }}>
              Coba lagi
            </ActionButton>
            <ActionButton size="sm" variant="ghost" intent="dismiss" values={{ ids: row.ids }} reason danger>
              Buang
            </ActionButton>
          </>
        )}
        empty={{ title: "Tidak ada sampel yang menunggu dicocokkan.", compact: codes.length > 0 }}
        pagination={{ total: inbox.total }}
      />
      {codes.length > 0 && <UnknownCodes codes={codes} tests={tests} />}
      {assigning && <AssignDialog entry={assigning} lots={lots} onClose={() => setAssigning(undefined)} />}
    </>
  );
}
