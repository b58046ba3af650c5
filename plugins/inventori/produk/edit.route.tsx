import { id, integer, isId, optional } from "@nadi/platform/schema";
import { form, notFound, screenAction, screenLoader } from "@nadi/platform/server";
import { ActionButton, Page, Status } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { listNames } from "../daftar/lists.server";
import { LIST_PATH } from "../paths";
import { ProdukEditor } from "./produk-editor";
import { assertNameIsFree, createProduk, getProduk } from "./produk.server";
import { ProdukForm } from "./schema";
import { updateProduk } from "./update.server";

export const loader = screenLoader(async (ctx, { query }) => {
  const produkId = query.get("id");
  if (produkId !== null && !isId(produkId)) throw notFound();
  const produk = produkId ? await getProduk(ctx, produkId) : null;
  const used = produk ? [produk.satuan, ...produk.kemasan.map(({ satuan }) => satuan)] : [];
  const choices = {
    satuan: [...(await listNames(ctx, "satuan")), ...used.map((nama) => ({ id: nama, nama }))],
    kategori: await listNames(ctx, "produk_kategori", produk?.kategori_id),
    merek: await listNames(ctx, "produk_merek", produk?.merek_id),
  };
  return { produk, choices };
});

export const action = screenAction({
  save: form(
    v.object({ ...ProdukForm.entries, id: optional(id()), version: optional(integer()) }),
    async (ctx, input) => {
      await assertNameIsFree(ctx, input.nama, input.id);
      await (input.id ? updateProduk(ctx, input.id, input.version ?? 0, input) : createProduk(ctx, input));
      return {
        message: `${input.nama} disimpan.`,
        redirect: `${LIST_PATH}?q=${encodeURIComponent(input.nama)}`,
      };
    },
  ),
});

export default function ProdukScreen(): ReactElement {
  const { produk, choices } = useLoaderData<typeof loader>();
  return (
    <Page
      title={produk ? "Ubah Produk" : "Tambah Produk"}
      back={LIST_PATH}
      badge={produk && !produk.aktif && <Status tone="neutral">Nonaktif</Status>}
      actions={
        produk && (
          <ActionButton
            action={LIST_PATH}
            intent="setActive"
            values={{ id: produk.id, aktif: !produk.aktif }}
          >
            {produk.aktif ? "Nonaktifkan" : "Aktifkan"}
          </ActionButton>
        )
      }
    >
      <ProdukEditor key={`${produk?.id} ${produk?.aktif}`} produk={produk} choices={choices} />
    </Page>
  );
}
