import type { Profil } from "./profil";
import { STANDARD_ACK } from "./reply";

/** A code that the analyzer is known to send, for the catalogue's test with that LOINC code and unit. */
export interface PresetCode {
  kode: string;
  loinc: string;
  /** The catalogue's unit that `faktor` leads to. */
  satuan: string;
  /** What the analyzer sends. */
  satuan_alat: string;
  faktor: number;
}

export interface Preset {
  nama: string;
  profil: Profil;
  codes: PresetCode[];
}

/** Each analyte's LOINC code, and the unit that Indonesian labs report it in. */
const ANALYTES = {
  WBC: ["6690-2", "10*3/uL"],
  RBC: ["789-8", "10*6/uL"],
  HGB: ["718-7", "g/dL"],
  HCT: ["4544-3", "%"],
  MCV: ["787-2", "fL"],
  MCH: ["785-6", "pg"],
  MCHC: ["786-4", "g/dL"],
  PLT: ["777-3", "10*3/uL"],
  RDW: ["788-0", "%"],
  NEUT: ["770-8", "%"],
  LYMPH: ["736-9", "%"],
  MONO: ["5905-5", "%"],
  EO: ["713-8", "%"],
  BASO: ["706-2", "%"],
  HBA1C: ["4548-4", "%"],
} as const;
type Analyte = keyof typeof ANALYTES;

function code(kode: string, analyte: Analyte, satuan_alat?: string, faktor = 1): PresetCode {
  const [loinc, satuan] = ANALYTES[analyte];
  return { kode, loinc, satuan, satuan_alat: satuan_alat ?? satuan, faktor };
}

const named = (codes: Record<string, Analyte>): PresetCode[] =>
  Object.entries(codes).map(([kode, analyte]) => code(kode, analyte));

const byLoinc = (analyte: Analyte, satuan?: string, faktor?: number): PresetCode =>
  code(ANALYTES[analyte][0], analyte, satuan, faktor);

const BLOOD_COUNT = (["WBC", "RBC", "HGB", "HCT", "MCV", "MCH", "MCHC", "PLT"] as const).map((analyte) =>
  code(analyte, analyte),
);

const lines = (...all: string[]): string => all.join("\n");

/** Anemia, leukopenia and the like only put a high or low count into words, and need no answer. */
const notAboutCounts = (name: string): string =>
  ["*mia", "*penia", "*osis", "*philia"].map((ending) => `${name}!=${ending}`).join(" & ");

const NO_RULES = { nama: null, abaikan: null, peringatan: null, kontrol_id: null, kontrol_ringkas: null };

/** An order record up to O-26, the report type. */
const order = (sample: string, tests: string, action: string, reportType: string): string =>
  `O|1|${sample}|${tests}|${tests ? "{prioritas}" : "R"}||||||${action}||||||||||||||${reportType}`;

const ASTM_HEADER = "H|\\^&|||NADI|||||||P|1|{waktu}";
const PATIENT = "P|{urut}||{no_rm}||{nama}||{lahir}|{kelamin}";

const ASTM: Profil = {
  ...NO_RULES,
  protokol: "astm",
  barcode: "O-3.1, O-4.1",
  kode: "R-3.4",
  nilai: "R-4.1",
  satuan: "R-5",
  tanda: "R-7",
  waktu: "R-13, O-23, H-14",
  kontrol: "O-12=*Q*, H-12=Q",
  query_barcode: "Q-3.2, Q-3.1",
  ack: null,
  balasan_ada: lines(ASTM_HEADER, PATIENT, order("{barcode}|", "{tes:^^^*}", "N", "Q"), "L|1|N"),
  balasan_kosong: lines(ASTM_HEADER, "P|{urut}", order("{barcode}|", "", "N", "Y"), "L|1|N"),
};

const SYSMEX: Profil = {
  ...ASTM,
  barcode: "O-4.3",
  kode: "R-3.5",
  kontrol: "O-12=Q, O-4.3=QC*",
  query_barcode: "Q-3.3",
  balasan_ada: lines(
    ASTM_HEADER,
    "P|{urut}|||{no_rm}|^{nama}||{lahir}|{kelamin}",
    order("{Q-3}|", "{tes:^^^^*}", "N", "Q"),
    "L|1|N",
  ),
  balasan_kosong: lines(ASTM_HEADER, "P|{urut}", order("{Q-3}|", "", "N", "Y"), "L|1|N"),
};

