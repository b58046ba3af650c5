import type { Item } from "../order/types";

type Suspected = Pick<Item, "sampel_id" | "peringatan_sampel">;

/** Both carry one suspicion about one tube, so one answer serves both. */
export function sharesSuspicion(one: Suspected, other: Suspected): boolean {
  return (
    one.peringatan_sampel !== null &&
    one.peringatan_sampel === other.peringatan_sampel &&
    one.sampel_id === other.sampel_id
  );
}

/** The first result of each suspicion. */
export function firstOfEachSuspicion<Row extends Suspected>(rows: Row[]): Row[] {
  return rows.filter((row) => rows.find((each) => sharesSuspicion(each, row)) === row);
}
