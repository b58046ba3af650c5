import {
  Button,
  DateTime,
  FormDialog,
  SearchBox,
  Text,
  TextField,
  useCan,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { editPath, halamanPath } from "../paths";
import { SitusTabs } from "../situs/situs-tabs";
import type { listLoader } from "./list.server";
import { JENIS_HALAMAN, NewHalamanForm, type JenisHalaman } from "./schema";
import { HalamanBadge } from "./status";

const IDEAS = {
  artikel: "Tulis kabar klinik atau panduan kesehatan. Tiga yang terbaru tampil di beranda.",
  halaman: "Misalnya Tentang kami, Tarif, atau Kebijakan privasi.",
};

export function HalamanList({ jenis }: { jenis: JenisHalaman }): ReactElement {
  const { data, total, tab, tabs } = useLoaderData<ReturnType<typeof listLoader>>();
  const noun = JENIS_HALAMAN[jenis];
  const create = useCan("compro.write") && (
    <FormDialog
      title={`${noun} baru`}
      trigger={
        <Button variant="primary" icon={Plus}>
          {noun} baru
        </Button>
      }
      intent="create"
      schema={NewHalamanForm}
      values={{ jenis }}
      submitLabel="Mulai menulis"
    >
      <TextField name="judul" label="Judul" autoFocus required />
    </FormDialog>
  );
  return (
    <Worklist
      title={`${noun} Situs`}
      actions={create}
      tab={tab}
      tabs={tabs}
      filters={<SearchBox placeholder="Cari judul" />}
      filterParams={["q"]}
      rows={data}
      rowLink={({ id }) => editPath(id)}
      columns={[
        { header: "Judul", key: "judul", link: true },
        { header: "Alamat", cell: (row) => <Text muted>{halamanPath(row)}</Text>, hideOnPhone: true },
        { header: "Status", cell: (row) => <HalamanBadge status={row.status} hasDraf={row.ada_draf} /> },
        { header: "Waktu terbit", cell: (row) => row.terbit_pada && <DateTime value={row.terbit_pada} /> },
      ]}
      empty={{ title: `Belum ada ${jenis} di sini`, description: IDEAS[jenis] }}
      pagination={{ total }}
    >
      <SitusTabs />
    </Worklist>
  );
}
