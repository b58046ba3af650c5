import { MasterList } from "@nadi/platform/client";
import { formatRupiah } from "@nadi/platform/format";
import { form } from "@nadi/platform/server";
import { ActionButton, Text, useCan } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { describeRange } from "../hasil/tanda";
import { TesForm } from "./schema";
import { installStarter } from "./starter.server";
import { KatalogTabs } from "./tabs";
import { TesFields } from "./tes-fields";
import { tesList } from "./tes.server";
import type { TesRow } from "./types";

export const loader = tesList.loader;

export const action = tesList.action({
  starter: form(
    v.object({}),
    async (ctx) => {
      const added = await installStarter(ctx);
      return {
        message:
          added > 0 ? `${added} pemeriksaan dan panel ditambahkan.` : "Semua isi katalog awal sudah ada.",
      };
    },
    { permission: "master.tarif.write" },
  ),
});

function rangeSummary(tes: TesRow): string | null {
  const [first, second] = tes.rentang;
  if (second) return `${tes.rentang.length} rentang`;
  return describeRange(tes, first ?? { bawah: null, atas: null, kritis_bawah: null, kritis_atas: null });
}

export default function KatalogLab(): ReactElement {
  const page = useLoaderData<typeof loader>();
  const starter = useCan("master.tarif.write") && (
    <ActionButton
      intent="starter"
      confirm="Tambahkan pemeriksaan dan panel umum yang belum ada? Harga dan nilai rujukannya contoh, dan harus disahkan dokter penanggung jawab."
    >
      Isi katalog awal
    </ActionButton>
  );
  return (
    <MasterList<TesRow>
      title="Katalog Laboratorium"
      noun="pemeriksaan"
      page={page}
      writePermission="lis.master"
      dialogSize="xl"
      actions={starter}
      columns={[
        { header: "Kode", key: "kode", sortable: true },
        { header: "Pemeriksaan", key: "nama", sortable: true },
        { header: "Kategori", key: "kategori", hideOnPhone: true },
        { header: "Spesimen", key: "spesimen", hideOnPhone: true },
        { header: "Rujukan", cell: (row) => [rangeSummary(row), row.satuan].filter(Boolean).join(" · ") },
        {
          header: "Harga",
          key: "harga",
          sortable: true,
          numeric: true,
          cell: ({ harga }) => (harga === null ? <Text muted>Di panel</Text> : formatRupiah(harga)),
        },
      ]}
      schema={TesForm}
      fields={(row) => <TesFields tes={row} choices={page.extra} />}
    >
      <KatalogTabs />
    </MasterList>
  );
}
