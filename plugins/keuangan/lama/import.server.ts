import { formatRupiah } from "@nadi/platform/format";
import { defineImport, parseRow, type Context } from "@nadi/platform/server";
import { LAMA_PATH } from "../paths";
import { openingDay } from "../saldo-awal/saldo-awal.server";
import { addDokumenLama, dateFault, findDokumenLama } from "./lama.server";
import { DokumenLamaForm, type DokumenLamaInput } from "./schema";

type Saved = "added" | "unchanged" | { refused: string };

async function saveRow(ctx: Context, row: DokumenLamaInput): Promise<Saved> {
  const stored = await findDokumenLama(ctx, row);
  if (stored?.jumlah === row.jumlah) return "unchanged";
  if (stored)
    return { refused: `Sudah tercatat sebesar ${formatRupiah(stored.jumlah)}. Batalkan itu dahulu.` };
  const fault = dateFault(row, await openingDay(ctx));
  if (fault) return { refused: fault.message };
  await addDokumenLama(ctx, row);
  return "added";
}

export const lamaImport = defineImport({
  kind: "dokumen-lama",
  label: "Piutang dan utang lama",
  description:
    "Satu baris untuk setiap tagihan yang belum lunas pada tanggal saldo awal cabang ini. Yang sudah tercatat dilewati.",
  permission: "keuangan.settings",
  listPath: LAMA_PATH,
  batchSize: 50,
  columns: [
    {
      name: "pos",
      label: "Jenis",
      kind: "choice",
      required: true,
      choices: { piutang_lama: ["Piutang"], utang_lama: ["Utang", "Hutang"] },
    },
    {
      name: "pihak",
      label: "Pihak",
      kind: "text",
      required: true,
      aliases: ["nama", "penjamin", "supplier", "pelanggan"],
    },
    {
      name: "nomor",
      label: "No. dokumen",
      kind: "code",
      required: true,
      aliases: ["no faktur", "no invoice"],
    },
    {
      name: "tanggal",
      label: "Tanggal",
      kind: "date",
      required: true,
      aliases: ["tgl faktur", "tanggal faktur"],
    },
    { name: "jatuh_tempo", label: "Jatuh tempo", kind: "date", aliases: ["tgl tempo"] },
    { name: "jumlah", label: "Sisa", kind: "rupiah", required: true, aliases: ["saldo", "sisa tagihan"] },
  ],
  check: (values) => parseRow(DokumenLamaForm, values),
  claims: ({ pos, pihak, nomor }) => [
    { what: "No. dokumen", key: [pos, pihak, nomor].join("\n").toLowerCase() },
  ],
  async save(ctx, rows) {
    const verdicts: Saved[] = [];
    for (const row of rows) verdicts.push(await saveRow(ctx, row));
    return verdicts;
  },
});
