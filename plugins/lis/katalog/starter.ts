/**
 * The catalogue that a lab can start from. Its ranges, limits, codes and prices were compiled by a model:
 * the lab's responsible doctor must confirm them against its own methods.
 */
import type { Rentang, Tes } from "./types";

export const STARTER_SPESIMEN = {
  edta: { nama: "Darah EDTA", tabung: "Tutup ungu", snomed: "119297000" },
  serum: { nama: "Serum", tabung: "Tutup kuning", snomed: "119364003" },
  // Drawn two hours later, so it cannot share the fasting tube.
  pp: { nama: "Serum 2 jam PP", tabung: "Tutup kuning", snomed: "119364003" },
  sitrat: { nama: "Plasma sitrat", tabung: "Tutup biru", snomed: "119361006" },
  urine: { nama: "Urine", tabung: "Pot urine", snomed: "122575003" },
  feses: { nama: "Feses", tabung: "Pot feses", snomed: "119339001" },
  dahak: { nama: "Dahak", tabung: "Pot dahak", snomed: "119334006" },
  kulturDarah: { nama: "Darah untuk kultur", tabung: "Botol kultur", snomed: "119297000" },
  kulturUrine: { nama: "Urine porsi tengah", tabung: "Pot steril", snomed: "122575003" },
  pus: { nama: "Pus atau usap", tabung: "Swab steril", snomed: "119323008" },
};

export interface StarterTes extends Partial<Omit<Tes, "kode" | "nama">> {
  kode: string;
  nama: string;
  /** 0 for a test that is only part of a panel. */
  harga: number;
  spesimen?: keyof typeof STARTER_SPESIMEN;
}

type Limit = number | null;
type More = Omit<StarterTes, "kode" | "nama" | "harga">;

const ADULT = 5479;
const exact = (limit: Limit): string | null => (limit === null ? null : String(limit));

function range(bawah: Limit, atas: Limit, who: Partial<Rentang> = {}): Rentang {
  const anyone = { jenis_kelamin: null, umur_dari: null, umur_sampai: null };
  return { ...anyone, kritis_bawah: null, kritis_atas: null, bawah: exact(bawah), atas: exact(atas), ...who };
}

const days = (umur_dari: number, umur_sampai: Limit): Partial<Rentang> => ({ umur_dari, umur_sampai });
const all = (bawah: Limit, atas: Limit): More => ({ rentang: [range(bawah, atas)] });
/** For tests whose children's ranges differ: a child then gets no range rather than a wrong one. */
const adult = (bawah: Limit, atas: Limit): More => ({ rentang: [range(bawah, atas, days(ADULT, null))] });

function bySex(men: [Limit, Limit], women: [Limit, Limit], ...children: Rentang[]): More {
  const from = days(ADULT, null);
  const grown = [
    range(...men, { ...from, jenis_kelamin: "L" }),
    range(...women, { ...from, jenis_kelamin: "P" }),
  ];
  return { rentang: [...children, ...grown] };
}

const critical = (low: Limit, high: Limit): More => ({ kritis_bawah: exact(low), kritis_atas: exact(high) });
const upTo = (highest: number): More => ({ wajar_atas: exact(highest) });
const delta = (limit: number, hari: number, delta_persen = false): More => ({
  delta_batas: exact(limit),
  delta_hari: hari,
  delta_persen,
});
const FASTING: More = { persiapan: "Puasa 10–12 jam" };

function tes(kode: string, nama: string, loinc: string | null, harga: number, ...more: More[]): StarterTes {
  return more.reduce<StarterTes>((sum, part) => ({ ...sum, ...part }), { kode, nama, loinc, harga });
}

const num = (satuan: string | null, desimal = 0): More => ({ jenis: "angka", satuan, desimal });
const coded = (normal: string[], ...others: string[]): More => ({
  jenis: "kode",
  pilihan: [...normal, ...others],
  pilihan_normal: normal,
});
const POSITIVE = coded(["Negatif"], "Positif");
const REACTIVE = coded(["Nonreaktif"], "Reaktif");
const GRADED = coded(["Negatif"], "Trace", "1+", "2+", "3+", "4+");
const WIDAL: More = { jenis: "titer", ...all(null, 80) };
const TEXT: More = { jenis: "teks" };
const GLUCOSE: More = { ...num("mg/dL"), ...critical(45, 450), ...upTo(3000) };
const PERCENT: More = { ...num("%", 1), ...upTo(100) };