const COBAS_HEADER = "H|\\^&|||NADI^1|||||{H-5.1}|TSDWN^REPLY|P|1";
const C311_SAMPLE = "{Q-3.3}|{Q-3.4}^{Q-3.5}^{Q-3.6}^^{Q-3.8}^{Q-3.9}";
const GENEXPERT_HEADER = "H|@^\\|{H-3}||NADI|||||{H-5}||P|1394-97|{waktu}";

const hl7Header = (type: string, tail = ""): string =>
  `MSH|^~\\&|NADI|LIS|{MSH-3}|{MSH-4}|{waktu}||${type}|{MSH-10}|{MSH-11}|{MSH-12}${tail}`;

const orderReply = (tail = ""): Pick<Profil, "balasan_ada" | "balasan_kosong"> => ({
  balasan_ada: lines(
    hl7Header("ORR^O02", tail),
    "MSA|AA|{MSH-10}",
    "PID|1||{no_rm}^^^^MR||{nama}||{lahir}|{kelamin}",
    "ORC|AF|{barcode}",
    tail ? "OBR|1|{barcode}||00001^Automated Count^99MRC" : "OBR|{n:1}|{barcode}||{kode}|{prioritas}",
  ),
  balasan_kosong: lines(hl7Header("ORR^O02", tail), "MSA|AR|{MSH-10}"),
});

const HL7: Profil = {
  ...NO_RULES,
  ...orderReply(),
  protokol: "hl7",
  barcode: "OBR-3.1, OBR-2.1, SPM-2.1",
  kode: "OBX-3.1",
  nama: "OBX-3.2",
  nilai: "OBX-5",
  satuan: "OBX-6.1",
  tanda: "OBX-8",
  waktu: "OBX-14, OBR-7, MSH-7",
  abaikan: "OBX-2=ED",
  kontrol: "MSH-11.1=Q, SPM-11.1=Q",
  query_barcode: "ORC-3.1, ORC-2.1, QRD-8.1",
  ack: STANDARD_ACK,
};

const BC_TAIL = "||||||UNICODE";
const BS_TAIL = "||||{MSH-16}||ASCII|||";
const bsAccepted = (type: string, found: string): string[] => [
  hl7Header(type, BS_TAIL),
  "MSA|AA|{MSH-10}|Message accepted|||0|",
  "ERR|0|",
  `QAK|SR|${found}|`,
];

/** The analyzer reads 28 lines about the sample by their position, and the tests after them. */
const BS_DETAILS: Record<number, string> = {
  1: "{no_rm}",
  3: "{nama}",
  4: "{lahir}000000",
  5: "{kelamin}",
  21: "{barcode}",
  23: "{waktu}",
  24: "{cito}",
  26: "serum",
};

