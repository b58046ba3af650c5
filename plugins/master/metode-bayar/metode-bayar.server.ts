import {
  conflict,
  defineListExport,
  defineMasterList,
  explainConstraint,
  invalid,
  RecordModel,
  type Context,
} from "@nadi/platform/server";
import type { Knex } from "knex";
import type { MetodeBayar } from "../contract";
import manifest from "../manifest";
import { JENIS_METODE, MetodeForm } from "./schema";

class MetodeModel extends RecordModel {
  static override tableName = "metode_bayar";

  nama!: string;
  jenis!: MetodeBayar["jenis"];
  aktif!: boolean;
}

export type MetodeRow = MetodeBayar & { version: number; aktif: boolean; bank_id: string | null };

const STANDARD: Pick<MetodeBayar, "nama" | "jenis">[] = [
  { nama: "Tunai", jenis: "tunai" },
  { nama: "QRIS", jenis: "qris" },
  { nama: "Kartu debit/kredit", jenis: "kartu" },
  { nama: "Transfer", jenis: "transfer" },
];

const ACCOUNT = "nama || ' ' || no_rekening || ' a.n. ' || atas_nama";

function metodeQuery(ctx: Context): Knex.QueryBuilder<object, MetodeRow[]> {
  const rekening = ctx.db.raw(`(select ${ACCOUNT} from bank where id = bank_id and aktif) as rekening`);
  return ctx
    .db<object>("metode_bayar")
    .select<MetodeRow[]>("id", "version", "nama", "jenis", "qris", "bank_id", "aktif", rekening);
}

/** The active payment methods, cash first. */
export async function listMetodeBayar(ctx: Context): Promise<MetodeBayar[]> {
  return metodeQuery(ctx).where({ aktif: true }).orderByRaw("jenis <> 'tunai', id");
}

/** The methods that move money through a bank account, as a form's options. */
export async function listTransferOptions(ctx: Context): Promise<{ value: string; label: string }[]> {
  return (await listMetodeBayar(ctx))
    .filter(({ jenis }) => jenis === "transfer")
    .map(({ id, nama }) => ({ value: id, label: nama }));
}

export const metodeBayarList = defineMasterList({
  noun: "Cara bayar",
  model: MetodeModel,
  schema: MetodeForm,
  query: metodeQuery,
  search: ["nama"],
  sort: { nama: "nama" },
  async toColumns(ctx, input, id) {
    const [stored] = await metodeQuery(ctx).where({ id });
    // Registers and books have counted its past payments as that kind.
    if (stored && stored.jenis !== input.jenis)
      throw invalid("jenis", "Jenis tidak dapat diubah. Tambahkan cara bayar baru.");
    return { ...input, qris: input.jenis === "qris" ? input.qris : null };
  },
  async afterSetActive(ctx) {
    if ((await listMetodeBayar(ctx))[0]?.jenis !== "tunai")
      throw conflict("Harus ada satu cara bayar tunai yang aktif.");
  },
  extra: async (ctx) => ({
    banks: await ctx
      .db("bank")
      .where({ aktif: true })
      .orderBy("nama")
      .select<{ value: string; label: string }[]>("id as value", ctx.db.raw(`${ACCOUNT} as label`)),
  }),
});

export const metodeBayarContributions = [
  explainConstraint("metode_bayar_nama", "Cara bayar dengan nama ini sudah ada.", "nama"),
  defineListExport(metodeBayarList, {
    manifest,
    screen: "/admin/master/jenis-pembayaran",
    columns: { nama: "Nama", jenis: { label: "Jenis", labels: JENIS_METODE }, rekening: "Rekening" },
  }),
].flat();

export async function setUpMetodeBayar(ctx: Context): Promise<void> {
  if (!(await ctx.db("metode_bayar").first<object | undefined>("id")))
    await ctx.db("metode_bayar").insert(STANDARD);
}
