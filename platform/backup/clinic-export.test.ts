import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import yauzl from "yauzl";
import { storeFile } from "../files/files.server";
import { fileStore } from "../files/store.server";
import { test, TestKlinik } from "../testing";

async function unzip(bytes) {
  const zip = await promisify(yauzl.fromBuffer)(bytes, { lazyEntries: true });
  const found = {};
  await new Promise((resolve, reject) => {
    zip.on("end", resolve).on("error", reject);
    zip.on("entry", async (entry) => {
      found[entry.fileName] = String(await buffer(await promisify(zip.openReadStream).call(zip, entry)));
      zip.readEntry();
    });
    zip.readEntry();
  });
  return found;
}

test("an admin gets every table and file of their own clinic, without credentials", async ({ klinik }) => {
  const addPasien = (clinic, nama) =>
    clinic.api("admin", "POST pasien", { nama, tgl_lahir: "1990-05-17", jenis_kelamin: "P" });
  await addPasien(klinik, 'Siti "Ani", Jr.');
  await addPasien(await TestKlinik.create(), "Milik Klinik Lain");
  const outside = { transact: (work) => klinik.as("dokter", work) };
  const upload = {
    nama: "../hasil.txt",
    contentType: "text/plain",
    source: Buffer.from("isi"),
    readers: "owner",
  };
  const fileId = await storeFile(outside, upload);
  const lostId = await storeFile(outside, upload);
  await fileStore().delete(`${klinik.id}/${lostId}`);

  expect((await klinik.api("keuangan", "POST export/semua-data", {})).status).toBe(403);
  const {
    body: { pool_id },
  } = await klinik.api("admin", "POST export/semua-data", {});
  await klinik.runJobs();
  const { data: job } = (await klinik.api("admin", `GET jobs/${pool_id}`)).body;
  const zip = await unzip((await klinik.api("admin", `GET ${job.url}`)).body);

  const rowsOf = (table) => parse(zip[`tabel/${table}.csv`], { bom: true, columns: true });
  expect(rowsOf("pasien")).toMatchObject([
    { nama: 'Siti "Ani", Jr.', tgl_lahir: "1990-05-17", meninggal: "0" },
  ]);
  expect(zip[`berkas/${fileId}-.._hasil.txt`]).toBe("isi");
  expect(zip["berkas-hilang.txt"]).toBe(`berkas/${lostId}-.._hasil.txt`);
  expect(rowsOf("klinik")).toMatchObject([{ slug: klinik.slug }]);
  expect(Object.keys(rowsOf("users")[0]).filter((name) => /hash|secret/.test(name))).toEqual([]);
  const tables = await klinik.server.owner("pg_policies").where({ policyname: "tenant" }).pluck("tablename");
  expect(tables.filter((table) => !zip[`tabel/${table}.csv`]).sort()).toEqual(["job", "login", "once"]);
});