export const PRESETS = {
  "sysmex-xp": {
    nama: "Sysmex XP-100, XP-300",
    profil: SYSMEX,
    codes: [...BLOOD_COUNT, ...named({ "RDW-CV": "RDW", "NEUT%": "NEUT", "LYM%": "LYMPH" })],
  },
  "sysmex-xn": {
    nama: "Sysmex XN",
    profil: {
      ...SYSMEX,
      peringatan: `R-3.5=*? & R-7=A, R-4= & R-7=A & ${notAboutCounts("R-3.5")}`,
      abaikan: "R-3.5=*?, R-3.5=SCAT_*, R-3.5=DIST_*",
    },
    codes: [
      ...BLOOD_COUNT,
      ...named({ "RDW-CV": "RDW", "NEUT%": "NEUT", "LYMPH%": "LYMPH" }),
      ...named({ "MONO%": "MONO", "EO%": "EO", "BASO%": "BASO" }),
    ],
  },
  "mindray-bc": {
    nama: "Mindray BC (hematologi)",
    profil: {
      ...HL7,
      ...orderReply(BC_TAIL),
      barcode: "OBR-3.1",
      kontrol_id: "PID-3.1",
      peringatan: `OBX-2=IS & OBX-5=T & ${notAboutCounts("OBX-3.2")}`,
      abaikan: "OBX-2=IS, OBX-2=ED, OBX-3.1=30525-0, OBX-3.2=*Histogram*, OBX-3.2=*Scattergram*",
      ack: lines(hl7Header("ACK^R01", BC_TAIL), "MSA|{status}|{MSH-10}"),
    },
    codes: [
      byLoinc("WBC", "10*9/L"),
      byLoinc("RBC", "10*12/L"),
      byLoinc("PLT", "10*9/L"),
      byLoinc("HGB", "g/L", 0.1),
      byLoinc("MCHC", "g/L", 0.1),
      byLoinc("MCV"),
      byLoinc("MCH"),
      ...(["HCT", "RDW", "NEUT", "LYMPH", "MONO", "EO", "BASO"] as const).map((each) =>
        byLoinc(each, "", 100),
      ),
    ],
  },
  "mindray-bs": {
    nama: "Mindray BS (kimia)",
    profil: {
      ...HL7,
      barcode: "OBR-2.1",
      nama: "OBX-4",
      abaikan: "MSH-16=1",
      kontrol: "MSH-16=2",
      kontrol_ringkas: "OBR-14, OBR-2, OBR-20, OBR-21",
      query_barcode: "QRD-8.1",
      ack: lines(hl7Header("ACK^R01", BS_TAIL), "MSA|{status}|{MSH-10}|Message accepted|||0|"),
      balasan_ada: lines(
        ...bsAccepted("QCK^Q02", "OK"),
        ...bsAccepted("DSR^Q03", "OK"),
        "{QRD}",
        "{QRF}",
        ...Array.from({ length: 28 }, (_, index) => `DSP|${index + 1}||${BS_DETAILS[index + 1] ?? ""}|||`),
        "DSP|{n:29}||{kode}^^^|||",
        "DSC||",
      ),
      balasan_kosong: lines(...bsAccepted("QCK^Q02", "NF")),
    },
    codes: [],
  },
  "cobas-c111": {
    nama: "Roche cobas c111",
    profil: {
      ...ASTM,
      barcode: "O-4.1",
      balasan_ada: lines(COBAS_HEADER, "P|{urut}", order("{barcode}|", "{tes:^^^*}", "A", "O\\Q"), "L|1|N"),
      balasan_kosong: lines(COBAS_HEADER, "P|{urut}", order("{barcode}|", "", "A", "Z"), "L|1|N"),
    },
    codes: [],
  },
  "cobas-c311": {
    nama: "Roche cobas c311",
    profil: {
      ...ASTM,
      barcode: "O-3.2, O-3.1",
      query_barcode: "Q-3.3, Q-3.2",
      balasan_ada: lines(COBAS_HEADER, "P|{urut}", order(C311_SAMPLE, "{tes:^^^*}", "A", "O"), "L|1|N"),
      balasan_kosong: lines(COBAS_HEADER, "P|{urut}", order(C311_SAMPLE, "", "A", "O"), "L|1|N"),
    },
    codes: [],
  },
  genexpert: {
    nama: "Cepheid GeneXpert",
    profil: {
      ...ASTM,
      nama: "R-3.5",
      nilai: "R-4.1, R-4.2",
      // Only a test's main result names its assay. The other rows are its probes.
      abaikan: "R-3.5=",
      balasan_ada: lines(GENEXPERT_HEADER, PATIENT, order("{barcode}|", "{tes:^^^*}", "A", "Q"), "L|1|F"),
      balasan_kosong: lines(GENEXPERT_HEADER, "L|1|I"),
    },
    codes: [],
  },
  afinion: {
    nama: "Abbott Afinion 2",
    profil: { ...ASTM, barcode: "O-4.1" },
    codes: named({ HbA1c: "HBA1C" }),
  },
  hemoscreen: {
    nama: "PixCell HemoScreen",
    profil: { ...HL7, barcode: "PID-2.1", kontrol: "OBR-4=LQC, OBR-4=PRF" },
    codes: [
      ...BLOOD_COUNT,
      ...named({ RDW: "RDW", "NEU%": "NEUT", "LYM%": "LYMPH" }),
      ...named({ "MON%": "MONO", "EOS%": "EO", "BAS%": "BASO" }),
    ],
  },
  astm: { nama: "Lain: ASTM umum", profil: ASTM, codes: [] },
  hl7: { nama: "Lain: HL7 umum", profil: HL7, codes: [] },
} satisfies Record<string, Preset>;

export type PresetId = keyof typeof PRESETS;

export const PRESET_NAMES = Object.fromEntries(
  Object.entries(PRESETS).map(([id, { nama }]) => [id, nama]),
) as Record<PresetId, string>;
