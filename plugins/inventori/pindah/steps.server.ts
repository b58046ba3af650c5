import { Big, cutText, normalizeText } from "@nadi/platform/format";
import { decimal, optional, rupiah, text } from "@nadi/platform/schema";
import {
  defineMoveStep,
  invalid,
  oldDate,
  oldNumber,
  oldText,
  parseRow,
  type MoveVerdict,
  type OldRow,
} from "@nadi/platform/server";
import * as v from "valibot";
import { GOLONGAN, type Golongan } from "../contract";
import { nameKey, type ProdukRow } from "../import/row";
import { saveProducts } from "../import/save.server";
import { loadStored, openingKey, type Stored } from "../import/stored.server";
import { ProdukForm } from "../produk/schema";
import { addOpeningStock } from "../stok/receive.server";

/** The older systems keep floating point, with tails such as 0.30000000000000004. */
const rounded = (row: OldRow, column: string): number => new Big(oldNumber(row, column)).round(4).toNumber();

const GUESSES: [RegExp, Golongan][] = [
  [/\bnon\b.*(narko|psiko)/i, "keras"],
  [/narko/i, "narkotika"],
  [/psiko/i, "psikotropika"],
  [/terbatas/i, "bebas_terbatas"],
  [/bebas/i, "bebas"],
  [/alkes|bm?hp|alat/i, "non_obat"],
];

/** Substances whose whole name stands in the text. "Asam folat" hides a shorter name within it. */
function zatIn(words: string, { zatIds }: Stored): string {
  const padded = ` ${normalizeText(words)} `;
  const found = [...zatIds.keys()].filter((name) => padded.includes(` ${name} `));
  return found.filter((name) => !found.some((other) => other !== name && other.includes(name))).join(",");
}

const Barang = v.object({
  produk_nm: ProdukForm.entries.nama,
  satuan: optional(ProdukForm.entries.satuan),
  harga_jual_inc_tax: rupiah(),
  harga_beli: v.pipe(decimal(), v.transform(Number)),
  stok_minimum: v.pipe(decimal(), v.transform(Number)),
});
const NO_STOCK = { bentuk: null, barcode: null, qty: null, batch: null, kedaluwarsa: null };

const produkStep = defineMoveStep<{ old: OldRow; produk: ProdukRow }>({
  id: "produk",
  label: "Obat dan barang",
  table: {
    name: "databarang",
    needs: ["kode_brng", "nama_brng", "ralan"],
    kinds: { ralan: "decimal", h_beli: "decimal", stokminimal: "decimal", expire: "date" },
  },
  lookups: [
    { name: "kodesatuan", needs: ["kode_sat", "satuan"] },
    { name: "golongan_barang", needs: ["kode", "nama"] },
  ],
  batchSize: 500,
  async open(source) {
    const units = await source.names("kodesatuan", "kode_sat", "satuan");
    const classes = await source.names("golongan_barang", "kode", "nama");
    const stored = await source.transact(loadStored);
    /** The code that took each name in this run. */
    const takenBy = new Map<string, string | undefined>();

    function golonganOf({ kode_golongan: kode }: OldRow): Golongan {
      const nama = classes.get(kode) ?? kode;
      // What is not known to be free needs a prescription.
      const guess = GUESSES.find(([pattern]) => pattern.test(nama ?? ""))?.[1] ?? "keras";
      const label = nama ? `Golongan barang ${nama}` : "Barang tanpa golongan";
      return source.ask({ id: `golongan:${kode ?? "-"}`, label, options: GOLONGAN, guess });
    }

    /** Two codes are two products, and so are two units: their stock must not be added up. */
    function freeName(row: OldRow, nama: string, satuan: string | null): string {
      const key = nameKey(nama);
      const item = stored.byName.get(key);
      if (!takenBy.has(key)) takenBy.set(key, row.kode_brng);
      const fits = !item || (item.aktif && (!satuan || item.satuan.toLowerCase() === satuan));
      return fits && takenBy.get(key) === row.kode_brng ? nama : `${cutText(nama, 140)} (${row.kode_brng})`;
    }

    return {
      key: (row) => (row.status === "0" ? null : oldText(row, "kode_brng")),
      read(old) {
        const barang = parseRow(Barang, {
          produk_nm: oldText(old, "nama_brng"),
          satuan: units.get(old.kode_sat) ?? old.kode_sat,
          harga_jual_inc_tax: Math.round(oldNumber(old, "ralan")),
          harga_beli: rounded(old, "h_beli"),
          stok_minimum: rounded(old, "stokminimal"),
        });
        const produk_nm = freeName(old, barang.produk_nm, barang.satuan);
        // Khanza's forms keep the active ingredient in the column for the location.
        const zat = zatIn(`${old.nama_brng} ${old.letak_barang ?? ""}`, stored);
        return { old, produk: { ...NO_STOCK, ...barang, produk_nm, zat, golongan: golonganOf(old) } };
      },
      async save(ctx, items) {
        const now = await loadStored(ctx);
        const fresh = items
          .map(({ produk }) => produk)
          .filter(({ produk_nm }) => !now.byName.has(nameKey(produk_nm)));
        const made = source.dryRun ? undefined : await saveProducts(ctx, fresh, now);
        return items.map(({ old, produk }) => {
          const item = now.byName.get(nameKey(produk.produk_nm));
          return {
            id: item?.id ?? made?.get(nameKey(produk.produk_nm)),
            existed: Boolean(item),
            data: { harga_beli: String(produk.harga_beli), expire: old.expire },
            notes: [
              !item &&
                !produk.zat &&
                produk.golongan !== "non_obat" &&
                "tanpa zat aktif yang dikenal: belum ikut pemeriksaan alergi.",
              item &&
                item.harga !== produk.harga_jual_inc_tax &&
                "senama dengan produk yang harganya lain. Harga itu tetap.",
            ],
          };
        });
      },
    };
  },
});

