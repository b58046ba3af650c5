/** Checks a product's form, and turns it into the rows of its four tables. */
import { listZat } from "@nadi/master/contract.server";
import { invalid, RecordModel, sql, type Context } from "@nadi/platform/server";
import { produkChanged, type Golongan } from "../contract";
import { priceByMargin, type ProdukInput } from "./schema";

export class Produk extends RecordModel {
  static override tableName = "produk";
  nama!: string;
  golongan!: Golongan;
  bentuk!: string | null;
  prekursor!: boolean;
  rantai_dingin!: boolean;
  waspada_tinggi!: boolean;
  volume_ml!: string | null;
  kategori_id!: string | null;
  merek_id!: string | null;
  rute!: ProdukInput["rute"];
  satuan_id!: string;
  kena_ppn!: boolean;
  kata_kunci!: string;
  aktif!: boolean;
}

type ProdukColumns = Omit<ProdukInput, "satuan" | "varian" | "kemasan" | "zat"> &
  Pick<Produk, "satuan_id" | "kata_kunci">;

/** A product's rows in each table, but for the product's own id. */
interface ProdukRows {
  produk: ProdukColumns;
  varian: (Omit<ProdukInput["varian"][number], "stok_minimum"> & { urutan: number; stok_minimum: string })[];
  kemasan: object[];
  zat: object[];
}

function assertDistinct(values: (string | null)[], field: (index: number) => string, message: string): void {
  const repeat = values.findIndex((value, index) => value !== null && values.indexOf(value) < index);
  if (repeat >= 0) throw invalid(field(repeat), message);
}

function assertCoherent({ satuan, varian, kemasan, zat }: ProdukInput): void {
  const unpriced = varian.findIndex((each) => each.margin_persen !== null && each.harga_beli === null);
  if (unpriced >= 0) throw invalid(`varian[${unpriced}].harga_beli`, "Isi harga beli untuk memakai margin");
  const names = varian.map(({ nama }) => nama?.toLowerCase() ?? "");
  assertDistinct(names, (at) => `varian[${at}].nama`, "Tiap varian perlu nama yang berbeda");
  assertDistinct(
    varian.map(({ barcode }) => barcode),
    (at) => `varian[${at}].barcode`,
    "Barcode ini sudah dipakai varian lain",
  );
  assertDistinct(
    [satuan, ...kemasan.map((pack) => pack.satuan)],
    (at) => `kemasan[${at - 1}].satuan`,
    "Satuan ini sudah ada",
  );
  assertDistinct(
    zat.map(({ zat_id }) => zat_id),
    () => "zat",
    "Satu zat aktif tercantum dua kali",
  );
}

/** Finds or makes the named units, and gives their ids by name. */
async function ensureSatuan(ctx: Context, names: string[]): Promise<Map<string, string>> {
  await sql(
    ctx.db,
    `insert into satuan (nama) select distinct named from unnest(?::text[]) as named
      where not exists (select from satuan where lower(nama) = named) order by 1 on conflict do nothing`,
    [names],
  );
  const units = await sql<{ id: string; nama: string }>(ctx.db, "select id, lower(nama) as nama from satuan");
  return new Map(units.map(({ id, nama }) => [nama, id]));
}

/** Checks the products, and gives the function that turns each into its rows. */
export async function prepareRows(
  ctx: Context,
  inputs: ProdukInput[],
): Promise<(input: ProdukInput) => ProdukRows> {
  inputs.forEach(assertCoherent);
  const units = await ensureSatuan(
    ctx,
    inputs.flatMap(({ satuan, kemasan }) => [satuan, ...kemasan.map((pack) => pack.satuan)]),
  );
  const words = new Map((await listZat(ctx)).map(({ id, nama, alias }) => [id, [nama, ...alias].join(" ")]));
  return ({ nama, golongan, bentuk, rute, kena_ppn, satuan, varian, kemasan, zat, ...more }) => ({
    produk: {
      ...{ nama, golongan, bentuk, rute, kena_ppn },
      prekursor: more.prekursor,
      rantai_dingin: more.rantai_dingin,
      waspada_tinggi: more.waspada_tinggi,
      volume_ml: more.volume_ml,
      kategori_id: more.kategori_id,
      merek_id: more.merek_id,
      satuan_id: units.get(satuan) as string,
      kata_kunci: zat.map(({ zat_id }) => words.get(zat_id)).join(" "),
    },
    varian: varian.map((each, urutan) => ({
      ...each,
      urutan,
      harga:
        each.margin_persen && each.harga_beli
          ? priceByMargin(each.harga_beli, each.margin_persen)
          : each.harga,
      stok_minimum: each.stok_minimum ?? "0",
    })),
    kemasan: kemasan.map((pack) => ({ satuan_id: units.get(pack.satuan), isi: pack.isi })),
    zat,
  });
}

export async function insertParts(
  ctx: Context,
  products: (Omit<ProdukRows, "produk"> & { id: string })[],
): Promise<void> {
  for (const part of ["varian", "kemasan", "zat"] as const) {
    const rows = products.flatMap((produk) =>
      produk[part].map((row) => ({ ...row, id: undefined, produk_id: produk.id })),
    );
    if (rows.length > 0) await ctx.db(`produk_${part}`).insert(rows);
  }
  ctx.publish(produkChanged);
}
