/** Pieces of SQL that the panels and the registers share, so that both give one answer. */

/** The newest value of a column that has one, in an aggregate over rows ordered by `order`. */
export function newest(column: string, order: string): string {
  return `(array_agg(${column} order by ${order}) filter (where ${column} is not null))[1]`;
}

/**
 * Which postnatal visit (KF or KN) a contact counts as: 1 from 6 to 48 hours after the birth, 2 up to
 * day 7, 3 up to day 28, and 4 up to day 42. Without a birth time, the first lasts to the end of day 2.
 */
export function postnatalVisit(elapsed: string, days: string): string {
  return `case when ${elapsed} < interval '6 hours' or ${days} < 0 then null
    when coalesce(${elapsed} <= interval '48 hours', ${days} <= 2) then 1
    when ${days} <= 7 then 2 when ${days} <= 28 then 3 when ${days} <= 42 then 4 end`;
}

/** A stored code in words. The labels are the program's own, never a user's. */
export function worded(column: string, labels: Record<string, string>): string {
  const cases = Object.entries(labels).map(([code, label]) => `when '${code}' then '${label}'`);
  return `case ${column} ${cases.join(" ")} end`;
}

export const isRestrictedSql = (pasienId: string): string =>
  `exists (select from pembatasan where pasien_id = ${pasienId} and alasan_cabut is null)`;

/** A restricted record is counted in a report, but nothing there says whose it is. */
export function unlessRestricted(column: string, instead = "null"): string {
  return `case when ${isRestrictedSql("p.id")} then ${instead} else ${column} end`;
}

export const IDENTITY_SQL = `${unlessRestricted("p.nama", "'Rekam dibatasi'")} as nama, ${unlessRestricted("p.no_rm")} as no_rm`;