const Stock = v.object({ qty: decimal({ max: 1e6 }), batch: optional(text({ max: 60 })) });

type Line = v.InferOutput<typeof Stock> & {
  varian_id: string;
  harga_beli: string;
  kedaluwarsa: string | null;
  stok?: string;
};

const lotOf = (row: OldRow): string => [row.kode_brng, row.no_batch, row.no_faktur].join("|");

const stokStep = defineMoveStep<Line>({
  id: "stok",
  label: "Stok",
  table: { name: "gudangbarang", needs: ["kode_brng", "kd_bangsal", "stok"], kinds: { stok: "decimal" } },
  lookups: [
    {
      name: "data_batch",
      needs: ["kode_brng", "no_batch", "tgl_kadaluarsa"],
      kinds: { tgl_kadaluarsa: "date" },
    },
  ],
  refers: { kode_brng: { step: "produk" } },
  batchSize: 5000,
  async open(source) {
    const expiries = new Map<string, string | undefined>();
    for await (const row of source.rows("data_batch")) expiries.set(lotOf(row), row.tgl_kadaluarsa);
    const { openings } = await source.transact(loadStored);

    function judge(line: Line): MoveVerdict {
      if (Number(line.qty) === 0) return { skipped: "" };
      if (openings.has(openingKey(line.varian_id, line)))
        return {
          refused: "Stok awal batch ini sudah pernah dicatat. Betulkan jumlahnya dengan stok opname.",
        };
      return {
        data: { stok: line.stok },
        notes: [
          !line.kedaluwarsa && "tanpa tanggal kedaluwarsa.",
          Number(line.harga_beli) === 0 && "tanpa harga beli: stoknya bernilai Rp 0.",
        ],
      };
    }

    return {
      key: (row, links) =>
        !links.kode_brng && Number(row.stok ?? 0) === 0 ? null : `${lotOf(row)}|${row.kd_bangsal ?? ""}`,
      differs: ({ stok = "0" }, earlier) =>
        Number(stok) === Number(earlier.stok)
          ? undefined
          : `Stok ini sudah dipindahkan sebanyak ${earlier.stok}, kini ${stok}. Betulkan dengan stok opname.`,
      read(row, { kode_brng: produk }) {
        if (!produk) throw invalid("kode_brng", "Barang ini nonaktif, tidak ada di berkas, atau ditolak");
        const qty = rounded(row, "stok");
        if (qty < 0)
          throw invalid(
            "stok",
            `Stok negatif (${row.stok}). Hitung barangnya, lalu catat dengan stok opname`,
          );
        const expiry = expiries.get(lotOf(row)) ?? produk.data.expire;
        if (expiry && !oldDate(expiry))
          throw invalid("expire", `Tanggal kedaluwarsa tidak terbaca: ${expiry}`);
        return {
          ...parseRow(Stock, { qty, batch: row.no_batch }),
          varian_id: produk.id,
          harga_beli: produk.data.harga_beli ?? "0",
          kedaluwarsa: oldDate(expiry),
          stok: row.stok,
        };
      },
      async save(ctx, lines) {
        const verdicts = lines.map(judge);
        const taken = lines.filter((_line, index) => "data" in (verdicts[index] ?? {}));
        if (!source.dryRun && taken.length > 0)
          await addOpeningStock(
            ctx,
            taken.map(({ stok, ...line }) => line),
          );
        return verdicts;
      },
    };
  },
});

export const inventoriMoveSteps = [produkStep, stokStep];
