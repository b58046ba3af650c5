import {
  defineListExport,
  defineMasterList,
  defineSetUp,
  insertMany,
  RecordModel,
} from "@nadi/platform/server";
import manifest from "../manifest";
import { Rl38Form, RL38_ROWS_PATH, type Rl38Row } from "./rl38-schema";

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

/** The first six groups of SIRS revision 6.3, as `name=codes=result`. The lab checks them against the form in force. */
// prettier-ignore
const GROUPS = [
  ["Hemoglobin=718-7", "Hematokrit=4544-3", "Lekosit=6690-2", "Eritrosit=789-8", "Eosinofil=711-2", "Hitung jenis lekosit=770-8",
    "Laju endap darah=4537-7", "Retikulosit", "Trombosit=777-3"],
  ["Protein total=2885-2", "Albumin=1751-7", "Globulin", "Bilirubin=1975-2, 1968-7, 1971-1", "SGOT=1920-8", "SGPT=1742-6",
    "Ureum=3091-6", "Kreatinin=2160-0", "Asam urat=3084-1", "Trigliserida=2571-8", "Kolesterol total=2093-3", "Kolesterol HDL=2085-9",
    "Kolesterol LDL=13457-7, 18262-6", "Glukosa=2345-7, 1558-6, 1521-4", "HbA1c=4548-4", "Fosfatase alkali=6768-6", "Gamma GT=2324-2",
    "LDH", "G6PD", "Amilase", "Lipase", "Cholinesterase", "CK dan CK-MB", "SI dan TIBC",
    "Elektrolit=2951-2, 2823-3, 2075-0, 17861-6", "Gas darah"],
  ["Widal=WIDO", "Antibodi SARS-CoV-2", "Antigen SARS-CoV-2", "Dengue IgG dan IgM", "HBsAg=5195-3", "Anti-HBs", "Anti-HBc", "Anti-HBe",
    "HBeAg", "Anti-HCV=16128-1", "IgM anti-HAV", "Anti-HIV=7918-6", "NS1=75377-2", "Antigen malaria", "T3 dan T4",
    "FT3 dan FT4=3024-7", "TSH=3016-3"],
  ["Protein urine=20454-5", "Urobilinogen", "Bilirubin urine", "Sedimen urine=12235-8", "NAPZA"],
  ["Masa perdarahan", "Masa pembekuan", "PT=5902-2", "aPTT=14979-9", "Waktu trombin", "Fibrinogen", "D-dimer", "Lupus anticoagulant"],
  ["BTA negatif=11477-7=Negatif", "BTA 1–9=11477-7=Scanty", "BTA 1+=11477-7=1+", "BTA 2+=11477-7=2+", "BTA 3+=11477-7=3+",
    "BTA tidak dilakukan"],
];

export const starterRl38 = defineSetUp(async (ctx) => {
  if (await ctx.db("lab_rl38").first<unknown>("id")) return;
  const rows = GROUPS.flatMap((group, groupAt) =>
    group.map((row, at) => {
      const [nama, kode, hasil] = row.split("=");
      return { nomor: `${groupAt + 1}.${at + 1}`, nama, kode, hasil };
    }),
  );
  await insertMany(ctx.db, "lab_rl38", rows);
});
