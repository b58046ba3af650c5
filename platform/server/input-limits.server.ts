/** Bounds the work that one request can ask of a schema. docs/security.md states the limits. */
import { Refusal } from "../errors/refusal";
import { formatNumber } from "../format";

const MAX_DEPTH = 20;
const MAX_VALUES = 20_000;
/** Conform reads JSON from these, and would let them replace the form's values. Our forms never post them. */
const RESERVED_NAMES = ["__intent__", "__state__"];

const tooDeep = (): Refusal =>
  new Refusal(422, `Isi kiriman bersarang terlalu dalam. Batasnya ${MAX_DEPTH} tingkat.`);
const tooMany = (): Refusal =>
  new Refusal(413, `Kiriman berisi terlalu banyak isian. Batasnya ${formatNumber(MAX_VALUES)}.`);

function checkJson(body: object): void {
  let values = 0;
  function visit(value: unknown, depth: number): void {
    if (typeof value !== "object" || value === null) return;
    if (depth > MAX_DEPTH) throw tooDeep();
    const members = Object.values(value);
    values += members.length;
    if (values > MAX_VALUES) throw tooMany();
    for (const member of members) visit(member, depth + 1);
  }
  visit(body, 1);
}

function checkForm(form: FormData | URLSearchParams): void {
  // A name such as `obat[4000].qty` makes room for every row before it, so the room counts too.
  const listLengths = new Map<string, number>();
  let values = 0;
  for (const name of form.keys()) {
    if (RESERVED_NAMES.includes(name)) throw new Refusal(422, `Nama isian ${name} tidak dapat dipakai.`);
    if (name.split(/[.[]/, MAX_DEPTH + 1).length > MAX_DEPTH) throw tooDeep();
    values++;
    for (const { 1: digits, index } of name.matchAll(/\[(\d+)\]/g)) {
      const [list, length] = [name.slice(0, index), Number(digits) + 1];
      const known = listLengths.get(list) ?? 0;
      // The row itself was counted with its field.
      values += Math.max(0, length - known - 1);
      listLengths.set(list, Math.max(known, length));
    }
    if (values > MAX_VALUES) throw tooMany();
  }
}

export function assertWithinLimits(input: FormData | URLSearchParams | object): void {
  if (input instanceof FormData || input instanceof URLSearchParams) checkForm(input);
  else checkJson(input);
}
