import type { Move } from "../kartu/schema";
import type { Kolom } from "./schema";

/** As the server will do it. */
export function applyMove(columns: Kolom[], { kartu_id, kolom_id, sebelum_id }: Move): Kolom[] {
  const moved = columns.flatMap(({ kartu }) => kartu).find(({ id }) => id === kartu_id);
  if (!moved || !columns.some(({ id }) => id === kolom_id)) return columns;
  return columns.map((kolom) => {
    const kartu = kolom.kartu.filter((other) => other !== moved);
    const index = kartu.findIndex(({ id }) => id === sebelum_id);
    if (kolom.id === kolom_id) kartu.splice(index < 0 ? kartu.length : index, 0, moved);
    return { ...kolom, kartu };
  });
}

export function indexesOf(columns: Kolom[], kartuId: string): { column: number; row: number } {
  const column = columns.findIndex(({ kartu }) => kartu.some(({ id }) => id === kartuId));
  return { column, row: columns[column]?.kartu.findIndex(({ id }) => id === kartuId) ?? -1 };
}

/** The move that takes a card some columns to the right and rows down. With no steps, it names where the card is. */
export function stepOf(columns: Kolom[], kartu_id: string, [right, down] = [0, 0]): Move | undefined {
  const { column, row } = indexesOf(columns, kartu_id);
  const target = column < 0 ? undefined : columns[column + right];
  const next = target?.kartu.filter(({ id }) => id !== kartu_id)[Math.max(0, row + down)];
  return target && { kartu_id, kolom_id: target.id, sebelum_id: next?.id ?? null };
}
