import { id } from "@nadi/platform/schema";
import { form, ListQuery, readQuery, screenAction, screenLoader, type ListPage } from "@nadi/platform/server";
import {
  ActionButton,
  Badge,
  DateTime,
  Link,
  LinkButton,
  Row,
  SearchBox,
  Text,
  useToday,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Merge } from "lucide-react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { pasienPath, type Pasien } from "../contract";
import { GANDA_PATH, mergePath } from "../merge/paths";
import { UndoForm } from "../merge/schema";
import { undoMerge } from "../merge/undo.server";
import { describePasien } from "../pasien/describe";
import { dismissPair, listMerges, suggestDuplicates, type Dugaan, type MergeRow } from "./ganda.server";

export const loader = screenLoader(async (ctx, { query }) => {
  const list = readQuery(ListQuery, query);
  if (query.get("status") === "riwayat") return { merges: await listMerges(ctx, list), suggested: null };
  return { merges: null, suggested: await suggestDuplicates(ctx, list.page) };
});

export const action = screenAction({
  dismiss: form(v.object({ a: id(), b: id() }), async (ctx, { a, b }) => {
    await dismissPair(ctx, [a, b]);
    return { message: "Keduanya tidak akan disarankan lagi." };
  }),
  undo: form(UndoForm, async (ctx, input) => {
    await undoMerge(ctx, input);
    return { message: "Kedua data dipisahkan kembali." };
  }),
});

const FRAME = {
  title: "Pasien Ganda",
  description: "Satu orang yang terdaftar dua kali memiliki riwayat dan alergi yang terpisah.",
  tabs: [
    { value: "dugaan", label: "Diduga ganda" },
    { value: "riwayat", label: "Sudah digabung" },
  ],
  actions: (
    <LinkButton icon={Merge} to={`${GANDA_PATH}/gabung`}>
      Gabungkan dua data
    </LinkButton>
  ),
};

function Person({ pasien }: { pasien: Pasien }): ReactElement {
  return (
    <>
      <Link to={pasienPath(pasien.id)}>{pasien.nama}</Link>
      <Text as="div" size="sm" muted>
        {describePasien(pasien, useToday())}
      </Text>
    </>
  );
}

function Suggestions({ data, total, capped }: ListPage<Dugaan>): ReactElement {
  return (
    <Worklist<Dugaan>
      {...FRAME}
      tab="dugaan"
      rows={data}
      columns={[
        { header: "Data lama", cell: ({ older }) => <Person pasien={older} /> },
        { header: "Data baru", cell: ({ newer }) => <Person pasien={newer} /> },
        { header: "Dugaan", key: "alasan" },
      ]}
      rowAction={({ older, newer }) => (
        <Row gap={1} wrap={false} justify="end">
          <LinkButton size="sm" variant="primary" to={mergePath(older.id, newer.id)}>
            Bandingkan
          </LinkButton>
          <ActionButton
            size="sm"
            variant="ghost"
            intent="dismiss"
            values={{ a: older.id, b: newer.id }}
            confirm="Keduanya orang yang berbeda? Pasangan ini tidak disarankan lagi."
          >
            Orang berbeda
          </ActionButton>
        </Row>
      )}
      empty="Tidak ada data yang diduga ganda."
      pagination={{ total, capped }}
    />
  );
}

function History({ data, total }: { data: MergeRow[]; total: number }): ReactElement {
  return (
    <Worklist<MergeRow>
      {...FRAME}
      tab="riwayat"
      filters={<SearchBox param="filter" label="Cari nama atau No. RM" />}
      filterParams={["filter"]}
      rows={data}
      columns={[
        { header: "Waktu", cell: (row) => <DateTime value={row.waktu} /> },
        { header: "Data ganda", key: "ganda" },
        { header: "Digabung ke", cell: (row) => <Link to={pasienPath(row.pasien_id)}>{row.tetap}</Link> },
        {
          header: "Alasan",
          cell: (row) => row.alasan + (row.alasan_batal ? `. Dibatalkan: ${row.alasan_batal}` : ""),
        },
        { header: "Petugas", key: "petugas", hideOnPhone: true },
      ]}
      rowAction={(row) =>
        row.alasan_batal ? (
          <Badge>Dibatalkan</Badge>
        ) : (
          <ActionButton
            size="sm"
            intent="undo"
            values={{ id: row.id }}
            confirm="Pisahkan kembali kedua data? Kunjungan yang dimulai sesudah penggabungan tetap pada data yang dipertahankan."
            confirmLabel="Pisahkan"
            reason
          >
            Batalkan
          </ActionButton>
        )
      }
      empty="Belum ada penggabungan."
      pagination={{ total }}
    />
  );
}

export default function GandaScreen(): ReactElement {
  const { merges, suggested } = useLoaderData<typeof loader>();
  return merges ? <History {...merges} /> : <Suggestions {...suggested} />;
}