interface StarterKategori {
  nama: string;
  spesimen: keyof typeof STARTER_SPESIMEN;
  tes: StarterTes[];
}

// prettier-ignore
export const STARTER_TES: StarterKategori[] = [
  { nama: "Hematologi", spesimen: "edta", tes: [
    tes("HGB", "Hemoglobin", "718-7", 25_000, num("g/dL", 1), critical(7, 20), upTo(30), delta(2, 3),
      bySex([13, 17], [12, 15], range(14, 24, { ...days(0, 30), kritis_bawah: "9.5", kritis_atas: "25" }),
        range(10, 14, days(30, 365)), range(11.5, 15, days(365, ADULT)))),
    tes("HCT", "Hematokrit", "4544-3", 25_000, PERCENT, bySex([40, 50], [36, 46], range(34, 45, days(365, ADULT)))),
    tes("RBC", "Eritrosit", "789-8", 0, num("10⁶/µL", 2), upTo(12), bySex([4.5, 5.5], [3.8, 4.8], range(4, 5.2, days(365, ADULT)))),
    tes("WBC", "Leukosit", "6690-2", 25_000, num("10³/µL", 2), critical(1, 50), upTo(900),
      { rentang: [range(9, 30, days(0, 30)), range(6, 17.5, days(30, 365)), range(5, 14.5, days(365, ADULT)), range(4, 10, days(ADULT, null))] }),
    tes("PLT", "Trombosit", "777-3", 25_000, num("10³/µL"), all(150, 450), critical(20, 1000), upTo(5000), delta(50, 3, true)),
    tes("MCV", "MCV", "787-2", 0, num("fL", 1), adult(80, 100), upTo(200)),
    tes("MCH", "MCH", "785-6", 0, num("pg", 1), adult(27, 32), upTo(80)),
    tes("MCHC", "MCHC", "786-4", 0, num("g/dL", 1), all(32, 36), upTo(60)),
    tes("RDW", "RDW-CV", "788-0", 0, PERCENT, all(11.5, 14.5)),
    tes("BASO", "Basofil", "706-2", 0, PERCENT, all(0, 1)),
    tes("EOS", "Eosinofil", "713-8", 0, PERCENT, all(1, 4)),
    tes("NEUT", "Neutrofil", "770-8", 0, PERCENT, adult(50, 70)),
    tes("LYMPH", "Limfosit", "736-9", 0, PERCENT, adult(20, 40)),
    tes("MONO", "Monosit", "5905-5", 0, PERCENT, all(2, 8)),
    tes("LED", "Laju endap darah", "4537-7", 25_000, num("mm/jam"), bySex([0, 15], [0, 20]), upTo(200), { metode: "Westergren" }),
    tes("ABO", "Golongan darah ABO", "883-9", 0, coded([], "A", "B", "AB", "O")),
    tes("RH", "Rhesus", "10331-7", 0, coded([], "Positif", "Negatif")),
    tes("MAL", "Malaria (mikroskopis)", "32700-7", 45_000, coded(["Negatif"], "P. falciparum", "P. vivax", "P. malariae", "P. ovale", "Campuran")),
    tes("PT", "Waktu protrombin (PT)", "5902-2", 0, num("detik", 1), all(10, 14), { spesimen: "sitrat" }),
    tes("INR", "INR", "6301-6", 0, num(null, 2), all(0.8, 1.2), critical(null, 5), upTo(30), { spesimen: "sitrat" }),
    tes("APTT", "APTT", "14979-9", 110_000, num("detik", 1), all(25, 35), critical(null, 100), { spesimen: "sitrat" }),
  ] },
  { nama: "Kimia Klinik", spesimen: "serum", tes: [
    tes("GDS", "Glukosa sewaktu", "2345-7", 25_000, GLUCOSE, all(70, 140)),
    tes("GDP", "Glukosa puasa", "1558-6", 25_000, GLUCOSE, all(70, 99), FASTING),
    tes("GD2PP", "Glukosa 2 jam PP", "1521-4", 25_000, GLUCOSE, all(70, 139), { spesimen: "pp" }),
    tes("HBA1C", "HbA1c", "4548-4", 160_000, num("%", 1), all(4, 5.6), upTo(25), { spesimen: "edta" }),
    tes("CHOL", "Kolesterol total", "2093-3", 40_000, num("mg/dL"), all(null, 199)),
    tes("HDL", "Kolesterol HDL", "2085-9", 50_000, num("mg/dL"), bySex([40, null], [50, null])),
    tes("TG", "Trigliserida", "2571-8", 45_000, num("mg/dL"), all(null, 149), FASTING),
    tes("LDL", "Kolesterol LDL (hitung)", "13457-7", 0, num("mg/dL"), all(null, 99),
      { rumus: "friedewald", masukan: ["CHOL", "HDL", "TG"], metode: "Friedewald" }),
    tes("UREA", "Ureum", "3091-6", 35_000, num("mg/dL"), all(15, 45)),
    tes("BUN", "BUN (hitung)", "3094-0", 0, num("mg/dL", 1), all(7, 21), { rumus: "bun", masukan: ["UREA"] }),
    tes("CREA", "Kreatinin", "2160-0", 35_000, num("mg/dL", 2), upTo(50), delta(50, 7, true),
      bySex([0.7, 1.3], [0.6, 1.1], range(0.3, 0.8, days(365, ADULT)))),
    tes("EGFR", "eGFR", "98979-8", 0, num("mL/mnt/1,73 m²"), all(90, null), { rumus: "ckd_epi", masukan: ["CREA"], metode: "CKD-EPI 2021" }),
    tes("UA", "Asam urat", "3084-1", 35_000, num("mg/dL", 1), bySex([3.4, 7], [2.4, 5.7]), upTo(40)),
    tes("AST", "SGOT (AST)", "1920-8", 35_000, num("U/L"), bySex([null, 40], [null, 32])),
    tes("ALT", "SGPT (ALT)", "1742-6", 35_000, num("U/L"), bySex([null, 41], [null, 33])),
    tes("ALP", "Fosfatase alkali", "6768-6", 55_000, num("U/L"), bySex([40, 129], [35, 104])),
    tes("GGT", "Gamma GT", "2324-2", 60_000, num("U/L"), bySex([8, 61], [5, 36])),
    tes("TBIL", "Bilirubin total", "1975-2", 40_000, num("mg/dL", 2), upTo(80),
      { rentang: [range(null, null, { ...days(0, 30), kritis_atas: "15" }), range(0.1, 1.2, days(30, null))] }),
    tes("DBIL", "Bilirubin direk", "1968-7", 40_000, num("mg/dL", 2), all(null, 0.3), upTo(80)),
    tes("IBIL", "Bilirubin indirek", "1971-1", 0, num("mg/dL", 2), adult(null, 0.9), { rumus: "selisih", masukan: ["TBIL", "DBIL"] }),
    tes("TP", "Protein total", "2885-2", 40_000, num("g/dL", 1), adult(6.4, 8.3), upTo(20)),
    tes("ALB", "Albumin", "1751-7", 40_000, num("g/dL", 1), all(3.5, 5.2), upTo(10)),
    tes("NA", "Natrium", "2951-2", 55_000, num("mmol/L"), all(135, 145), critical(120, 160), { wajar_bawah: "80" }, upTo(220), delta(10, 2)),
    tes("K", "Kalium", "2823-3", 55_000, num("mmol/L", 1), all(3.5, 5.1), critical(2.8, 6.2), upTo(15), delta(1.2, 2)),
    tes("CL", "Klorida", "2075-0", 55_000, num("mmol/L"), all(98, 107), upTo(200)),
    tes("CA", "Kalsium", "17861-6", 60_000, num("mg/dL", 1), adult(8.6, 10.2), critical(6, 13), upTo(30)),
  ] },
  { nama: "Imunoserologi", spesimen: "serum", tes: [
    tes("CRP", "CRP", "1988-5", 110_000, num("mg/L", 1), all(null, 5)),
    tes("TSH", "TSH", "3016-3", 190_000, num("µIU/mL", 2), adult(0.27, 4.2)),
    tes("FT4", "FT4", "3024-7", 210_000, num("ng/dL", 2), adult(0.93, 1.7)),
    tes("HBSAG", "HBsAg", "5195-3", 70_000, REACTIVE),
    tes("HCV", "Anti-HCV", "16128-1", 120_000, REACTIVE),
    tes("HIV", "Anti-HIV", "7918-6", 120_000, REACTIVE, { rahasia: true }),
    tes("RPR", "Sifilis (RPR)", "20507-0", 60_000, REACTIVE),
    tes("NS1", "Dengue NS1", "75377-2", 180_000, POSITIVE),
    tes("WIDO", "Widal S. typhi O", null, 0, WIDAL),
    tes("WIDH", "Widal S. typhi H", null, 0, WIDAL),
  ] },
  { nama: "Urinalisis", spesimen: "urine", tes: [
    tes("UCOL", "Warna urine", "5778-6", 0, coded(["Kuning"], "Kuning tua", "Merah", "Cokelat")),
    tes("USG", "Berat jenis urine", "5811-5", 0, num(null, 3), all(1.005, 1.03), { wajar_bawah: "1" }, upTo(1.1)),
    tes("UPH", "pH urine", "5803-2", 0, num(null, 1), all(4.5, 8), upTo(14)),
    tes("UPRO", "Protein urine", "20454-5", 20_000, GRADED),
    tes("UGLU", "Glukosa urine", "25428-4", 0, GRADED),
    tes("UKET", "Keton urine", "2514-8", 0, GRADED),
    tes("UBLD", "Darah urine", "5794-3", 0, GRADED),
    tes("ULEU", "Leukosit esterase", "5799-2", 0, GRADED),
    tes("UNIT", "Nitrit urine", "5802-4", 0, POSITIVE),
    tes("USED", "Sedimen urine", "12235-8", 0, TEXT),
    tes("HCG", "Tes kehamilan", "2106-3", 30_000, coded([], "Negatif", "Positif")),
  ] },
  { nama: "Mikrobiologi", spesimen: "dahak", tes: [
    tes("BTA", "BTA dahak", "11477-7", 35_000, coded(["Negatif"], "Scanty", "1+", "2+", "3+"), { metode: "Ziehl-Neelsen" }),
    tes("MTB", "TCM M. tuberculosis", "88874-3", 450_000, coded(["Tidak terdeteksi"], "Terdeteksi", "Rif sensitif", "Rif resistan", "Rif indeterminate")),
    tes("FESES", "Feses rutin", "10704-5", 35_000, TEXT, { spesimen: "feses" }),
    tes("KDARAH", "Kultur darah", "600-7", 450_000, { jenis: "kultur", spesimen: "kulturDarah" }),
    tes("KURINE", "Kultur urine", "630-4", 350_000, { jenis: "kultur", spesimen: "kulturUrine" }),
    tes("KPUS", "Kultur pus", "6462-6", 350_000, { jenis: "kultur", spesimen: "pus" }),
  ] },
];

