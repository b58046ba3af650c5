import { pasienPath } from "@nadi/pasien/contract";
import { wherePasienMatches } from "@nadi/pasien/contract.server";
import { listDocuments, screenLoader } from "@nadi/platform/server";
import { DateTime, LinkButton, SearchBox, Status, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import type { Peserta } from "./peserta";

interface Member {
  id: string;
  nama: string;
  no_rm: string;
  no_bpjs: string;
  isi: Peserta | null;
  checked_at: Date | null;
}

export const loader = screenLoader((ctx, { query }) =>
  listDocuments<Member>(ctx, query, {
    rows: ctx
      .db("pasien as p")
      .leftJoin("bpjs_peserta as known", "known.no_kartu", "p.no_bpjs")
      .whereNotNull("p.no_bpjs")
      .whereNull("p.digabung_ke")
      .select("p.id", "p.nama", "p.no_rm", "p.no_bpjs", "known.isi", "known.checked_at")
      .select("known.no_kartu as kartu_dicek"),
    search: wherePasienMatches,
    countAhead: 1000,
    tabs: {
      semua: { label: "Semua", order: "nama" },
      nonaktif: { label: "Tidak aktif", where: "isi->>'aktif' = 'false'", order: "nama" },
      belum: { label: "Belum pernah dicek", where: "kartu_dicek is null", order: "nama" },
    },
  }),
);

export default function DataPeserta(): ReactElement {
  const { data, tabs, tab, total, capped } = useLoaderData<typeof loader>();
  return (
    <Worklist<Member>
      title="Data Peserta BPJS"
      description="Pasien yang punya kartu BPJS, dengan jawaban BPJS yang terakhir."
      tabs={tabs}
      tab={tab}
      filters={<SearchBox />}
      filterParams={["q"]}
      rows={data}
      rowLink={({ id }) => pasienPath(id)}
      columns={[
        { header: "Pasien", key: "nama", link: true },
        { header: "No. RM", key: "no_rm", nowrap: true },
        { header: "No. kartu", key: "no_bpjs" },
        {
          header: "Status",
          cell: ({ isi }) => isi && <Status tone={isi.aktif ? "success" : "danger"}>{isi.status}</Status>,
        },
        { header: "Faskes terdaftar", cell: ({ isi }) => isi?.faskes_nama },
        {
          header: "Dicek",
          cell: ({ checked_at }) => checked_at && <DateTime value={checked_at} />,
          nowrap: true,
        },
      ]}
      rowAction={({ no_bpjs }) => (
        <LinkButton size="sm" to={`/pcare/cek-peserta?nomor=${no_bpjs}`}>
          Cek
        </LinkButton>
      )}
      empty="Belum ada pasien dengan kartu BPJS."
      pagination={{ total, capped }}
    />
  );
}
