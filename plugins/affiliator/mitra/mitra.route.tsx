import { IssuedLinkDialog, useLive, type IssuedLink } from "@nadi/platform/client";
import { formatRupiah } from "@nadi/platform/format";
import { form, linkOutcome, listDocuments, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Button,
  CopyField,
  Dialog,
  FormDialog,
  Link,
  Notice,
  Row,
  SearchBox,
  Text,
  TextField,
  useCan,
  Worklist,
  type Column,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Link2, Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { APPLY_PATH, ATURAN_PATH } from "../paths";
import { affiliatorChanged } from "../topics";
import { AffiliatorFields } from "./fields";
import {
  addAffiliator,
  affiliatorQuery,
  approveAffiliator,
  editAffiliator,
  referralLink,
  rejectAffiliator,
  setAffiliatorActive,
} from "./mitra.server";
import { ActiveForm, AffiliatorForm, ApproveForm, EditForm, ReasonForm, type AffiliatorRow } from "./schema";

const TABS = {
  active: { label: "Aktif", where: "status = 'active'", order: "nama" },
  pending: { label: "Menunggu persetujuan", where: "status = 'pending'" },
  closed: { label: "Nonaktif atau ditolak", where: "status in ('inactive', 'rejected')" },
};

export const loader = screenLoader(async (ctx, { query, origin }) => {
  const list = await listDocuments<AffiliatorRow>(ctx, query, {
    rows: affiliatorQuery(ctx),
    search: ["nama", "email", "kode"],
    tabs: TABS,
  });
  return {
    ...list,
    data: list.data.map((row) => ({ ...row, link: referralLink(ctx, origin, row.kode) })),
    applyLink: `${origin}${APPLY_PATH}?klinik=${ctx.klinik.slug}`,
    hasRule: Boolean(await ctx.db("aturan_komisi").where({ aktif: true }).first("id")),
  };
});

export const action = screenAction({
  create: form(AffiliatorForm, async (ctx, input) => {
    await addAffiliator(ctx, input);
    return {
      message: "Affiliator ditambahkan, dan menunggu persetujuan.",
      redirect: "/admin/master/affiliator?status=pending",
    };
  }),
  update: form(EditForm, (ctx, input) =>
    editAffiliator(ctx, input).then(() => ({ message: "Affiliator disimpan." })),
  ),
  approve: form(ApproveForm, async (ctx, input, { origin }) => {
    const issued = await approveAffiliator(ctx, input, origin);
    return issued ? linkOutcome(issued) : { message: "Affiliator disetujui." };
  }),
  reject: form(ReasonForm, (ctx, { id, alasan }) => rejectAffiliator(ctx, id, alasan)),
  setActive: form(ActiveForm, (ctx, { id, aktif }) => setAffiliatorActive(ctx, id, aktif)),
});

const twoLines = (first: string, second: string | null): ReactElement => (
  <>
    {first}
    <Text as="div" size="xs" muted>
      {second}
    </Text>
  </>
);

const COLUMNS: Column<AffiliatorRow>[] = [
  {
    header: "Nama",
    cell: (row) => twoLines(row.nama, row.alasan ? `Ditolak: ${row.alasan}` : row.keterangan),
  },
  { header: "Kode", key: "kode" },
  { header: "Kontak", cell: (row) => twoLines(row.telepon, row.email) },
  { header: "Rekening", cell: (row) => twoLines(`${row.bank} ${row.no_rekening}`, row.atas_nama) },
  { header: "Rujukan", key: "rujukan", numeric: true },
  { header: "Saldo", numeric: true, nowrap: true, cell: ({ saldo }) => formatRupiah(saldo) },
];

export default function Affiliators(): ReactElement {
  const { data, tabs, tab, total, applyLink, hasRule } = useLoaderData<typeof loader>();
  const canWrite = useCan("affiliator.write");
  const [editing, setEditing] = useState<{ row?: AffiliatorRow }>();
  const [approving, setApproving] = useState<AffiliatorRow>();
  const [issued, setIssued] = useState<IssuedLink>();
  useLive(affiliatorChanged);

  const rowAction = (row: (typeof data)[number]): ReactElement => (
    <Row gap={1} wrap={false} justify="end">
      {row.status === "active" && row.link && (
        <Dialog
          title={`Tautan ${row.nama}`}
          trigger={
            <Button size="sm" icon={Link2}>
              Tautan
            </Button>
          }
        >
          <CopyField label="Tautan rujukan" value={row.link} />
        </Dialog>
      )}
      {canWrite && row.status === "pending" && (
        <>
          <Button size="sm" variant="primary" onClick={() => setApproving(row)}>
            Setujui
          </Button>
          <ActionButton
            size="sm"
            intent="reject"
            values={{ id: row.id }}
            confirm={`Tolak ${row.nama}?`}
            reason
          >
            Tolak
          </ActionButton>
        </>
      )}
      {canWrite && (
        <Button size="sm" onClick={() => setEditing({ row })}>
          Ubah
        </Button>
      )}
      {canWrite && row.kode && (
        <ActionButton
          size="sm"
          variant="ghost"
          intent="setActive"
          values={{ id: row.id, aktif: row.status !== "active" }}
        >
          {row.status === "active" ? "Nonaktifkan" : "Aktifkan"}
        </ActionButton>
      )}
    </Row>
  );

  return (
    <>
      <Worklist
        title="Affiliator"
        actions={
          <>
            <Dialog
              title="Tautan pendaftaran"
              description="Bagikan kepada calon affiliator."
              trigger={<Button icon={Link2}>Tautan pendaftaran</Button>}
            >
              <CopyField label="Tautan" value={applyLink} />
            </Dialog>
            {canWrite && (
              <Button variant="primary" icon={Plus} shortcut="Alt+N" onClick={() => setEditing({})}>
                Tambah affiliator
              </Button>
            )}
          </>
        }
        tabs={tabs}
        tab={tab}
        filters={<SearchBox label="Cari affiliator" placeholder="Nama, email atau kode" />}
        rows={data}
        columns={COLUMNS}
        rowAction={rowAction}
        pagination={{ total }}
        empty="Tidak ada affiliator di daftar ini."
      >
        {!hasRule && (
          <Notice tone="warning">
            Rujukan belum menghasilkan komisi, karena belum ada <Link to={ATURAN_PATH}>aturan komisi</Link>.
          </Notice>
        )}
      </Worklist>
      {editing && (
        <FormDialog
          open
          onOpenChange={() => setEditing(undefined)}
          title={editing.row ? "Ubah affiliator" : "Tambah affiliator"}
          intent={editing.row ? "update" : "create"}
          schema={AffiliatorForm}
          defaultValue={editing.row}
          values={editing.row && { id: editing.row.id }}
          version={editing.row?.version}
        >
          <AffiliatorFields />
        </FormDialog>
      )}
      {approving && (
        <FormDialog
          open
          onOpenChange={() => setApproving(undefined)}
          title={`Setujui ${approving.nama}`}
          size="sm"
          intent="approve"
          schema={ApproveForm}
          values={{ id: approving.id }}
          defaultValue={{ login: approving.email }}
          submitLabel="Setujui"
          onSuccess={({ data: link }) => setIssued(link as IssuedLink | undefined)}
        >
          <TextField name="kode" label="Kode" hint="Kosongkan agar dibuat dari namanya." autoFocus />
          <TextField name="login" label="Email untuk masuk" hint="Kosongkan bila ia tidak perlu akun." />
        </FormDialog>
      )}
      <IssuedLinkDialog issued={issued} onClose={() => setIssued(undefined)} />
    </>
  );
}
