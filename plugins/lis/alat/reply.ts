import { dateInZone, ZONE_OFFSETS, type PlainDate, type Zone } from "@nadi/platform/format";
import { FIELD_PATH, firstRecords, parseMessage, rawField, type Message, type Scope } from "./message";
import type { Profil } from "./profil";

/** A tube, and what one analyzer has yet to run on it. */
export interface Work {
  barcode: string;
  no_rm: string;
  nama: string;
  tgl_lahir: PlainDate;
  jenis_kelamin: string;
  cito: boolean;
  /** In the analyzer's own codes. */
  codes: string[];
}

export interface Clock {
  now: Date;
  zona: Zone;
}

type Values = Record<string, string>;

export const STANDARD_ACK =
  "MSH|^~\\&|NADI|LIS|{MSH-3}|{MSH-4}|{waktu}||ACK^{MSH-9.2}|{MSH-10}|{MSH-11}|{MSH-12}\nMSA|{status}|{MSH-10}";

function timestamp({ now, zona }: Clock): string {
  const local = new Date(now.getTime() + ZONE_OFFSETS[zona] * 60_000);
  return (dateInZone(now, zona) + local.toISOString().slice(11, 19)).replace(/\D/g, "");
}

/** Plain ASCII without delimiters, which every analyzer can show and none can misread. */
function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[^ -~]/g, "")
    .replace(/[|^~\\&@]/g, " ");
}

const linesOf = (template: string): string[] => template.split(/[\r\n]+/).filter(Boolean);

function fill(line: string, asked: Message, scope: Scope, values: Values): string {
  return line.replace(/\{([\w.-]+)\}/g, (_placeholder, name: string) => {
    if (Object.hasOwn(values, name)) return values[name] ?? "";
    return FIELD_PATH.test(name) ? rawField(asked.delimiters, scope, name) : (scope[name]?.line ?? "");
  });
}

/** Every MSH line starts a message of its own. */
function toMessages(lines: string[]): string[] {
  const text = lines.flatMap((line) => (line ? `${line}\r` : [])).join("");
  return text.split(/(?<=\r)(?=MSH)/).filter(Boolean);
}

/** AA: stored. AE: not stored, so send it again. AR: it will never be taken. */
export function acknowledge(
  asked: Message,
  status: "AA" | "AE" | "AR",
  template: string | null,
  clock: Clock,
): string {
  const values = { status, waktu: timestamp(clock) };
  const lines = linesOf(template ?? STANDARD_ACK);
  return toMessages(lines.map((line) => fill(line, asked, firstRecords(asked), values))).join("");
}

function valuesOf(work: Work): Values {
  return {
    barcode: plain(work.barcode),
    no_rm: plain(work.no_rm),
    nama: plain(work.nama),
    lahir: work.tgl_lahir.replaceAll("-", ""),
    kelamin: work.jenis_kelamin === "L" ? "M" : "F",
    prioritas: work.cito ? "S" : "R",
    cito: work.cito ? "Y" : "N",
  };
}

/** `{tes:^^^*}` lists the codes in one field. A line with `{kode}` is written once for each, counting up from `{n:29}`. */
function withCodes(line: string, codes: string[], repeat: string): string[] {
  const listed = line.replace(/\{tes:([^}]*)\}/g, (_placeholder, shape: string) =>
    codes.map((code) => shape.split("*").join(code)).join(repeat),
  );
  if (!listed.includes("{kode}")) return [listed];
  return codes.map((code, index) =>
    listed
      .split("{kode}")
      .join(code)
      .replace(/\{n:(\d+)\}/g, (_placeholder, first: string) => String(Number(first) + index)),
  );
}

export interface Answer {
  /** The query that it answers. */
  scope: Scope;
  sampleId: string | null;
  work: Work | null;
}

/** The messages that answer a host query. In ASTM, the lines between H and L are written once for each sample. */
export function answerQuery(asked: Message, profil: Profil, answers: Answer[], clock: Clock): string[] {
  const written = answers.map(({ scope, sampleId, work }, index) => {
    const template = (work ? profil.balasan_ada : profil.balasan_kosong) ?? "";
    const { repeat } = (parseMessage(profil.protokol, `${template}\r`) ?? asked).delimiters;
    const values = {
      waktu: timestamp(clock),
      urut: String(index + 1),
      ...(work ? valuesOf(work) : { barcode: plain(sampleId ?? "") }),
    };
    return linesOf(template)
      .flatMap((line) => withCodes(line, work?.codes ?? [], repeat))
      .map((line) => fill(line, asked, scope, values));
  });
  if (profil.protokol === "hl7") return toMessages(written.flat());
  const fullest = written.find((lines) => lines.length > 2) ?? written[0] ?? [];
  return toMessages([
    ...fullest.slice(0, 1),
    ...written.flatMap((lines) => lines.slice(1, -1)),
    ...fullest.slice(1).slice(-1),
  ]);
}
