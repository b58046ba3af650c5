import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { screenLoader } from "../screens/screen.server";
import { ActionButton, EmptyState, LinkButton, Page, Table, Text, useShell, type Column } from "../ui";
import { Change, formatFigure } from "./change";
import { loadBranches } from "./load.server";
import { PeriodBar } from "./period-bar";
import type { Tile } from "./view";

export const loader = screenLoader((ctx, { query }) => loadBranches(ctx, query));

/** A report shows the branch that the user is in, so another branch's figure moves them there first. */
function FigureLink({ tile, branch }: { tile: Tile; branch: { id: string; nama: string } }): ReactElement {
  const { cabang } = useShell();
  const text = formatFigure(tile.kind, tile.value);
  const look = {
    size: "sm",
    variant: "ghost",
    "aria-label": `${tile.label}, ${branch.nama}: ${text}`,
  } as const;
  return (
    <>
      {branch.id === cabang.id ? (
        <LinkButton {...look} to={tile.to}>
          {text}
        </LinkButton>
      ) : (
        <ActionButton
          {...look}
          action="/auth/cabang"
          intent="switch"
          values={{ cabang_id: branch.id, next: tile.to }}
        >
          {text}
        </ActionButton>
      )}
      <Text as="div" size="xs" muted style={{ paddingRight: 10 }}>
        <Change {...tile} />
      </Text>
    </>
  );
}

export default function BranchComparison(): ReactElement {
  const { branches, ...periods } = useLoaderData<typeof loader>();
  const labels = [...new Set(branches.flatMap(({ tiles }) => tiles.map(({ label }) => label)))];
  const columns = branches.map((branch): Column<{ id: string }> => ({
    header: branch.nama,
    numeric: true,
    cell({ id }) {
      const tile = branch.tiles.find(({ label }) => label === id);
      return tile ? <FigureLink tile={tile} branch={branch} /> : "–";
    },
  }));
  return (
    <Page
      title="Perbandingan Cabang"
      description="Klik sebuah angka untuk membuka laporannya. Anda berpindah ke cabang angka itu."
      back="/admin/dashboard/umum"
    >
      <PeriodBar {...periods} failed={branches.flatMap(({ failed }) => failed)} />
      <Table<{ id: string }>
        label="Angka setiap cabang"
        rows={labels.map((id) => ({ id }))}
        columns={[{ header: "Angka", key: "id", pinned: "left" }, ...columns]}
        empty={<EmptyState title="Belum ada laporan yang boleh Anda buka" />}
      />
    </Page>
  );
}
