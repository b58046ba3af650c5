import { formatRupiah } from "@nadi/platform/format";
import {
  conflict,
  defineListExport,
  defineMasterList,
  explainConstraint,
  invalid,
  RecordModel,
  sqlOne,
  type Context,
} from "@nadi/platform/server";
import manifest from "../manifest";
import { AKUN_PATH } from "../paths";
import { POS } from "../pemetaan/pos";
import { loadBagan, type Bagan } from "../pemetaan/resolve.server";
import { KELOMPOK, LABA_RUGI, type Kelompok } from "./kelompok";
import { AkunForm, type Akun } from "./schema";

class AkunModel extends RecordModel {
  static override tableName = "akun";

  kode!: string;
  nama!: string;
  kelompok!: Kelompok;
  aktif!: boolean;
}

/** What other bookkeeping programs call the groups. */
const OTHER_NAMES: Partial<Record<Kelompok, string[]>> = {
  kas: ["Kas", "Bank", "Kas/Bank", "Kas & Bank"],
  piutang: ["Akun Piutang", "Piutang Usaha"],
  aset_lancar: ["Aset Lancar", "Aktiva Lancar", "Aktiva Lancar Lainnya"],
  aset_tetap: ["Aktiva Tetap", "Akumulasi Penyusutan"],
  utang_usaha: ["Hutang Usaha", "Akun Hutang"],
  utang_lain: ["Hutang Lancar Lainnya", "Kewajiban Lancar"],
  pinjaman: ["Hutang Jangka Panjang", "Kewajiban Jangka Panjang"],
  ekuitas: ["Modal"],
  beban_pokok: ["HPP", "Harga Pokok Penjualan"],
  beban_usaha: ["Beban", "Biaya", "Beban Operasional"],
  pendapatan_lain: ["Pendapatan Lainnya"],
  beban_lain: ["Beban Lainnya"],
};

/** The labels of every `pos` that posts to the account. */
export function usesOf({ akunOf, pemetaan }: Bagan, akunId: string): string[] {
  const chosen = pemetaan.filter(({ akun_id }) => akun_id === akunId).map(({ pos }) => pos);
  const byDefault = [...POS.keys()].filter((pos) => akunOf(pos).id === akunId);
  return [...new Set([...chosen, ...byDefault])].map((pos) => POS.get(pos)?.label ?? pos);
}

/** Cash flow and year-end closing were worked out by these classes, so an account in use stays in its own. */
const classOf = (kelompok: Kelompok): string =>
  kelompok === "kas" ? "kas" : LABA_RUGI.includes(kelompok) ? "laba rugi" : "neraca";

async function assertMayRegroup(ctx: Context, id: string, kelompok: Kelompok): Promise<void> {
  const bagan = await loadBagan(ctx);
  const before = bagan.akun.find((akun) => akun.id === id)?.kelompok;
  if (!before || classOf(before) === classOf(kelompok)) return;
  const { isUsed } = await sqlOne<{ isUsed: boolean }>(
    ctx.db,
    `select exists (select from jurnal_baris where akun_id = :id)
         or exists (select from kategori_biaya where akun_id = :id) as "isUsed"`,
    { id },
  );
  if (isUsed || usesOf(bagan, id).length > 0)
    throw invalid(
      "kelompok",
      `Akun ini sudah dipakai sebagai akun ${classOf(before)}. Buat akun baru untuk kelompok lain.`,
    );
}

async function assertMayDeactivate(ctx: Context, id: string): Promise<void> {
  const bagan = await loadBagan(ctx);
  const [use] = usesOf(bagan, id);
  if (use) throw conflict(`Akun ini masih dipetakan untuk "${use}". Ubah pemetaannya dahulu.`);
  const [kategori] = await ctx
    .db("kategori_biaya")
    .where({ akun_id: id, aktif: true })
    .pluck<string[]>("nama");
  if (kategori) throw conflict(`Akun ini masih dipakai kategori biaya "${kategori}".`);
  const { saldo } = await sqlOne<{ saldo: number }>(
    ctx.db,
    `select coalesce(sum(debit - kredit), 0)::bigint as saldo from mutasi_total join akun on akun.id = akun_id
      where akun_id = ? and kelompok <> all(?)`,
    [id, LABA_RUGI],
  );
  if (saldo !== 0)
    throw conflict(`Akun ini masih bersaldo ${formatRupiah(Math.abs(saldo))}. Pindahkan saldonya dahulu.`);
}

export type AkunRow = Omit<Akun, "bawaan"> & { version: number };

export const akunList = defineMasterList({
  noun: "Akun",
  model: AkunModel,
  schema: AkunForm,
  query: (ctx) => ctx.db("akun").select<AkunRow[]>("id", "version", "kode", "nama", "kelompok", "aktif"),
  search: ["kode", "nama"],
  sort: { kode: "kode", nama: "nama" },
  async toColumns(ctx, input, id) {
    if (id) await assertMayRegroup(ctx, id, input.kelompok);
    return input;
  },
  async afterSetActive(ctx, id, aktif) {
    if (!aktif) await assertMayDeactivate(ctx, id);
  },
  async extra(ctx) {
    const bagan = await loadBagan(ctx);
    return { uses: Object.fromEntries(bagan.akun.map(({ id }) => [id, usesOf(bagan, id).join(", ")])) };
  },
  import: {
    kind: "akun",
    permission: "keuangan.settings",
    listPath: AKUN_PATH,
    columns: [
      {
        name: "kode",
        label: "Kode akun",
        kind: "code",
        required: true,
        aliases: ["no akun", "kode perkiraan", "kd_rek"],
      },
      {
        name: "nama",
        label: "Nama akun",
        kind: "text",
        required: true,
        aliases: ["nama perkiraan", "nm_rek"],
      },
      {
        name: "kelompok",
        label: "Kelompok",
        kind: "choice",
        required: true,
        aliases: ["tipe akun", "jenis akun", "kategori"],
        choices: Object.fromEntries(
          Object.entries(KELOMPOK).map(([key, label]) => [
            key,
            [label, ...(OTHER_NAMES[key as Kelompok] ?? [])],
          ]),
        ),
      },
    ],
  },
});

export const akunContributions = [
  explainConstraint("akun_kode", "Kode ini sudah dipakai akun lain.", "kode"),
  akunList.imports,
  defineListExport(akunList, {
    manifest,
    screen: AKUN_PATH,
    columns: { kode: "Kode akun", nama: "Nama akun", kelompok: { label: "Kelompok", labels: KELOMPOK } },
  }),
].flat();
