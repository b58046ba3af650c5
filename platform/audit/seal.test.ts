import { expect } from "vitest";
import { migratorOn } from "../db/migrator.server";
import { loadActor } from "../tenancy/actor.server";
import { actOn } from "../tenancy/transact.server";
import { test } from "../testing";
import { runChecks } from "../checks/checks.server";
import { acceptAlteredRows } from "./altered-rows.server";
import { sealNewRows } from "./seal.server";

const ALTERED = "Tidak ada data yang diubah di luar Nadi";
const CHAIN = "Rantai segel audit utuh";

const seal = (klinik) => sealNewRows({ transact: (work) => klinik.as("admin", work) });
const failureIn = (results, name = ALTERED) => results.find((one) => one.name === name && !one.ok)?.detail;
const finding = async (klinik, name) => failureIn(await klinik.failedChecks(), name);

function bySql(klinik, statement, { triggers }) {
  const prefix = triggers ? "" : "set local session_replication_role = replica;";
  return klinik.server.owner.raw(prefix + statement);
}

/** A patient, which is a record, and a row of the stock ledger. */
async function someRows(klinik) {
  const post = async (path, body) => (await klinik.api("admin", `POST ${path}`, body)).body.data;
  const { pasien_id } = await post("pasien", { nama: "Uji", tgl_lahir: "1990-05-17", jenis_kelamin: "L" });
  const { produk_id } = await post("produk", { produk_nm: "Obat Uji", harga_jual_inc_tax: 1000 });
  await post("stok/masuk", { produk_id, qty: 5, harga_beli: 300, batch: "A", kedaluwarsa: "2099-01-01" });
  const firstOf = async (table) => (await klinik.as("admin", (ctx) => ctx.db(table).first())).id;
  return { pasien: pasien_id, stok_mutasi: await firstOf("stok_mutasi"), audit: await firstOf("audit") };
}

const edit = (klinik, id, patch) => klinik.as("admin", (ctx) => ctx.db("pasien").where({ id }).update(patch));

test.for([{ triggers: true }, { triggers: false }])(
  "rows changed or deleted by SQL are named, until they are accepted (triggers: $triggers)",
  async ({ triggers }, { klinik }) => {
    const ids = await someRows(klinik);
    // The triggers need no seal.
    if (!triggers) await seal(klinik);
    expect(await klinik.failedChecks()).toEqual([]);

    await bySql(
      klinik,
      `update pasien set tgl_lahir = '1991-05-17' where id = '${ids.pasien}';
       update stok_mutasi set created_at = created_at - interval '1 day' where id = '${ids.stok_mutasi}';
       delete from audit where id = '${ids.audit}'`,
      { triggers },
    );
    await seal(klinik);

    expect((await finding(klinik)).split("; ").sort()).toEqual([
      `audit ${ids.audit} dihapus di luar Nadi`,
      `pasien ${ids.pasien} diubah di luar Nadi`,
      `stok_mutasi ${ids.stok_mutasi} diubah di luar Nadi`,
    ]);
    expect(await klinik.as("admin", acceptAlteredRows)).toHaveLength(3);
    await seal(klinik);
    expect(await klinik.failedChecks()).toEqual([]);

    await bySql(klinik, `update pasien set nama = 'Lain' where id = '${ids.pasien}'`, { triggers });
    expect(await finding(klinik)).toBe(`pasien ${ids.pasien} diubah di luar Nadi`);
  },
);

test("the product's own edits pass, sealed or not, and hide no change made before them", async ({
  klinik,
}) => {
  const { pasien } = await someRows(klinik);
  await seal(klinik);
  await edit(klinik, pasien, { alamat: "Jl. Satu" });
  await edit(klinik, pasien, { alamat: "Jl. Dua", telepon: "0812000" });
  expect(await finding(klinik)).toBeUndefined();
  await seal(klinik);
  expect(await finding(klinik)).toBeUndefined();

  await bySql(klinik, `update pasien set alamat = 'Palsu' where id = '${pasien}'`, { triggers: false });
  await edit(klinik, pasien, { alamat: "Jl. Tiga" });
  await seal(klinik);

  expect(await finding(klinik)).toContain(pasien);
});

test("a ledger row added by SQL is named, but history loaded in bulk is not", async ({ klinik }) => {
  const { stok_mutasi } = await someRows(klinik);
  const copyAs = (id) => `
    insert into stok_mutasi overriding system value
    select (jsonb_populate_record(m, '{"id": "${id}"}')).* from stok_mutasi m where id = '${stok_mutasi}'`;
  const [loaded, forged] = ["01000000-0000-7000-8000-000000000000", crypto.randomUUID()];

  await bySql(klinik, copyAs(loaded), { triggers: false });
  await bySql(klinik, copyAs(forged), { triggers: true });
  await seal(klinik);

  expect(await finding(klinik)).toBe(`stok_mutasi ${forged} ditambahkan di luar Nadi`);
});

test.for(["update audit_seal set digest = 'lain'", "delete from audit_seal"])(
  "the chain breaks after: %s",
  async (statement, { klinik }) => {
    await seal(klinik);
    expect(await finding(klinik, CHAIN)).toBeUndefined();

    await bySql(klinik, `${statement} where klinik_id = '${klinik.id}' and seq = 3`, { triggers: true });

    expect(await finding(klinik, CHAIN)).toMatch(/^Segel ke-[34] /);
  },
);

test("seals outlast migrations and another time zone", async ({ klinik }) => {
  const actor = await loadActor({ klinikId: klinik.id });
  // Never committed, so that no other test meets these tables.
  const db = await klinik.server.owner.transaction();
  const migrator = migratorOn(db);
  async function act(work) {
    await db.raw("set local app.migrating = ''; set local role nadi_app");
    const { result } = await actOn(db, actor, work);
    await db.raw("reset role; set local app.klinik = ''");
    return result;
  }
  const found = () => act(async (ctx) => failureIn(await runChecks(ctx)));
  try {
    for (const [name, kind] of Object.entries({ uji_buku: "ledger", uji_kartu: "record" })) {
      await migrator.table(name, { kind, columns: "lama text, jumlah integer" });
      await act((ctx) => ctx.db(name).insert({ lama: "a", jumlah: 1 }));
    }
    await sealNewRows({ transact: act });

    await db.raw("set local timezone = 'Asia/Jayapura'");
    for (const name of ["uji_buku", "uji_kartu"])
      await migrator.sql(`alter table ${name} add baru integer default 7; update ${name} set jumlah = 2`);
    expect(await found()).toBeUndefined();

    await sealNewRows({ transact: act });
    await migrator.sql("alter table uji_buku drop lama");
    expect(await found()).toMatch(/^uji_buku \S+ diubah di luar Nadi$/);
    await migrator.reseal("uji_buku");
    expect(await found()).toBeUndefined();
  } finally {
    await db.rollback();
  }
});
