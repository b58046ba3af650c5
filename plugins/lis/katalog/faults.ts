/** What can be wrong with a test's definition as a whole. */
import { Big, type Decimal } from "@nadi/platform/format";
import { RUMUS } from "../hasil/rumus";
import { overlaps } from "../hasil/tanda";
import type { TesInput } from "./schema";
import type { Tes } from "./types";

type Fault = [field: string, message: string];

const isAbove = (a: Decimal | null, b: Decimal | null): boolean =>
  a !== null && b !== null && new Big(a).gt(b);
const REVERSED = "Tidak boleh di bawah batas bawah.";

function* rangeFaults({ rentang, ...tes }: TesInput): Generator<Fault> {
  for (const [at, range] of rentang.entries()) {
    const field = (name: string): string => `rentang[${at}].${name}`;
    if ((range.umur_dari ?? 0) >= (range.umur_sampai ?? Infinity))
      yield [field("umur_sampai"), "Harus sesudah umur awal."];
    if (isAbove(range.bawah, range.atas)) yield [field("atas"), REVERSED];
    if (isAbove(range.kritis_bawah ?? tes.kritis_bawah, range.bawah))
      yield [field("bawah"), "Masih di dalam batas kritis."];
    if (isAbove(range.atas, range.kritis_atas ?? tes.kritis_atas))
      yield [field("atas"), "Masih di dalam batas kritis."];
    const other = rentang.slice(0, at).findIndex((earlier) => overlaps(earlier, range));
    if (other >= 0) yield [field("umur_dari"), `Tumpang tindih dengan baris ${other + 1}.`];
  }
}

function* choiceFaults(tes: TesInput): Generator<Fault> {
  if (tes.pilihan.length < 2) yield ["pilihan", "Tulis paling sedikit dua pilihan, dipisah titik koma."];
  for (const field of ["pilihan_normal", "pilihan_kritis"] as const) {
    const stray = tes[field].find((word) => !tes.pilihan.includes(word));
    if (stray) yield [field, `"${stray}" tidak ada di antara pilihannya.`];
  }
}

function* formulaFaults(tes: TesInput, inputs: Map<string, Tes>, id: string | null): Generator<Fault> {
  for (const at of tes.rumus ? RUMUS[tes.rumus].masukan.keys() : []) {
    const input = inputs.get(tes.masukan[at] ?? "");
    if (input?.jenis !== "angka" || input.rumus || input.id === id)
      yield [`masukan[${at}]`, "Pilih pemeriksaan angka yang diukur, bukan dihitung."];
    else if (input.spesimen_id !== tes.spesimen_id) yield [`masukan[${at}]`, "Spesimennya harus sama."];
  }
}

/** Messages by field. `inputs` holds the tests that `masukan` names. */
export function faultsOfTes(
  tes: TesInput,
  inputs: Map<string, Tes>,
  id: string | null,
): Record<string, string[]> {
  const faults = [
    ...rangeFaults(tes),
    ...formulaFaults(tes, inputs, id),
    ...(tes.jenis === "kode" ? choiceFaults(tes) : []),
  ];
  if (isAbove(tes.kritis_bawah, tes.kritis_atas)) faults.push(["kritis_atas", REVERSED]);
  if (isAbove(tes.wajar_bawah, tes.wajar_atas)) faults.push(["wajar_atas", REVERSED]);
  if (tes.delta_batas !== null && tes.delta_hari === null)
    faults.push(["delta_hari", "Isi dalam berapa hari."]);
  if (tes.rumus && tes.jenis !== "angka") faults.push(["jenis", "Hasil hitung selalu berupa angka."]);
  return Object.fromEntries(faults.map(([field, message]) => [field, [message]]));
}
