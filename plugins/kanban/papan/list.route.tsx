import { id } from "@nadi/platform/schema";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import { ActionButton, Badge, Button, FormDialog, Link, useCan, Worklist } from "@nadi/platform/ui";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { papanPath } from "../contract";
import { PapanFields } from "./panels";
import { createPapan, takeOverPapan } from "./papan.server";
import { listPapan, type PapanRow } from "./query.server";
import { PapanForm, PERAN } from "./schema";

export const loader = screenLoader(async (ctx) => ({ boards: await listPapan(ctx) }));

export const action = screenAction({
  create: form(PapanForm, async (ctx, input) => ({ redirect: papanPath(await createPapan(ctx, input)) })),
  takeOver: form(
    v.object({ id: id() }),
    async (ctx, input) => ({ redirect: papanPath(await takeOverPapan(ctx, input.id)) }),
    { permission: "kanban.kelola" },
  ),
});

const tabOf = ({ peran, arsip }: PapanRow): string => (peran ? (arsip ? "arsip" : "saya") : "lain");

export default function BoardsScreen(): ReactElement {
  const { boards } = useLoaderData<typeof loader>();
  const canWrite = useCan("kanban.write");
  const manages = useCan("kanban.kelola");
  const tab = useSearchParams()[0].get("status") ?? "saya";
  const tabs = Object.entries({
    saya: "Papan saya",
    arsip: "Arsip",
    ...(manages && { lain: "Papan orang lain" }),
  });
  const isMember = tab !== "lain";
  return (
    <Worklist<PapanRow>
      title="Papan Kerja"
      actions={
        canWrite && (
          <FormDialog
            title="Papan baru"
            trigger={
              <Button variant="primary" icon={Plus}>
                Papan baru
              </Button>
            }
            intent="create"
            schema={PapanForm}
            submitLabel="Buat papan"
          >
            <PapanFields />
          </FormDialog>
        )
      }
      tab={tab}
      tabs={tabs.map(([value, label]) => ({
        value,
        label,
        count: boards.filter((board) => tabOf(board) === value).length,
      }))}
      rows={boards.filter((board) => tabOf(board) === tab)}
      columns={[
        {
          header: "Papan",
          cell: (board) => (board.peran ? <Link to={papanPath(board)}>{board.nama}</Link> : board.nama),
        },
        isMember && { header: "Keterangan", key: "keterangan" },
        { header: "Pemilik", key: "pemilik" },
        isMember && { header: "Peran saya", cell: ({ peran }) => peran && PERAN[peran] },
        isMember && { header: "Belum selesai", key: "terbuka", numeric: true },
        isMember && {
          header: "Lewat tenggat",
          numeric: true,
          cell: ({ terlambat }) => terlambat > 0 && <Badge tone="danger">{terlambat}</Badge>,
        },
      ]}
      rowAction={(board) =>
        !board.peran &&
        canWrite && (
          <ActionButton
            size="sm"
            intent="takeOver"
            values={{ id: board.id }}
            confirm={`Anda menjadi pemilik ${board.nama}, dan anggotanya dapat melihat itu.`}
          >
            Masuk sebagai pemilik
          </ActionButton>
        )
      }
      empty={
        tab === "saya"
          ? {
              title: "Belum ada papan.",
              description: "Buat papan baru, atau minta pemilik papan menambahkan Anda.",
            }
          : "Tidak ada papan di sini."
      }
    />
  );
}
