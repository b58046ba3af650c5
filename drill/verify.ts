/** What must be true after the day. The expected values are the desks' own notes. */
import { deepStrictEqual, ok } from "node:assert";
import { dataOf } from "../bench/clinic/desk";
import { TABLETS } from "../bench/clinic/visit";
import { OPENING_STOCK, PATIENT_PREFIX, PRICE, SOLD_AT_ONCE, type Day } from "./day";
import { queueSchedule, sealEverything } from "./queue";
import { metric, type Site } from "./site";
import { until } from "./wait";

/** Each once, in any order. */
function expectJust(what: string, found: string[], expected: string[]): void {
  ok(expected.length > 0, `The day had no ${what}.`);
  const surplus = [...found];
  const lost = expected.filter(
    (each) => !(surplus.includes(each) && surplus.splice(surplus.indexOf(each), 1)),
  );
  deepStrictEqual({ what, lost, surplus }, { what, lost: [], surplus: [] });
}

/** The checks say nothing of a row that has no seal. */
async function tablesWithUnsealedRows({ db }: Site, madeBefore?: string): Promise<object[]> {
  const { rows: tables } = await db.query<{ name: string }>(
    "select tgrelid::regclass::text as name from pg_trigger where tgname in ('audit', 'outside_change')",
  );
  const tests = tables.map(
    ({ name }) => `select '${name}' as name, count(*) from ${name} t
                    where id < $1 and klinik_id <> operator_klinik() and (
                      select true from audit_seal s where s.klinik_id = t.klinik_id and entity = '${name}' and row_id = t.id limit 1) is null
                   having count(*) > 0`,
  );
  return (await db.query<object>(tests.join(" union all "), [madeBefore])).rows;
}

/** No job may stay held by a process that died, and each process must still take new ones. */
export async function untilJobsAreDone(site: Site): Promise<void> {
  for (const server of [site.web, site.worker]) {
    const before = await metric(server, "nadi_jobs_total");
    await until(`${server.url} runs a job`, async () => {
      if ((await metric(server, "nadi_jobs_total")) > before) return true;
      await queueSchedule(site.db, "platform.forgetOldKeys");
      return false;
    });
  }
  const { rows: marks } = await site.db.query<{ id: string }>("select uuid_v7() as id");
  await sealEverything(site.db);
  const { rows: failed } = await site.db.query(
    `select name, status, message from job
      where status = 'failed' and name not like '%.export/%' or status = 'running' and not scheduled`,
  );
  deepStrictEqual(failed, []);
  deepStrictEqual({ unsealed: await tablesWithUnsealedRows(site, marks[0]?.id) }, { unsealed: [] });
}

async function verifyRecords({ clinic, patients, visits, sales, drugs }: Day): Promise<void> {
  const values = async (select: string, ...bindings: unknown[]): Promise<string[]> =>
    (await clinic.rows<{ value: string }>(select, ...bindings)).map(({ value }) => value);
  const ofPatients = (value: string, joins = ""): Promise<string[]> =>
    values(
      `select ${value} as value from pasien p ${joins} where p.klinik_id = $1 and starts_with(p.nama, $2)`,
      PATIENT_PREFIX,
    );
  const VISIT = "join kunjungan k on k.pasien_id = p.id";
  const seen = visits.map(({ pasienId }) => pasienId);

  expectJust(
    "patients",
    await ofPatients("p.id || p.nama"),
    patients.map(({ id, nama }) => id + nama),
  );
  expectJust("visits", await ofPatients("p.id", VISIT), seen);
  const NOTE = `${VISIT} join catatan c on c.kunjungan_id = k.id join catatan_versi v on v.catatan_id = c.id`;
  expectJust("signed notes", await ofPatients("p.id", NOTE), seen);
  const DRUG = "join resep r on r.pasien_id = p.id join resep_item i on i.resep_id = r.id";
  expectJust(
    "prescribed drugs",
    await ofPatients("concat(p.id, i.varian_id, i.qty::int)", DRUG),
    seen.flatMap((id) => drugs.map(({ varian_id }) => id + varian_id + TABLETS)),
  );

  const SINCE_OPENING = "id > (select id from produk where id = $2)";
  const payments = (value: string): Promise<string[]> =>
    values(
      `select ${value} as value from transaksi_kasir where klinik_id = $1 and ${SINCE_OPENING}`,
      drugs[0]?.produk_id,
    );
  const receipts = [...visits.map(({ receipt }) => receipt), ...sales];
  expectJust(
    "payments",
    await payments("id"),
    receipts.map(({ id }) => id),
  );
  const amounts = new Set(await payments("concat(id, jumlah)"));
  for (const { id } of sales)
    ok(amounts.has(id + drugs.length * SOLD_AT_ONCE * PRICE), `Receipt ${id} has another amount.`);

  for (const { produk_id } of drugs) {
    const { stok } = dataOf<{ stok: number }>(await clinic.admin.get(`/api/produk/${produk_id}`));
    deepStrictEqual(
      { stok },
      { stok: OPENING_STOCK - visits.length * TABLETS - sales.length * SOLD_AT_ONCE },
    );
  }
}

async function verifyFiles({ clinic, photos, exports }: Day): Promise<void> {
  async function download(path: string): Promise<Buffer> {
    const reply = await fetch(new URL(path, clinic.admin.url), { headers: { token: clinic.admin.token } });
    return Buffer.from(await reply.arrayBuffer());
  }
  const kept = await clinic.rows<{ id: string; pasien_id: string }>(
    `select f.id, p.id as pasien_id from file f left join pasien p on p.foto_id = f.id
      where f.klinik_id = $1 and f.nama = 'foto.png' and f.expires_at is null`,
  );
  expectJust(
    "photos",
    kept.map(({ pasien_id }) => pasien_id),
    [...photos.keys()],
  );
  for (const { id, pasien_id } of kept)
    ok(photos.get(pasien_id)?.equals(await download(`/api/files/${id}`)), `The photo ${id} has other bytes.`);
  ok(exports.length > 0, "No export succeeded.");
  for (const { url, patient } of exports)
    ok((await download(url)).includes(patient.nama), `The export ${url} lacks ${patient.nama}.`);
}

export async function verifyDay(day: Day): Promise<void> {
  await verifyRecords(day);
  await verifyFiles(day);
}
