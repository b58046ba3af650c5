import { useLive } from "@nadi/platform/client";
import {
  Badge,
  Button,
  FilterSelect,
  Menu,
  Page,
  Row,
  SearchBox,
  useAction,
  useCan,
  useUrlParams,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Archive, ArchiveRestore, Pencil, Tag, Users } from "lucide-react";
import type { ReactElement } from "react";
import { papanChanged } from "../contract";
import { CardDialog } from "../kartu/card-dialog";
import { Columns } from "./columns";
import { boardAction, boardLoader } from "./handlers.server";
import { ArchivePanel, LabelsPanel, MembersPanel, RenamePanel } from "./panels";
import type { KartuFace } from "./schema";

export const loader = boardLoader;
export const action = boardAction;

function passes(kartu: KartuFace, filters: URLSearchParams): boolean {
  const [q, petugas, label] = ["q", "petugas", "label"].map((name) => filters.get(name));
  return (
    (!q || kartu.judul.toLowerCase().includes(q.toLowerCase())) &&
    (!petugas || kartu.petugas_id === petugas) &&
    (!label || kartu.label_ids.includes(label))
  );
}

export default function BoardScreen(): ReactElement {
  const { board, detail, panel, archived, users } = useLoaderData<typeof loader>();
  const [params, setParams] = useUrlParams();
  const archive = useAction("archivePapan", { toastFailure: true });
  const mayWrite = useCan("kanban.write");
  useLive(papanChanged(board.id));

  const canWrite = mayWrite && board.peran !== "pengamat" && !board.arsip;
  const canManage = mayWrite && board.peran === "pemilik";
  const openCard = (kartu: string): void => setParams({ kartu, panel: null });
  const panelProps = { board, onClose: () => setParams({ kartu: null, panel: null }) };
  const shown = board.kolom.map((kolom) => ({
    ...kolom,
    kartu: kolom.kartu.filter((kartu) => passes(kartu, params)),
  }));
  const actions = (
    <>
      <Button icon={Users} onClick={() => setParams({ panel: "anggota" })}>
        Anggota ({board.anggota.length})
      </Button>
      <Menu
        label="Atur papan"
        items={[
          canWrite && { label: "Label", icon: Tag, onSelect: () => setParams({ panel: "label" }) },
          { label: "Arsip kartu", icon: Archive, onSelect: () => setParams({ panel: "arsip" }) },
          canManage && {
            label: "Ubah nama papan",
            icon: Pencil,
            onSelect: () => setParams({ panel: "nama" }),
          },
          canManage && {
            label: board.arsip ? "Pulihkan papan" : "Arsipkan papan",
            icon: board.arsip ? ArchiveRestore : Archive,
            onSelect: () => void archive.submit({ arsip: !board.arsip }),
          },
        ]}
      />
    </>
  );

  return (
    <Page
      title={board.nama}
      description={board.keterangan}
      back="/sintasi/boards"
      actions={actions}
      badge={!canWrite && <Badge>{board.arsip ? "Diarsipkan" : "Hanya melihat"}</Badge>}
    >
      <Row>
        <SearchBox placeholder="Cari kartu" />
        <FilterSelect
          param="petugas"
          label="Petugas"
          options={board.anggota.map(({ user_id, nama }) => ({ value: user_id, label: nama }))}
        />
        {board.label.length > 0 && (
          <FilterSelect
            param="label"
            label="Label"
            options={board.label.map(({ id, nama }) => ({ value: id, label: nama }))}
          />
        )}
      </Row>
      <Columns board={board} shown={shown} canWrite={canWrite} onOpen={openCard} />
      {detail && <CardDialog key={detail.id} {...panelProps} kartu={detail} canWrite={canWrite} />}
      {panel === "anggota" && <MembersPanel {...panelProps} users={users} canManage={canManage} />}
      {panel === "label" && canWrite && <LabelsPanel {...panelProps} />}
      {panel === "nama" && canManage && <RenamePanel {...panelProps} />}
      {panel === "arsip" && <ArchivePanel cards={archived} onOpen={openCard} onClose={panelProps.onClose} />}
    </Page>
  );
}
