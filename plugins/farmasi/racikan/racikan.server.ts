import type { Sellable } from "@nadi/inventori/contract";
import { getSellables } from "@nadi/inventori/contract.server";
import { formatNumber, type Decimal } from "@nadi/platform/format";
import {
  DEFAULT_PAGE_SIZE,
  defineApi,
  defineListExport,
  defineMasterList,
  explainConstraint,
  invalid,
  ListQuery,
  RecordModel,
  wholePage,
  type Context,
  type ListPage,
} from "@nadi/platform/server";
import type { Preparation } from "@nadi/tagihan/contract";
import { definePreparationSource } from "@nadi/tagihan/contract.server";
import manifest from "../manifest";
import { assertWholeDoses } from "../resep/write-line.server";
import { readSigna } from "../signa/signa";
import { readIngredients } from "./bahan.server";
import {
  BENTUK_LABELS,
  BENTUK_RACIKAN,
  ingredientsPrice,
  racikanDrug,
  readTakaran,
  unitsIssued,
  type BentukRacikan,
} from "./compound";
import { RacikanForm, type Racikan, type Recipe } from "./schema";

class RacikanModel extends RecordModel {
  static override tableName = "racikan";
  nama!: string;
  bentuk!: BentukRacikan;
  dtd!: boolean;
  qty!: Decimal;
  signa!: string | null;
  aktif!: boolean;
}

const KOMPOSISI = `(select string_agg(obat.nama || ': ' || takaran, '; ' order by bahan.urutan)
  from racikan_bahan bahan join produk_jual obat on obat.id = bahan.varian_id where racikan_id = racikan.id) as komposisi`;

export const racikanList = defineMasterList({
  noun: "Racikan",
  model: RacikanModel,
  schema: RacikanForm,
  query: (ctx) =>
    ctx
      .db("racikan")
      .select<Racikan[]>(
        "id",
        "version",
        "aktif",
        "nama",
        "bentuk",
        "dtd",
        "qty",
        "signa",
        ctx.db.raw(KOMPOSISI),
      ),
  search: ["nama", "komposisi"],
  sort: { nama: "nama" },
  async toColumns(ctx, { bahan, ...recipe }) {
    assertWholeDoses(recipe);
    const drug = racikanDrug(recipe.nama, recipe, await readIngredients(ctx, bahan, recipe));
    const fault = recipe.signa && readSigna(recipe.signa, drug).fault;
    if (fault) throw invalid("signa", fault);
    return recipe;
  },
  async afterSave(ctx, { row, input }) {
    await ctx.db("racikan_bahan").where({ racikan_id: row.id }).delete();
    await ctx.db("racikan_bahan").insert(
      input.bahan.map(({ varianId, takaran }, urutan) => ({
        racikan_id: row.id,
        urutan,
        varian_id: varianId,
        takaran,
      })),
    );
  },
});

/** Adds each recipe's ingredients, at today's prices and stock. */
export async function withIngredients(
  ctx: Context,
  page: ListPage<Racikan>,
): Promise<ListPage<Racikan & Recipe>> {
  const parts = await ctx
    .db("racikan_bahan")
    .whereIn(
      "racikan_id",
      page.data.map(({ id }) => id),
    )
    .orderBy("urutan")
    .select<{ racikan_id: string; varian_id: string; takaran: string }[]>(
      "racikan_id",
      "varian_id",
      "takaran",
    );
  const drugs = await getSellables(
    ctx,
    parts.map(({ varian_id }) => varian_id),
    { retired: true },
  );
  const data = page.data.map((recipe) => ({
    ...recipe,
    bahan: parts
      .filter(({ racikan_id }) => racikan_id === recipe.id)
      .map(({ varian_id, takaran }) => ({
        takaran,
        drug: drugs.find(({ id }) => id === varian_id) as Sellable,
      })),
  }));
  return { ...page, data };
}

/** A standard recipe as the cashier sells it: one whole batch. One that cannot be worked out now is left out. */
function toPreparation(recipe: Racikan & Recipe): Preparation[] {
  const bahan = recipe.bahan.flatMap(({ drug, takaran }) => {
    const need = readTakaran(takaran, drug, recipe);
    return need.fault === undefined
      ? [{ varianId: drug.id, qty: unitsIssued(drug, need.perlu), harga: drug.harga }]
      : [];
  });
  if (bahan.length < recipe.bahan.length) return [];
  const drugs = recipe.bahan.map(({ drug }) => drug);
  const nama = `${recipe.nama} (${formatNumber(recipe.qty)} ${BENTUK_RACIKAN[recipe.bentuk].satuan})`;
  return [
    {
      id: recipe.id,
      nama,
      bahan,
      harga: ingredientsPrice(bahan),
      kena_ppn: drugs.some((drug) => drug.kena_ppn),
      bebas: drugs.every((drug) => drug.bebas),
    },
  ];
}

export const racikanContributions = [
  definePreparationSource(async (ctx, { filter, ids }) => {
    const query = racikanList.sorted(ctx, { filter });
    const data = (await (ids ? query.whereIn("id", ids) : query.limit(DEFAULT_PAGE_SIZE))) as Racikan[];
    return (await withIngredients(ctx, wholePage(data))).data.flatMap(toPreparation);
  }),
  explainConstraint("racikan_nama", "Racikan dengan nama ini sudah ada.", "nama"),
  defineApi({
    method: "GET",
    path: "racikan",
    summary: "Racikan standar, dengan bahannya",
    access: ["farmasi.prescribe", "farmasi.read"],
    input: ListQuery,
    handle: async (ctx, query) => withIngredients(ctx, await racikanList.list(ctx, query)),
  }),
  defineListExport(racikanList, {
    manifest,
    screen: "/admin/master/racikan",
    columns: {
      nama: "Nama",
      bentuk: { label: "Bentuk", labels: BENTUK_LABELS },
      komposisi: "Bahan",
      dtd: "dtd",
      qty: { label: "Jumlah", kind: "number" },
      signa: "Signa",
    },
  }),
].flat();
