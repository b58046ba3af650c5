import { formatDate, formatLongDate, type PlainDate } from "@nadi/platform/format";
import { listDocuments, screenLoader } from "@nadi/platform/server";
import {
  LinkButton,
  SearchBox,
  Status,
  useCan,
  useShell,
  withQuery,
  Worklist,
  type Column,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import { kampanyePath, NEW_KAMPANYE_PATH } from "../paths";
import { DUE_TABS, dueQuery } from "./kembali.server";
import { KontakDialog } from "./kontak-dialog";
import { KONTAK_COLUMNS, KontakButtons } from "./parts";
import type { Kontak } from "./schema";

interface Due extends Kontak {
  kunjungan_id: string;
  tgl_kontrol: PlainDate;
  tgl_janji: PlainDate | null;
  poli: string;
  diingatkan: boolean;
}

const REMINDED = `exists (select from pesan join kampanye on kampanye.id = kampanye_id where pasien_id = due.id
  and perihal_id = due.kunjungan_id and jenis = 'kontrol' and pesan.status in ('sent', 'delivered', 'read')) as diingatkan`;

export const loader = screenLoader(async (ctx, { query }) => {
  const rows = dueQuery(ctx).select("*", ctx.db.raw(REMINDED));
  const [reminderId] = await ctx
    .db("kampanye")
    .where({ cabang_id: ctx.cabang.id, jenis: "kontrol" })
    .whereNot({ status: "stopped" })
    .pluck<string[]>("id");
  return {
    ...(await listDocuments<Due>(ctx, query, { rows, search: ["nama", "no_rm", "poli"], tabs: DUE_TABS })),
    reminderId,
  };
});

function standingOf({ tgl_janji, diingatkan }: Due): ReactElement {
  if (tgl_janji) return <Status tone="success">Janji {formatDate(tgl_janji)}</Status>;
  return diingatkan ? (
    <Status tone="info">Sudah diingatkan</Status>
  ) : (
    <Status tone="neutral">Belum ada janji</Status>
  );
}

const COLUMNS: Column<Due>[] = [
  { header: "Kontrol", nowrap: true, cell: ({ tgl_kontrol }) => formatDate(tgl_kontrol) },
  KONTAK_COLUMNS.nama,
  KONTAK_COLUMNS.no_rm,
  { header: "Poli", key: "poli" },
  KONTAK_COLUMNS.alamat,
  { header: "Status", nowrap: true, cell: standingOf },
  KONTAK_COLUMNS.catatan,
];

export default function DueBack(): ReactElement {
  const { data, tabs, tab, total, reminderId } = useLoaderData<typeof loader>();
  const { klinik } = useShell();
  const canSend = useCan("crm.kampanye");
  const [open, setOpen] = useState<Kontak>();
  const reminder = ({ nama, tgl_kontrol, tgl_janji }: Due): string =>
    `Halo ${nama}, kami dari ${klinik.nama} mengingatkan jadwal kontrol Anda pada ${formatLongDate(tgl_janji ?? tgl_kontrol)}. Balas pesan ini untuk mengatur waktunya.`;
  return (
    <>
      <Worklist
        title="Pasien Kembali"
        description="Pasien yang diminta dokter untuk kontrol, dan belum datang."
        actions={
          canSend && (
            <LinkButton
              to={reminderId ? kampanyePath(reminderId) : withQuery(NEW_KAMPANYE_PATH, { jenis: "kontrol" })}
            >
              Pengingat otomatis
            </LinkButton>
          )
        }
        tabs={tabs}
        tab={tab}
        filters={<SearchBox label="Cari pasien" placeholder="Nama, No. RM atau poli" />}
        rows={data}
        rowKey={(due) => due.kunjungan_id}
        columns={COLUMNS}
        rowAction={(due) => (
          <KontakButtons
            kontak={due}
            message={due.setuju === false ? undefined : reminder(due)}
            onOpen={setOpen}
          />
        )}
        pagination={{ total }}
        empty="Tidak ada jadwal kontrol di daftar ini."
      />
      {open && <KontakDialog kontak={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
