import type { Sellable } from "@nadi/inventori/contract";
import { getSellables, searchSellables, sellablesOfProduk } from "@nadi/inventori/contract.server";
import type { Tarif } from "@nadi/master/contract";
import { assertDirectTarif, listDirectTarif, listTarif } from "@nadi/master/contract.server";
import { Big, normalizeText, searchWords, type Decimal } from "@nadi/platform/format";
import { conflict, DEFAULT_PAGE_SIZE, invalid, notFound, type Context } from "@nadi/platform/server";
import type { ChargeItem, KategoriBiaya, Preparation } from "@nadi/tagihan/contract";
import { findPreparations, listPrices } from "@nadi/tagihan/contract.server";
import type { Item, JenisItem } from "./item";

export interface Wanted {
  jenis: JenisItem;
  id: string;
  qty: Decimal;
  /** Where a refusal is shown. */
  field: string;
}

type StockLine = { varianId: string; qty: Decimal };

/** An item at its catalogue price, with what one of it takes from stock. */
type Entry = Item & { kategori: KategoriBiaya; stock: StockLine[] };

const PLAIN = { produk_id: null, satuan: null, bebas: true, stok: null };

function fromSellable({ id, produk_id, nama, satuan, harga, kena_ppn, bebas, stok }: Sellable): Entry {
  return {
    id,
    jenis: "obat",
    kategori: "obat",
    produk_id,
    nama,
    satuan,
    harga,
    kena_ppn,
    bebas,
    stok,
    stock: [{ varianId: id, qty: "1" }],
  };
}

function fromTarif({ id, nama, harga, kena_ppn, kategori }: Tarif): Entry {
  return {
    ...PLAIN,
    id,
    jenis: "tindakan",
    kategori: kategori === "konsultasi" ? "tindakan" : kategori,
    nama,
    harga,
    kena_ppn,
    stock: [],
  };
}

function fromPreparation({ bahan, ...preparation }: Preparation): Entry {
  return { ...PLAIN, ...preparation, jenis: "racikan", kategori: "racikan", stock: bahan };
}

async function search(ctx: Context, jenis: JenisItem, filter: string | null): Promise<Entry[]> {
  if (jenis === "racikan") return (await findPreparations(ctx, { filter })).map(fromPreparation);
  if (jenis === "obat")
    return ctx.hasPlugin("inventori")
      ? (await searchSellables(ctx, { filter, otcOnly: !filter })).map(fromSellable)
      : [];
  const words = searchWords(filter ?? "");
  const matching = (await listDirectTarif(ctx)).filter(({ nama }) =>
    words.every((word) => normalizeText(nama).includes(word)),
  );
  return matching.slice(0, DEFAULT_PAGE_SIZE).map(fromTarif);
}

async function byIds(ctx: Context, ids: string[]): Promise<Entry[]> {
  const goods = ctx.hasPlugin("inventori") ? await getSellables(ctx, ids) : [];
  if (goods.length === new Set(ids).size) return goods.map(fromSellable);
  const tariffs = (await listTarif(ctx)).filter(({ id }) => ids.includes(id));
  return [
    ...goods.map(fromSellable),
    ...tariffs.map(fromTarif),
    ...(await findPreparations(ctx, { ids })).map(fromPreparation),
  ];
}

/** The catalogue as the cashier sees it, at the prices of the lists that apply. */
export async function listItems(
  ctx: Context,
  wanted: { ids: string[] } | { jenis: JenisItem; filter: string | null },
  terms?: { penjaminId: string | null; kelas: string | null },
): Promise<Item[]> {
  const entries = await ("ids" in wanted ? byIds(ctx, wanted.ids) : search(ctx, wanted.jenis, wanted.filter));
  const prices = await listPrices(
    ctx,
    entries.map(({ id }) => id),
    terms,
  );
  return entries.map(({ stock, kategori, ...item }) => ({
    ...item,
    harga: prices.get(item.id) ?? item.harga,
  }));
}

/** The variant that a call names by its product: the one given, or else the first. */
export async function variantOf(
  ctx: Context,
  line: { produk_id: string; produk_detail_id?: string | null },
): Promise<string> {
  if (!ctx.hasPlugin("inventori")) throw conflict("Obat tidak dapat dijual selama Inventori dimatikan.");
  const [found] = await (line.produk_detail_id
    ? getSellables(ctx, [line.produk_detail_id])
    : sellablesOfProduk(ctx, [line.produk_id]));
  if (found?.produk_id !== line.produk_id) throw notFound("Produk tidak ditemukan.");
  return found.id;
}

/** Makes charges of what is wanted, and refuses what needs a prescription. */
export async function chargeItems(
  ctx: Context,
  wanted: Wanted[],
): Promise<(ChargeItem & { stock: StockLine[] })[]> {
  const entries = await byIds(
    ctx,
    wanted.map(({ id }) => id),
  );
  for (const { id, field } of wanted) {
    const tarif = entries.find((entry) => entry.id === id && entry.jenis === "tindakan");
    if (tarif) await assertDirectTarif(ctx, tarif, field);
  }
  return wanted.map(({ jenis, id, qty, field }) => {
    const found = entries.find((entry) => entry.id === id && entry.jenis === jenis);
    if (!found) throw notFound("Item ini tidak ditemukan, atau sudah tidak dijual.");
    const { kategori, nama, satuan, harga, kena_ppn, bebas } = found;
    if (!bebas) throw invalid(field, `${nama} hanya boleh diserahkan dengan resep dokter.`);
    const stock = found.stock.map((line) => ({ ...line, qty: new Big(line.qty).times(qty).toFixed() }));
    return { kategori, itemId: id, nama, satuan, qty, harga, kenaPpn: kena_ppn, stock };
  });
}
