/** ASTM E1394 and HL7 v2 are both records of fields of components, so one reader serves both. */
export const PROTOKOL = { astm: "ASTM E1381/E1394", hl7: "HL7 v2 (MLLP)" } as const;
export type Protokol = keyof typeof PROTOKOL;

export interface Delimiters {
  field: string;
  repeat: string;
  component: string;
  escape: string;
}

export interface MessageRecord {
  /** `R`, `OBX` and so on. */
  type: string;
  /** Numbered as the standard does: ASTM counts the type as field 1, and MSH its separator. */
  fields: string[];
  line: string;
}

export interface Message {
  protokol: Protokol;
  delimiters: Delimiters;
  header: MessageRecord;
  records: MessageRecord[];
  /** False when the transfer broke off. */
  isComplete: boolean;
}

/** The newest record of each type, up to some point in a message. */
export type Scope = Readonly<Record<string, MessageRecord>>;

/** `O-4.3` is component 3 of field 4 of the O record. */
export const FIELD_PATH = /^([A-Z][A-Z0-9]{0,2})-([1-9]\d?)(?:\.([1-9]\d?))?$/;

function delimitersOf(protokol: Protokol, header: string): Delimiters | null {
  const declared = (protokol === "astm" ? /^H(\W{4})/ : /^MSH(\W{4})/).exec(header)?.[1];
  if (!declared || new Set(declared).size < 4) return null;
  const [field = "", second = "", third = "", escape = ""] = declared;
  return protokol === "astm"
    ? { field, repeat: second, component: third, escape }
    : { field, component: second, repeat: third, escape };
}

function toRecord(protokol: Protokol, line: string, { field }: Delimiters): MessageRecord {
  const parts = line.split(field);
  const type = parts[0] ?? "";
  if (protokol === "astm") return { type, line, fields: ["", ...parts] };
  return { type, line, fields: type === "MSH" ? [type, field, ...parts.slice(1)] : parts };
}

/** Null when the text has no header of that protocol. */
export function parseMessage(protokol: Protokol, text: string): Message | null {
  const pieces = text.trimStart().split(/[\r\n]+/);
  // A record without its end may have lost digits of a value.
  const isCut = pieces.pop() !== "";
  const delimiters = delimitersOf(protokol, pieces[0] ?? "");
  if (!delimiters) return null;
  const records = pieces.map((line) => toRecord(protokol, line, delimiters));
  const [header] = records;
  const isComplete = !isCut && (protokol === "hl7" || records.at(-1)?.type === "L");
  return header ? { protokol, delimiters, header, records, isComplete } : null;
}

function unescape(text: string, { field, component, repeat, escape }: Delimiters): string {
  const pieces = text.split(escape);
  if (pieces.length % 2 === 0) return text;
  const meanings = new Map(Object.entries({ F: field, S: component, R: repeat, E: escape, T: "&" }));
  return pieces
    .map((piece, index) => (index % 2 ? (meanings.get(piece) ?? escape + piece + escape) : piece))
    .join("");
}

/** As it was sent, padding included. A component is taken from the field's first repeat. */
export function rawField(delimiters: Delimiters, scope: Scope, path: string): string {
  const [, type = "", field, component] = FIELD_PATH.exec(path) ?? [];
  const whole = scope[type]?.fields[Number(field)] ?? "";
  if (!component) return whole;
  return whole.split(delimiters.repeat)[0]?.split(delimiters.component)[Number(component) - 1] ?? "";
}

export function readField(delimiters: Delimiters, scope: Scope, path: string): string {
  return unescape(rawField(delimiters, scope, path), delimiters).trim();
}

/** The first record of each type, which is what a reply echoes. */
export function firstRecords({ records }: Message): Scope {
  return Object.fromEntries(records.toReversed().map((record) => [record.type, record]));
}

export function hl7Type(message: Message): string {
  return readField(message.delimiters, { MSH: message.header }, "MSH-9.1");
}

/** The analyzer asks what to run, and waits for the answer. */
export function isQuery(message: Message): boolean {
  if (message.protokol === "hl7") return ["QRY", "ORM"].includes(hl7Type(message));
  return message.records.some(({ type }) => type === "Q");
}

/** Analyzers send UTF-8 or Latin-1 without saying which. PostgreSQL's text holds no NUL. */
export function decodeBytes(bytes: Uint8Array): string {
  const decode = (): string => {
    try {
      return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      return new TextDecoder("latin1").decode(bytes);
    }
  };
  return decode().replaceAll("\0", "");
}