const ROUTINE = "HGB HCT RBC WBC PLT";
const COMPLETE = `${ROUTINE} MCV MCH MCHC RDW BASO EOS NEUT LYMPH MONO`;
const URINE = "UCOL USG UPH UPRO UGLU UKET UBLD ULEU UNIT USED";

export const STARTER_PANEL: [kode: string, nama: string, loinc: string | null, harga: number, tes: string][] =
  [
    ["DR", "Darah rutin", "58410-2", 60_000, ROUTINE],
    ["DL", "Darah lengkap", "57021-8", 90_000, COMPLETE],
    ["GOLDA", "Golongan darah dan rhesus", "34530-6", 30_000, "ABO RH"],
    ["PTINR", "PT dan INR", "34528-0", 110_000, "PT INR"],
    ["LIPID", "Profil lipid", "57698-3", 130_000, "CHOL HDL TG LDL"],
    ["GINJAL", "Fungsi ginjal", null, 95_000, "UREA BUN CREA EGFR UA"],
    ["HATI", "Fungsi hati", "24325-3", 270_000, "AST ALT ALP TBIL DBIL IBIL TP ALB"],
    ["ELEK", "Elektrolit", "24326-1", 150_000, "NA K CL"],
    ["WIDAL", "Widal", null, 55_000, "WIDO WIDH"],
    ["UL", "Urine lengkap", "24356-8", 45_000, URINE],
    ["MCU", "MCU dasar", null, 350_000, `${ROUTINE} GDP CHOL HDL TG LDL CREA EGFR UA AST ALT ${URINE}`],
  ];
