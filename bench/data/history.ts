/** Makes years of history by copying the rows of one real day to each earlier day, for other patients. */
import type { Clinic } from "../clinic/clinic";
import { inBulk, insertSql, tenantTables, withoutIndexes, type Column } from "./tables";

/** Running totals, which the day leaves as it found them or which are summed afresh. */
const TOTALS = [
  "counter",
  "stok_nilai",
  "mutasi_harian",
  "mutasi_total",
  "jasa_total",
  "rekap_harian",
  "rekap_usang",
];
/** A batch serves a month of days. */
const MONTHLY = ["stok_batch", "stok_saldo"];
const NOTES = ["catatan", "catatan_versi"];
const DAYS_AT_ONCE = 250;
const DAY_MS = 86_400_000;

/** An id begins with its time, which cannot go back past 1970. Only its order matters, so it moves less. */
const FUNCTIONS = `
  create function bench.earlier(id uuid, days integer) returns uuid language sql immutable
    return (lpad(to_hex(('x' || substr(id::text, 1, 8) || substr(id::text, 10, 4))::bit(48)::bigint
                        - days::bigint * ${DAY_MS / 4}), 12, '0') || substr(id::text, 15))::uuid;
  create function bench.rewritten(value text, ids uuid[], days integer) returns text language plpgsql immutable as $$
  declare id uuid;
  begin
    foreach id in array ids loop value := replace(value, id::text, bench.earlier(id, days)::text); end loop;
    return value;
  end $$`;

const isWords = ({ type }: Column): boolean => type === "text" || type === "jsonb";
const MONTH = "((d + 29) / 30)";

/** Keeps the day's rows, each with what its ids refer to: a row of the day, a batch, a patient, or a master. */
async function keepModelDay({ db, id }: Clinic, since: Date): Promise<Map<string, Column[]>> {
  const isNew = `klinik_id = '${id}' and created_at >= '${since.toISOString()}'`;
  await db.query(
    `create schema bench; create table bench.made (id uuid primary key, kind text); ${FUNCTIONS}`,
  );
  const tables = new Map<string, Column[]>();
  for (const [table, columns] of await tenantTables(db)) {
    if (TOTALS.includes(table)) continue;
    const kind = MONTHLY.includes(table) ? "month" : "day";
    const { rowCount } = await db.query(
      `insert into bench.made select id, '${kind}' from "${table}" where ${isNew}`,
    );
    if (rowCount) tables.set(table, columns);
  }
  await db.query(`insert into bench.made select distinct pasien_id, 'patient' from kunjungan where ${isNew}`);
  for (const [table, columns] of tables) {
    // Some sources, such as an opening stock, have an id and no row.
    if (columns.some(({ name, type }) => name === "sumber_id" && type === "uuid"))
      await db.query(
        `insert into bench.made select sumber_id, 'day' from "${table}" where ${isNew} and sumber_id is not null
             on conflict do nothing`,
      );
  }
  for (const [table, columns] of tables) {
    const notes = columns.flatMap((column) => {
      const [value, note] = [`t."${column.name}"`, `"${column.name}?"`];
      if (column.type === "uuid") return `(select kind from bench.made where id = ${value}) as ${note}`;
      if (!isWords(column)) return [];
      return `(select array_agg(m.id) from regexp_matches(${value}::text, '[0-9a-f]{8}-[0-9a-f-]{27}', 'g') found
                 join bench.made m on m.id::text = found[1] and m.kind = 'day') as ${note}`;
    });
    await db.query(
      `create table bench."${table}" as select t.*, ${notes.join(", ")} from "${table}" t where ${isNew}`,
    );
  }
  // The demo's own visits took today's first numbers.
  await db.query(
    `update bench.kunjungan k set nomor = n, no_antrean = left(no_antrean, 1) || lpad(n::text, 3, '0')
       from (select id, row_number() over (order by nomor) as n from bench.kunjungan) numbered where numbered.id = k.id`,
  );
  return tables;
}

function copyOf(table: string, column: Column, patients: number): string {
  const { name, type } = column;
  const [value, note] = [`t."${name}"`, `t."${name}?"`];
  const days = MONTHLY.includes(table) ? MONTH : "d";
  // The power makes some patients come often, and most seldom.
  const rank = `floor(${patients} * power((hashtext(${value}::text || d) & 2147483647) / 2147483648.0::float8, 1.3))::int`;
  if (type === "uuid")
    return `case ${note} when 'day' then bench.earlier(${value}, d) when 'month' then bench.earlier(${value}, ${MONTH})
              when 'patient' then (select id from bench.patient where rank = ${rank}) else ${value} end`;
  if (column.isSerial) return `${value} - d * 1000000::bigint`;
  if (type === "date") return `${value} - d`;
  if (type.startsWith("timestamp")) return `${value} - d * interval '24 hours'`;
  if (type === "text" && name === "nomor") return `${value} || '-' || ${days}`;
  if (!isWords(column)) return value;
  return `case when ${note} is null then ${value} else bench.rewritten(${value}::text, ${note}, d)::${type} end`;
}

