import {
  defineListExport,
  defineMasterList,
  defineSetUp,
  insertMany,
  RecordModel,
} from "@nadi/platform/server";
import manifest from "../manifest";
import { Rl38Form, RL38_ROWS_PATH, type Rl38Row } from "./rl38-schema";
import { STARTER_RL38 } from "./rl38-starter";

class Rl38Model extends RecordModel {
  static override tableName = "lab_rl38";

  nomor!: string;
  nama!: string;
  kode!: string | null;
  hasil!: string | null;
  aktif!: boolean;
}

/** Puts 2.10 after 2.9. */
export const ROW_ORDER = "string_to_array(nomor, '.')::int[]";

export const rl38List = defineMasterList({
  noun: "Baris",
  model: Rl38Model,
  schema: Rl38Form,
  query: (ctx) =>
    ctx
      .db("lab_rl38")
      .select<Rl38Row[]>([
        "id",
        "version",
        "aktif",
        "nomor",
        "nama",
        "kode",
        "hasil",
        ctx.db.raw(`${ROW_ORDER} as urutan`),
      ]),
  search: ["nomor", "nama", "kode"],
  sort: { nomor: "urutan", nama: "nama" },
});

export const rl38Export = defineListExport(rl38List, {
  manifest,
  screen: RL38_ROWS_PATH,
  columns: { nomor: "No.", nama: "Jenis pemeriksaan", kode: "Kode", hasil: "Hasil" },
});

export const starterRl38 = defineSetUp(async (ctx) => {
  if (!(await ctx.db("lab_rl38").first<unknown>("id"))) await insertMany(ctx.db, "lab_rl38", STARTER_RL38);
});
