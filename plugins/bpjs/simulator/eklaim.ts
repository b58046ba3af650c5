/** E-Klaim's sequence and errors. Its groups and tariffs are invented. */
import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import type { SimulatedReply } from "@nadi/platform/server";
import type { Row, State } from "./state";
import { at } from "./vclaim-sep";

export const EKLAIM_KEY = "5a".repeat(32);
const KEY = Buffer.from(EKLAIM_KEY, "hex");

/** How far a claim has come. */
const [OPEN, IDRG_GROUPED, IDRG_FINAL, CBG_GROUPED, CBG_FINAL, FINAL] = [0, 1, 2, 3, 4, 5];
const OUTPATIENT_TARIFF = 200_000;
const INPATIENT_TARIFFS: Record<string, number> = { "1": 6_000_000, "2": 5_000_000, "3": 4_400_000 };
const TOP_UP = { code: "YY01", description: "Implan contoh", type: "Special Prosthesis" };
const TOP_UP_TARIFF = 1_000_000;

const tagOf = (bytes: Buffer): Buffer => createHmac("sha256", KEY).update(bytes).digest().subarray(0, 10);
const done = (more: Row = {}): Row => ({ metadata: { code: 200, message: "Ok" }, ...more });
const error = (error_no: string, message: string): Row => ({ metadata: { code: 400, message, error_no } });

function expand(claim: Row, name: string, codes: string, isInacbg: boolean): Row {
  claim[name] = codes === "#" ? "" : codes;
  // A code with two digits after its dot stands for one that only iDRG knows.
  const isValid = (code: string): boolean => !(isInacbg && /^[A-Z]\d\d\.\d\d$/.test(code));
  const expanded = at(claim, name)
    .split("#")
    .filter(Boolean)
    .map((code) => ({ code, validcode: isValid(code) ? "1" : "0" }));
  return { string: claim[name], expanded };
}

function groupIdrg(claim: Row): Row {
  const isGroupable = /^[A-U]|^Z/.test(at(claim, "diagnosa"));
  claim.step = isGroupable ? IDRG_GROUPED : OPEN;
  const [mdc_number, drg_description] = isGroupable ? ["21", "Kelompok iDRG contoh"] : ["36", "Ungroupable"];
  return done({ response_idrg: { mdc_number, drg_code: `${mdc_number}01110`, drg_description } });
}

function groupInacbg(claim: Row, topUp: string): Row {
  const isStay = claim.jenis_rawat === "1";
  const base = isStay ? (INPATIENT_TARIFFS[at(claim, "kelas_rawat")] ?? 0) : OUTPATIENT_TARIFF;
  const tariff = String(base + (topUp === TOP_UP.code ? TOP_UP_TARIFF : 0));
  const isValid = !/\.\d\d/.test(at(claim, "inacbg_diagnosa"));
  const cbg = isValid ? (isStay ? "A-4-13-I" : "Q-5-44-0") : "X-0-98-X";
  Object.assign(claim, { step: isValid ? CBG_GROUPED : IDRG_FINAL, tariff, cbg });
  return done({
    response_inacbg: {
      cbg: { code: cbg, description: isValid ? "KELOMPOK CONTOH" : "ERROR" },
      base_tariff: String(base),
      tariff,
    },
    special_cmg_option: at(claim, "inacbg_procedure").includes("81.5") ? [TOP_UP] : [],
  });
}

/** A PDF of one page and one line. */
function printout(claim: Row): string {
  const text = `BT /F 12 Tf 56 770 Td (Cetakan E-Klaim contoh ${at(claim, "nomor_sep")} ${at(claim, "cbg")}) Tj ET`;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
    `<</Length ${text.length}>>\nstream\n${text}\nendstream`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  return `%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`;
}

interface Step {
  from: number[];
  to?: number;
  run?: (claim: Row, data: Row) => Row;
}

const coding = (name: string, field: string, isInacbg: boolean): Step => ({
  from: isInacbg ? [IDRG_FINAL, CBG_GROUPED] : [OPEN, IDRG_GROUPED],
  run: (claim, data) => done({ data: expand(claim, name, at(data, field), isInacbg) }),
});