/** A note's hash covers its id and time. */
async function rehashNotes({ db, id }: Clinic, since: Date): Promise<void> {
  await inBulk(
    db,
    `update catatan_versi set hash = catatan_hash(null, catatan_id, jenis, penulis_id, penulis_nama, created_at, alasan, isi)
      where klinik_id = '${id}' and hash in (select hash from bench.catatan_versi);
     update catatan c set hash = v.hash from catatan_versi v
      where c.klinik_id = '${id}' and v.klinik_id = '${id}' and v.catatan_id = c.id
        and c.hash in (select hash from bench.catatan_versi) and c.created_at < '${since.toISOString()}'`,
  );
  await db.query(`vacuum full ${NOTES.join()}`);
}

/** The books keep daily sums and totals. */
async function sumBooks({ db, id }: Clinic): Promise<void> {
  await inBulk(
    db,
    `delete from mutasi_harian where klinik_id = '${id}';
     insert into mutasi_harian (klinik_id, tanggal, cabang_id, akun_id, pos, sifat, lajur, debit, kredit, baris)
     select klinik_id, tanggal, cabang_id, akun_id, pos, sifat, 0, sum(debit), sum(kredit), count(*)
       from jurnal_baris where klinik_id = '${id}' group by 1, 2, 3, 4, 5, 6 order by 2;
     delete from mutasi_total where klinik_id = '${id}';
     insert into mutasi_total (klinik_id, cabang_id, akun_id, pos, sifat, lajur, debit, kredit, baris)
     select klinik_id, cabang_id, akun_id, pos, sifat, 0, sum(debit), sum(kredit), sum(baris)
       from mutasi_harian where klinik_id = '${id}' group by 1, 2, 3, 4, 5`,
  );
}

async function sumFees({ db, id }: Clinic): Promise<void> {
  await inBulk(
    db,
    `delete from jasa_total where klinik_id = '${id}';
     insert into jasa_total (klinik_id, cabang_id, karyawan_id, lajur, dasar, jumlah)
     select klinik_id, cabang_id, karyawan_id, 0, sum(dasar), sum(jumlah) from jasa where klinik_id = '${id}' group by 1, 2, 3`,
  );
}

/** Copies what the clinic has stored since that moment to each of that many days before today. */
export async function repeatDay(clinic: Clinic, since: Date, days: number): Promise<void> {
  const { db, id } = clinic;
  const tables = await keepModelDay(clinic, since);
  const { rowCount: patients } = await db.query(
    `create table bench.patient as select row_number() over (order by id)::int - 1 as rank, id
       from pasien where klinik_id = '${id}' and sidik_impor is not null`,
  );
  await db.query("create unique index on bench.patient (rank) include (id)");
  async function copyTable(table: string): Promise<void> {
    const valueOf = (column: Column): string => copyOf(table, column, patients ?? 0);
    for (let oldest = days; oldest > 0; oldest -= DAYS_AT_ONCE) {
      // What exists once per batch or per patient stays as its first copy made it.
      const from = `generate_series(${oldest}, ${Math.max(1, oldest - DAYS_AT_ONCE + 1)}, -1) d,
                    lateral (select * from bench."${table}" where d > 0 offset 0) t on conflict do nothing`;
      await inBulk(db, `set local jit = off; ${insertSql(table, tables.get(table) ?? [], valueOf, from)}`);
    }
  }
  async function copyTables(waiting: string[]): Promise<void> {
    const lane = async (): Promise<void> => {
      while (waiting.length > 0) {
        const table = waiting.shift() as string;
        await withoutIndexes(db, table, () => copyTable(table));
      }
    };
    await Promise.all([lane(), lane()]);
  }
  // Notes are written twice, so they go first, while the disk has room.
  await copyTables([...NOTES]);
  await rehashNotes(clinic, since);
  await copyTables([...tables.keys()].filter((table) => !NOTES.includes(table)));
  await sumBooks(clinic);
  await sumFees(clinic);
  // The copies passed the triggers by.
  await db.query("select usangkan_rekap($1, '-infinity')", [id]);
  await db.query("drop schema bench cascade");
}
