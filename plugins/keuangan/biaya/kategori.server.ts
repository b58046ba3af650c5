import {
  defineListExport,
  defineMasterList,
  explainConstraint,
  invalid,
  RecordModel,
} from "@nadi/platform/server";
import { BEBAN } from "../akun/kelompok";
import { akunLabel } from "../akun/schema";
import { requireWritable, writableAkun } from "../jurnal/write.server";
import manifest from "../manifest";
import { KATEGORI_PATH } from "../paths";
import { loadBagan } from "../pemetaan/resolve.server";
import { KategoriForm, type Kategori } from "./schema";

class KategoriModel extends RecordModel {
  static override tableName = "kategori_biaya";

  nama!: string;
  akun_id!: string;
  aktif!: boolean;
}

export const kategoriList = defineMasterList({
  noun: "Kategori",
  model: KategoriModel,
  schema: KategoriForm,
  query: (ctx) =>
    ctx
      .db("kategori_biaya as k")
      .join("akun", "akun.id", "k.akun_id")
      .select<Kategori[]>(
        "k.id",
        "k.version",
        "k.nama",
        "k.aktif",
        "akun_id",
        ctx.db.raw("kode || ' ' || akun.nama as akun"),
      ),
  search: ["nama", "akun"],
  sort: { nama: "nama", akun: "akun" },
  async toColumns(ctx, input) {
    const { kelompok } = requireWritable(await loadBagan(ctx), input.akun_id, "akun_id");
    if (!BEBAN.includes(kelompok)) throw invalid("akun_id", "Pilih akun beban");
    return input;
  },
  async extra(ctx) {
    const expenses = writableAkun(await loadBagan(ctx)).filter(({ kelompok }) => BEBAN.includes(kelompok));
    return { akun: expenses.map((akun) => ({ value: akun.id, label: akunLabel(akun) })) };
  },
});

export const kategoriContributions = [
  explainConstraint("kategori_biaya_nama", "Kategori ini sudah ada.", "nama"),
  defineListExport(kategoriList, {
    manifest,
    screen: KATEGORI_PATH,
    columns: { nama: "Kategori", akun: "Akun" },
  }),
].flat();
