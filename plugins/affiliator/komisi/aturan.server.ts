import { getPoli } from "@nadi/master/contract.server";
import {
  defineListExport,
  defineMasterList,
  explainConstraint,
  RecordModel,
  sql,
} from "@nadi/platform/server";
import manifest from "../manifest";
import { ATURAN_PATH } from "../paths";
import { AturanForm, UNTUK, type Aturan } from "./schema";

class AturanModel extends RecordModel {
  static override tableName = "aturan_komisi";

  untuk!: string;
  aktif!: boolean;
}

type Named = { id: string; nama: string };

const POLI_NAME =
  "poli.nama || case when (select count(*) from cabang) > 1 then ', ' || cabang.nama else '' end";

export const aturanList = defineMasterList({
  noun: "Aturan komisi",
  model: AturanModel,
  schema: AturanForm,
  query: (ctx) =>
    ctx
      .db("aturan_komisi as r")
      .leftJoin("affiliator as a", "a.id", "r.affiliator_id")
      .leftJoin("poli", "poli.id", "r.poli_id")
      .leftJoin("cabang", "cabang.id", "poli.cabang_id")
      .select<Aturan[]>(
        ctx.db.raw(
          `r.id, r.version, r.aktif, affiliator_id, poli_id, untuk, nilai, termasuk_obat, a.nama as affiliator, ${POLI_NAME} as poli`,
        ),
      ),
  search: ["affiliator", "poli"],
  sort: { affiliator: "affiliator" },
  async toColumns(ctx, input) {
    if (input.poli_id) await getPoli(ctx, input.poli_id);
    return input;
  },
  extra: async (ctx) => ({
    affiliators: await ctx
      .db("affiliator")
      .whereNotNull("kode")
      .orderBy("nama")
      .select<Named[]>("id", "nama"),
    poli: await sql<Named>(
      ctx.db,
      `select poli.id, ${POLI_NAME} as nama from poli join cabang on cabang.id = poli.cabang_id order by 2`,
    ),
  }),
});

export const aturanContributions = [
  explainConstraint(
    "aturan_komisi_sasaran",
    "Sudah ada aturan aktif untuk affiliator, poli dan pasien yang sama.",
    "untuk",
  ),
  defineListExport(aturanList, {
    manifest,
    screen: ATURAN_PATH,
    columns: {
      affiliator: { label: "Affiliator", labels: { null: "Semua" } },
      poli: { label: "Poli", labels: { null: "Semua" } },
      untuk: { label: "Untuk", labels: UNTUK },
      nilai: { label: "Komisi (% atau Rp)", kind: "number" },
      termasuk_obat: { label: "Termasuk obat", labels: { true: "Ya", false: "Tidak" } },
    },
  }),
];
