/** A start only, after CLSI M100: the lab checks each figure against the edition that it holds. */
import { defineSetUp, insertMany } from "@nadi/platform/server";
import { v7 as uuidv7 } from "uuid";
import type { KELAS } from "./master-schema";
import type { Breakpoint } from "./susceptibility";

const YEAR = 2024;

const ANTIBIOTICS = {
  AMP: ["Ampisilin", "penisilin", "10 µg"],
  AMC: ["Amoksisilin-klavulanat", "penisilin", "20/10 µg"],
  PEN: ["Penisilin G", "penisilin", "10 unit"],
  FOX: ["Sefoksitin", "sefalosporin", "30 µg"],
  CRO: ["Seftriakson", "sefalosporin", "30 µg"],
  CTX: ["Sefotaksim", "sefalosporin", "30 µg"],
  CAZ: ["Seftazidim", "sefalosporin", "30 µg"],
  MEM: ["Meropenem", "karbapenem", "10 µg"],
  GEN: ["Gentamisin", "aminoglikosida", "10 µg"],
  AMK: ["Amikasin", "aminoglikosida", "30 µg"],
  CIP: ["Siprofloksasin", "kuinolon", "5 µg"],
  LVX: ["Levofloksasin", "kuinolon", "5 µg"],
  ERY: ["Eritromisin", "makrolida", "15 µg"],
  VAN: ["Vankomisin", "glikopeptida", "30 µg"],
  TCY: ["Tetrasiklin", "tetrasiklin", "30 µg"],
  CLI: ["Klindamisin", "lain", "2 µg"],
  SXT: ["Kotrimoksazol", "lain", "1,25/23,75 µg"],
  NIT: ["Nitrofurantoin", "lain", "300 µg"],
  CHL: ["Kloramfenikol", "lain", "30 µg"],
} satisfies Record<string, [nama: string, kelas: keyof typeof KELAS, potensi: string]>;
type Code = keyof typeof ANTIBIOTICS;

/** A zone of 0 means that the disc is not used for that pair. */
type Limits = [zoneS: number, zoneR: number, micS: number, micR: number];

const BREAKPOINTS: Record<string, Partial<Record<Code, Limits>>> = {
  Enterobacterales: {
    AMP: [17, 13, 8, 32],
    AMC: [18, 13, 8, 32],
    CRO: [23, 19, 1, 4],
    CTX: [26, 22, 1, 4],
    CAZ: [21, 17, 4, 16],
    MEM: [23, 19, 1, 4],
    GEN: [18, 14, 2, 8],
    AMK: [20, 16, 4, 16],
    CIP: [26, 21, 0.25, 1],
    LVX: [21, 16, 0.5, 2],
    SXT: [16, 10, 2, 4],
    NIT: [17, 14, 32, 128],
  },
  Salmonella: {
    AMP: [17, 13, 8, 32],
    CRO: [23, 19, 1, 4],
    CIP: [31, 20, 0.06, 1],
    SXT: [16, 10, 2, 4],
    CHL: [18, 12, 8, 32],
  },
  Pseudomonas: { CAZ: [18, 14, 8, 32], MEM: [19, 15, 2, 8], CIP: [25, 18, 0.5, 2], LVX: [22, 14, 1, 4] },
  Acinetobacter: { CAZ: [18, 14, 8, 32], MEM: [18, 14, 2, 8], GEN: [15, 12, 4, 16], CIP: [21, 15, 1, 4] },
  "S. aureus": {
    FOX: [22, 21, 4, 8],
    PEN: [29, 28, 0.12, 0.25],
    ERY: [23, 13, 0.5, 8],
    CLI: [21, 14, 0.5, 4],
    GEN: [15, 12, 4, 16],
    CIP: [21, 15, 1, 4],
    SXT: [16, 10, 2, 4],
    TCY: [19, 14, 4, 16],
    VAN: [0, 0, 2, 16],
  },
  Enterococcus: { AMP: [17, 16, 8, 16], VAN: [17, 14, 4, 32], NIT: [17, 14, 32, 128] },
};

interface StarterOrganism {
  kelompok: string;
  resisten?: Code[];
  marker?: [pemicu: Code, penanda: string, kelas: (keyof typeof KELAS)[]];
}

const enteric = (...resisten: Code[]): StarterOrganism => ({
  kelompok: "Enterobacterales",
  resisten,
  marker: ["MEM", "CRE", []],
});

const ORGANISMS: Record<string, StarterOrganism> = {
  "Escherichia coli": enteric(),
  "Klebsiella pneumoniae": enteric("AMP"),
  "Klebsiella oxytoca": enteric("AMP"),
  "Enterobacter cloacae": enteric("AMP", "AMC", "FOX"),
  "Proteus mirabilis": enteric("NIT", "TCY"),
  "Salmonella Typhi": { kelompok: "Salmonella" },
  "Pseudomonas aeruginosa": {
    kelompok: "Pseudomonas",
    resisten: ["AMP", "AMC", "CRO", "CTX", "SXT", "TCY", "CHL"],
  },
  "Acinetobacter baumannii": { kelompok: "Acinetobacter", resisten: ["AMP", "AMC", "CHL"] },
  "Staphylococcus aureus": {
    kelompok: "S. aureus",
    marker: ["FOX", "MRSA", ["penisilin", "sefalosporin", "karbapenem"]],
  },
  "Staphylococcus koagulase negatif": { kelompok: "Stafilokokus lain" },
  "Enterococcus faecalis": {
    kelompok: "Enterococcus",
    resisten: ["FOX", "CRO", "CTX", "CAZ", "CLI", "SXT"],
    marker: ["VAN", "VRE", []],
  },
  "Streptococcus pneumoniae": { kelompok: "S. pneumoniae" },
  "Streptococcus pyogenes": { kelompok: "Streptokokus beta" },
  "Candida albicans": { kelompok: "Ragi" },
};

function breakpointsOf(code: Code): Breakpoint[] {
  return Object.entries(BREAKPOINTS).flatMap(([kelompok, { [code]: limits }]) => {
    if (!limits) return [];
    const [zoneS, zoneR, micS, micR] = limits;
    const key = { kelompok, standar: "CLSI", tahun: YEAR } as const;
    const both: Breakpoint[] = [
      { ...key, metode: "zona", s: zoneS, r: zoneR },
      { ...key, metode: "mic", s: micS, r: micR },
    ];
    return both.filter(({ s }) => s > 0);
  });
}

export const starterMikro = defineSetUp(async (ctx) => {
  if (await ctx.db("lab_antibiotik").first<unknown>("id")) return;
  const drugs = (Object.keys(ANTIBIOTICS) as Code[]).map((kode) => {
    const [nama, kelas, potensi] = ANTIBIOTICS[kode];
    return { id: uuidv7(), kode, nama, kelas, potensi, breakpoint: breakpointsOf(kode) };
  });
  const idOf = (code?: Code): string | undefined => drugs.find(({ kode }) => kode === code)?.id;
  await insertMany(ctx.db, "lab_antibiotik", drugs);
  await insertMany(
    ctx.db,
    "lab_organisme",
    Object.entries(ORGANISMS).map(([nama, { kelompok, resisten = [], marker }]) => ({
      nama,
      kelompok,
      resisten: resisten.map(idOf),
      pemicu_id: idOf(marker?.[0]),
      penanda: marker?.[1],
      kelas_resisten: marker?.[2] ?? [],
    })),
  );
});
