import { IDENTITY_SQL, unlessRestricted } from "../entry/sql.server";

/** How a register names its patient `p`, and how to reach them. */
export const CONTACT_SQL = `${IDENTITY_SQL}, ${["nik", "telepon", "alamat"].map((name) => `${unlessRestricted(`p.${name}`)} as ${name}`).join(", ")}`;

export const NAME_COLUMNS = { nama: "Nama", no_rm: "No. RM" };
export const CONTACT_COLUMNS = { nik: "NIK", telepon: "Telepon", alamat: "Alamat" };

export const dated = (label: string): { label: string; kind: "date" } => ({ label, kind: "date" });

/** Date columns `k1`, `k2` and so on. */
export function visitColumns(prefix: string, count: number): Record<string, { label: string; kind: "date" }> {
  const names = Array.from({ length: count }, (_, index) => `${prefix}${index + 1}`);
  return Object.fromEntries(names.map((name) => [name, dated(name.toUpperCase())]));
}

/** In an aggregate: the first `tanggal` of each postnatal visit, as `kf1`, `kf2` and so on. */
export function firstOfEach(column: "kf" | "kn", count: number): string {
  return Array.from(
    { length: count },
    (_, index) => `min(tanggal) filter (where ${column} = ${index + 1}) as ${column}${index + 1}`,
  ).join(", ");
}
