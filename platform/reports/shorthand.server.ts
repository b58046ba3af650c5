/** The columns and figures that many reports declare. */
import type { Figure } from "./definition.server";

export const numberColumn = (label: string): { label: string; kind: "number" } => ({ label, kind: "number" });

export const rupiahColumn = (label: string): { label: string; kind: "rupiah" } => ({ label, kind: "rupiah" });

/** A column that is summed under the table. */
export function rupiahTotal(label: string): { label: string; kind: "rupiah"; total: true } {
  return { label, kind: "rupiah", total: true };
}

export const rupiahSum = (label: string, column: string): Figure => ({
  label,
  kind: "rupiah",
  sql: `sum(${column})`,
});

export const countWhere = (condition: string): string => `count(*) filter (where ${condition})`;
