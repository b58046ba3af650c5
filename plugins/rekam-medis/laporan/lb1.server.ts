import { defineReport, defineSetting, type Context } from "@nadi/platform/server";
import { icdQuery } from "../diagnosa/icd10.server";
import manifest from "../manifest";
import { AGE_SQL, VISIT_FILTERS, visitsOf } from "./common.server";

export const lb1Bands = defineSetting<string>({
  key: "rekam-medis.lb1_umur",
  label: "Golongan umur LB1",
  hint: "Umur awal tiap golongan dalam tahun, dipisah koma. Tiga golongan di bawah 1 tahun selalu ada.",
  default: "1, 5, 10, 15, 20, 45, 55, 60, 70",
});

type Band = [label: string, condition: string];

/** Each band with the age below which it ends. The first that fits is taken, so none overlap and none is missed. */
function bandsOf(ctx: Context): Band[] {
  const typed = (lb1Bands.get(ctx).match(/\d+/g) ?? []).map(Number).filter((year) => year > 1 && year <= 120);
  const starts = [...new Set([1, ...typed])].sort((a, b) => a - b);
  return [
    ["0–7 hr", "k.tanggal - k.tgl_lahir < 8"],
    ["8–28 hr", "k.tanggal - k.tgl_lahir < 29"],
    ["29 hr–<1 th", `${AGE_SQL} < 1`],
    ...starts.map((first, index): Band => {
      const next = starts[index + 1];
      if (!next) return [`≥${first} th`, "true"];
      return [next === first + 1 ? `${first} th` : `${first}–${next - 1} th`, `${AGE_SQL} < ${next}`];
    }),
  ];
}

const bandSql = (ctx: Context): string =>
  `case ${bandsOf(ctx)
    .map(([, condition], index) => `when ${condition} then ${index + 1}`)
    .join(" ")} end`;

const bySex = (name: string, label: string, condition: string): string[][] =>
  ["L", "P"].map((sex) => [
    `${name}_${sex.toLowerCase()}`,
    `${label} ${sex}`,
    `${condition} and sex = '${sex}'`,
  ]);

/** Name, heading and condition of each counted column. The bands count new cases only. */
const countsOf = (ctx: Context): string[][] => [
  ...bandsOf(ctx).flatMap(([label], index) =>
    bySex(`u${index + 1}`, label, `kasus = 'baru' and band = ${index + 1}`),
  ),
  ...bySex("baru", "Baru", "kasus = 'baru'"),
  ["baru", "Kasus baru", "kasus = 'baru'"],
  ...bySex("lama", "Lama", "kasus = 'lama'"),
  ["lama", "Kasus lama", "kasus = 'lama'"],
  ["jumlah", "Jumlah", "true"],
];

export const lb1Report = defineReport({
  manifest,
  screen: "/laporan/lb1",
  description:
    "Diagnosis dari catatan yang ditandatangani. Golongan umur memuat kasus baru, menurut umur pada hari kunjungan.",
  filters: {
    poli_id: { ...VISIT_FILTERS.poli_id, inQuery: true },
    penjamin_id: { ...VISIT_FILTERS.penjamin_id, inQuery: true },
    jenis: { label: "Diagnosis", choices: { primary: "Utama", secondary: "Sekunder" }, inQuery: true },
  },
  query(ctx, { period, filters }) {
    // A stay repeats the illness of the visit that admitted it.
    const cases = visitsOf(ctx, period)
      .whereNot("k.poli_jenis", "rawat_inap")
      .join("diagnosa as d", "d.kunjungan_id", "k.id")
      .where(
        Object.fromEntries(
          ["poli_id", "penjamin_id", "jenis"].flatMap((name) =>
            filters[name] ? [[name, filters[name]]] : [],
          ),
        ),
      )
      .select("d.kode", "d.kasus", "k.jenis_kelamin as sex", { band: ctx.db.raw(bandSql(ctx)) });
    // The offset keeps the band from being worked out anew for each column.
    return ctx.db
      .from(ctx.db.raw("(? offset 0) as cases", [cases]))
      .leftJoin(icdQuery(ctx, "icd10").as("icd"), "icd.kode", "cases.kode")
      .groupBy("cases.kode", "icd.nama")
      .select(
        "cases.kode",
        ctx.db.raw("coalesce(cases.kode, '-') as id, coalesce(icd.nama, 'Belum dikode') as nama"),
      )
      .select(
        countsOf(ctx).map(([name, , condition]) =>
          ctx.db.raw(`count(*) filter (where ${condition}) as ${name}`),
        ),
      );
  },
  columns: {
    kode: "Kode",
    nama: "Nama penyakit",
  },
  moreColumns: (ctx) =>
    Object.fromEntries(
      countsOf(ctx).map(([name = "", label = ""]) => [name, { label, kind: "number", total: true } as const]),
    ),
  figures: {
    kasus_baru: { label: "Kasus baru", sql: "sum(baru)" },
    kasus_lama: { label: "Kasus lama", sql: "sum(lama)" },
    tanpa_kode: { label: "Belum dikode", sql: "coalesce(sum(jumlah) filter (where kode is null), 0)" },
  },
});
