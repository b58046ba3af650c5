import { hl7Type, isQuery, readField, type Message, type MessageRecord, type Scope } from "./message";
import { firstFilled, matchesRule, splitList, type Profil } from "./profil";

/** One R record or OBX segment, in the analyzer's own codes and units. */
export interface Reading {
  /** A warning is about the whole sample, such as suspected blasts. */
  role: "result" | "warning" | "ignored";
  sampleId: string;
  isControl: boolean;
  kode: string;
  nama: string;
  nilai: string;
  satuan: string;
  /** Doubts that the analyzer raised. Its high and low marks are left out, as the lab's own ranges decide those. */
  flags: string[];
  /** The analyzer's clock, which only tells a resend from a rerun. */
  waktu: string;
}

export interface Query {
  /** Null asks for every waiting sample. */
  sampleId: string | null;
  scope: Scope;
}

export interface Interpretation {
  kind: "result" | "qc" | "query" | "other";
  readings: Reading[];
  queries: Query[];
}

const RANGE_MARKS = new Set(["N", "L", "H", "LL", "HH"]);
const RESULT_TYPES = new Set(["R", "OBX"]);
const COMMENT_PATHS: Record<string, string> = { C: "C-4", NTE: "NTE-3" };
/** What each record ends, so that one sample's barcode never carries over to the next patient. */
const CLOSES: Record<string, string[]> = { H: ["P", "O", "R"], P: ["O", "R"], PID: ["OBR", "SPM", "OBX"] };

function* withScopes(records: MessageRecord[]): Generator<[MessageRecord, Scope]> {
  let scope: Scope = {};
  for (const record of records) {
    if (!/^[A-Z][A-Z0-9]{0,2}$/.test(record.type)) continue;
    const kept = Object.entries(scope).filter(([type]) => !CLOSES[record.type]?.includes(type));
    scope = { ...Object.fromEntries(kept), [record.type]: record };
    yield [record, scope];
  }
}

function toReading({ delimiters }: Message, profil: Profil, scope: Scope): Reading {
  const read = (paths: string | null): string => firstFilled(delimiters, scope, paths);
  const matches = (rule: string | null): boolean => matchesRule(delimiters, scope, rule);
  const isControl = matches(profil.kontrol);
  const marks = splitList(read(profil.tanda), delimiters.repeat);
  return {
    role: matches(profil.peringatan) ? "warning" : matches(profil.abaikan) ? "ignored" : "result",
    sampleId: (isControl && read(profil.kontrol_id)) || read(profil.barcode),
    isControl,
    kode: read(profil.kode),
    nama: read(profil.nama),
    nilai: read(profil.nilai),
    satuan: read(profil.satuan),
    flags: marks.filter((mark) => !RANGE_MARKS.has(mark)),
    waktu: read(profil.waktu),
  };
}

/** A control run without result records: one record holds every level, as components. */
function packedControls(message: Message, profil: Profil, scope: Scope): Reading[] {
  const [ids = [], [kode = ""] = [], values = [], units = []] = splitList(profil.kontrol_ringkas).map(
    (path) => readField(message.delimiters, scope, path).split(message.delimiters.component),
  );
  const base = { ...toReading(message, profil, scope), role: "result" as const, kode };
  return ids.map((sampleId, level) => ({
    ...base,
    sampleId,
    nilai: values[level] ?? "",
    satuan: units[level] ?? units[0] ?? "",
  }));
}

function readingsOf(message: Message, profil: Profil): Reading[] {
  const hasResults = message.records.some(({ type }) => RESULT_TYPES.has(type));
  const packedType = hasResults ? undefined : profil.kontrol_ringkas?.split("-")[0];
  const readings: Reading[] = [];
  let commented: Reading | undefined;
  for (const [{ type }, scope] of withScopes(message.records)) {
    const commentPath = COMMENT_PATHS[type];
    if (commentPath) {
      const comment = readField(message.delimiters, scope, commentPath);
      // Alarm number 0 means none.
      if (/[^0^\s]/.test(comment)) commented?.flags.push(comment);
      continue;
    }
    commented = RESULT_TYPES.has(type) ? toReading(message, profil, scope) : undefined;
    if (commented) readings.push(commented);
    if (type === packedType && matchesRule(message.delimiters, scope, profil.kontrol))
      readings.push(...packedControls(message, profil, scope));
  }
  return readings;
}

function queriesOf(message: Message, profil: Profil): Query[] {
  const scopes = [...withScopes(message.records)];
  const asking = message.protokol === "astm" ? scopes.filter(([{ type }]) => type === "Q") : scopes.slice(-1);
  return asking.flatMap(([, scope]) => {
    // Status A takes an earlier query back.
    if (readField(message.delimiters, scope, "Q-13") === "A") return [];
    const asked = firstFilled(message.delimiters, scope, profil.query_barcode);
    return [{ sampleId: asked === "ALL" ? null : asked, scope }];
  });
}

/** What a message says, read as the analyzer's profile directs. */
export function interpret(message: Message, profil: Profil): Interpretation {
  if (isQuery(message)) return { kind: "query", readings: [], queries: queriesOf(message, profil) };
  const isReport = message.protokol === "astm" || ["ORU", "OUL"].includes(hl7Type(message));
  const readings = isReport ? readingsOf(message, profil) : [];
  const kind = readings.length === 0 ? "other" : readings.every((each) => each.isControl) ? "qc" : "result";
  return { kind, readings, queries: [] };
}
