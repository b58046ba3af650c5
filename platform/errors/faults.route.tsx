import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { ListQuery } from "../lists/list-query";
import { readQuery } from "../lists/paginate.server";
import { id, optional, text } from "../schema";
import { form } from "../screens/handlers.server";
import { screenAction, screenLoader } from "../screens/screen.server";
import {
  ActionButton,
  Badge,
  Button,
  DateTime,
  Dialog,
  SearchBox,
  Stack,
  Table,
  Text,
  Worklist,
} from "../ui";
import { styled } from "../ui/theme";
import { countOpenFaults, listFaults, resolveFault, type FaultGroup } from "./fault-list.server";

export const loader = screenLoader(async (ctx, { query }) => {
  const filters = readQuery(v.object({ q: optional(text()), page: ListQuery.entries.page }), query);
  const resolved = query.get("status") === "resolved";
  return { ...(await listFaults(ctx, { ...filters, resolved })), open: await countOpenFaults(ctx) };
});

export const action = screenAction({
  resolve: form(v.object({ id: id() }), async (ctx, input) => {
    await resolveFault(ctx, input.id);
    return { message: "Ditandai selesai. Bila terulang, kesalahan ini muncul lagi." };
  }),
});

const Trace = styled("pre", {
  margin: 0,
  padding: 12,
  borderRadius: "$md",
  background: "$hover",
  fontSize: "$xs",
  whiteSpace: "pre-wrap",
  overflowWrap: "anywhere",
});

function Detail({ group }: { group: FaultGroup }): ReactElement {
  return (
    <Dialog
      title={group.kind}
      description={group.place}
      size="lg"
      trigger={<Button size="sm">Rincian</Button>}
    >
      <Stack>
        <Trace>{group.stack || "Tanpa jejak kode."}</Trace>
        {group.source === "server" && (
          <Text muted>Pesan kesalahannya ada di log server, di bawah kode yang sama.</Text>
        )}
        <Table<FaultGroup["events"][number]>
          label="Kejadian terakhir"
          rows={group.events}
          columns={[
            { header: "Kode", key: "ref" },
            { header: "Klinik", key: "klinik" },
            { header: "Waktu", nowrap: true, cell: ({ at }) => <DateTime value={at} /> },
          ]}
        />
      </Stack>
    </Dialog>
  );
}

export default function FaultsScreen(): ReactElement {
  const { data, total, open } = useLoaderData<typeof loader>();
  return (
    <Worklist<FaultGroup>
      title="Kesalahan Sistem"
      description="Dikelompokkan menurut jenis dan tempat, tanpa data pasien."
      tabs={[
        { value: "open", label: "Belum ditangani", count: open },
        { value: "resolved", label: "Selesai" },
      ]}
      filters={<SearchBox label="Cari kesalahan" placeholder="Kode dari pengguna" />}
      rows={data}
      columns={[
        { header: "Jenis", key: "kind" },
        { header: "Tempat", key: "place" },
        {
          header: "Asal",
          cell: ({ source }) => <Badge>{source === "server" ? "Server" : "Peramban"}</Badge>,
        },
        { header: "Jumlah", key: "count", numeric: true },
        {
          header: "Pertama",
          nowrap: true,
          hideOnPhone: true,
          cell: (row) => <DateTime value={row.created_at} />,
        },
        { header: "Terakhir", nowrap: true, cell: (row) => <DateTime value={row.last_at} /> },
      ]}
      rowAction={(group) => (
        <>
          <Detail group={group} />
          {!group.resolved && (
            <ActionButton size="sm" variant="ghost" intent="resolve" values={{ id: group.id }}>
              Tandai selesai
            </ActionButton>
          )}
        </>
      )}
      empty="Tidak ada kesalahan di sini."
      pagination={{ total }}
    />
  );
}