const STEPS: Record<string, Step> = {
  get_claim_data: { from: [OPEN, IDRG_GROUPED, IDRG_FINAL, CBG_GROUPED, CBG_FINAL, FINAL] },
  set_claim_data: {
    from: [OPEN, IDRG_GROUPED],
    run(claim, data) {
      if (!/^\d{16}$/.test(at(data, "coder_nik"))) return error("E2006", "NIK Coder tidak ditemukan");
      Object.assign(claim, data);
      return done();
    },
  },
  idrg_diagnosa_set: coding("diagnosa", "diagnosa", false),
  idrg_procedure_set: coding("procedure", "procedure", false),
  grouper_idrg: { from: [OPEN, IDRG_GROUPED], run: groupIdrg },
  idrg_grouper_final: { from: [IDRG_GROUPED], to: IDRG_FINAL },
  idrg_to_inacbg_import: { from: [IDRG_FINAL] },
  inacbg_diagnosa_set: coding("inacbg_diagnosa", "diagnosa", true),
  inacbg_procedure_set: coding("inacbg_procedure", "procedure", true),
  grouper_inacbg: {
    from: [IDRG_FINAL, CBG_GROUPED],
    run: (claim, data) => groupInacbg(claim, at(data, "special_cmg")),
  },
  sitb_validate: { from: [OPEN, IDRG_GROUPED, IDRG_FINAL, CBG_GROUPED] },
  inacbg_grouper_final: { from: [CBG_GROUPED], to: CBG_FINAL },
  claim_final: { from: [CBG_FINAL], to: FINAL },
  send_claim_individual: {
    from: [FINAL],
    run(claim) {
      claim.isSent = true;
      return done();
    },
  },
  claim_print: { from: [FINAL], run: (claim) => done({ data: btoa(printout(claim)) }) },
  reedit_claim: { from: [FINAL], to: CBG_FINAL },
  inacbg_grouper_reedit: { from: [CBG_FINAL], to: CBG_GROUPED },
  idrg_grouper_reedit: { from: [IDRG_FINAL, CBG_GROUPED], to: OPEN },
};

function answer({ claims }: State, { metadata, data }: Record<"metadata" | "data", Row>): Row {
  const method = [metadata.method, metadata.grouper].filter(Boolean).join("_");
  const nomor = at(method === "set_claim_data" || method.endsWith("_set") ? metadata : data, "nomor_sep");
  const [claim, step] = [claims[nomor], STEPS[method]];
  if (method === "new_claim") {
    claims[nomor] ??= { ...data, step: OPEN };
    return claim ? error("E2007", "Duplikasi nomor SEP") : done();
  }
  if (!claim || !step) return error("E2004", "Nomor SEP tidak ditemukan");
  const reached = Number(claim.step);
  if (reached < Math.min(...step.from))
    return error(step.from.includes(FINAL) ? "E2018" : "E2103", "Belum final");
  if (!step.from.includes(reached)) return error(reached === FINAL ? "E2009" : "E2102", "Sudah final");
  claim.step = step.to ?? reached;
  return step.run?.(claim, data) ?? done();
}

export function eklaim(state: State, body: string): SimulatedReply {
  const bytes = Buffer.from(body, "base64");
  const sealed = bytes.subarray(26);
  if (!tagOf(sealed).equals(bytes.subarray(0, 10))) return { body: error("E2031", "Key tidak sesuai") };
  const decipher = createDecipheriv("aes-256-cbc", KEY, bytes.subarray(10, 26));
  const asked = JSON.parse(Buffer.concat([decipher.update(sealed), decipher.final()]).toString()) as Record<
    "metadata" | "data",
    Row
  >;
  const iv = randomBytes(16);
  const cipher = createCipheriv("aes-256-cbc", KEY, iv);
  const reply = Buffer.concat([cipher.update(JSON.stringify(answer(state, asked))), cipher.final()]);
  const wire = Buffer.concat([tagOf(reply), iv, reply]).toString("base64");
  return {
    headers: { "content-type": "text/plain" },
    body: `----BEGIN ENCRYPTED DATA----\r\n${wire}\r\n----END ENCRYPTED DATA----`,
  };
}
