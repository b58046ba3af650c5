import { aDokter, aJadwal, aPoli } from "@nadi/master/testing";
import { addDays, instantInZone } from "@nadi/platform/format";
import { refusalOf, test, TestBrowser, TestKlinik } from "@nadi/platform/testing";
import sharp from "sharp";
import { beforeAll, expect } from "vitest";
import { publishBeranda, saveBeranda } from "../beranda/beranda.server";
import { BLANK_BUTIR } from "../beranda/schema";
import { addGambar, removeGambar } from "../gambar/gambar.server";
import {
  createHalaman,
  getHalaman,
  publishHalaman,
  saveDraf,
  withdrawHalaman,
} from "../halaman/halaman.server";
import { listPublished } from "../halaman/published.server";
import { cleanRichText } from "../halaman/rich-text.server";
import { getSitus } from "../situs/situs.server";
import { aSitus } from "../testing";
import { paletteOf } from "./palette";

const visitor = new TestBrowser();
const htmlOf = async (path) => (await visitor.open(path)).html;

beforeAll(() => visitor.fetch("/healthz"), 180_000);

const edit = (klinik, work, id, changes) =>
  klinik.as("admin", async (ctx) => work(ctx, { ...(await getHalaman(ctx, id)), ...changes }));

async function publish(klinik, judul, changes = {}, jenis = "artikel") {
  const { id } = await klinik.as("admin", (ctx) => createHalaman(ctx, { jenis, judul }));
  await edit(klinik, publishHalaman, id, { isi: "<p>Isi pertama</p>", ...changes });
  return id;
}

async function upload(klinik, bytes, keterangan = "Foto") {
  const transact = (work) => klinik.as("admin", work);
  const plain = sharp({ create: { width: 40, height: 30, channels: 3, background: "red" } }).png();
  return (await addGambar({ transact, save: transact }, bytes ?? (await plain.toBuffer()), keterangan)).id;
}

test("visitors see the home page only as published, and a new version at once", async ({ klinik }) => {
  const base = `/situs/${klinik.slug}`;
  const retitle = (work, judul) =>
    klinik.as("admin", async (ctx) => {
      const { version, beranda } = await getSitus(ctx);
      await work(ctx, { version, bagian: beranda.with(0, { ...beranda[0], judul }) });
    });
  await retitle(saveBeranda, "Judul nol");
  expect((await visitor.open(base)).status).toBe(404);
  await retitle(publishBeranda, "Judul satu");
  const first = await visitor.fetch(base);
  const again = () => visitor.fetch(base, { headers: { "if-none-match": first.headers.get("etag") } });

  await retitle(saveBeranda, "Judul dua");
  expect(first.headers.get("cache-control")).toBe("public, no-cache");
  expect((await again()).status).toBe(304);
  await retitle(publishBeranda, "Judul dua");
  expect(await (await again()).text()).toContain("<h1>Judul dua</h1>");
});

test("a published article's edits wait, and every old address leads straight to its newest", async ({
  klinik,
}) => {
  const base = await aSitus(klinik);
  const id = await publish(klinik, "Demam Anak");
  await edit(klinik, saveDraf, id, { isi: "<p>Isi kedua</p>", slug: "rahasia" });
  expect(await htmlOf(`${base}/artikel/demam-anak`)).toContain("Isi pertama");

  await edit(klinik, publishHalaman, id, { slug: "Demam pada anak" });
  await edit(klinik, publishHalaman, id, { slug: "demam" });

  for (const old of ["demam-anak", "demam-pada-anak"]) {
    const reply = await visitor.fetch(`${base}/artikel/${old}`);
    expect([reply.status, reply.headers.get("location")]).toEqual([301, `${base}/artikel/demam`]);
  }
  expect((await htmlOf(`${base}/sitemap.xml`)).match(/artikel\/[\w-]+/g)).toEqual(["artikel/demam"]);
  expect(await htmlOf(`${base}/robots.txt`)).toContain(`${base}/sitemap.xml`);
  await klinik.as("admin", (ctx) => withdrawHalaman(ctx, id));
  for (const slug of ["demam", "demam-anak", "rahasia"])
    expect((await visitor.fetch(`${base}/artikel/${slug}`)).status).toBe(404);
});

test("a scheduled article appears at its minute in the branch's zone", async () => {
  const klinik = await TestKlinik.create({ zona: "WITA" });
  const base = await aSitus(klinik);
  const tanggal = addDays(await klinik.as("admin", (ctx) => ctx.today()), 2);
  await publish(klinik, "Nanti", { tanggal, jam: "09:30" });
  const countAt = async (jam) =>
    (await klinik.as("admin", listPublished, { at: instantInZone(tanggal, jam, "WIB") })).length;

  expect([await countAt("08:29"), await countAt("08:30")]).toEqual([0, 1]);
  expect((await visitor.open(`${base}/artikel/nanti`)).status).toBe(404);
  expect((await refusalOf(publish(klinik, "Dulu", { tanggal: "2020-01-01" }))).errors).toHaveProperty(
    "tanggal",
  );
});

test("an address in use, an empty text and a stale edit are refused", async ({ klinik }) => {
  const id = await publish(klinik, "Tarif", {}, "halaman");
  const fieldsOf = async (changes) =>
    Object.keys((await refusalOf(publish(klinik, "Lain", changes, "halaman"))).errors);

  expect(await fieldsOf({ slug: "tarif" })).toEqual(["slug"]);
  expect(await fieldsOf({ slug: "daftar" })).toEqual(["slug"]);
  expect(await fieldsOf({ isi: "<p> </p>" })).toEqual(["isi"]);
  expect((await refusalOf(edit(klinik, publishHalaman, id, { version: 1, isi: "<p>Lama</p>" }))).code).toBe(
    "stale",
  );
});

test("markup typed into any field stays text", async ({ klinik }) => {
  const typed = `"'></script></title></style><x-evil onclick=1>`;
  const poli = await aPoli(klinik, { nama: typed });
  const dokter = await aDokter(klinik, { nama: typed, spesialisasi: typed, poli_ids: [poli.id] });
  await aJadwal(klinik, { dokter_id: dokter.id, poli_id: poli.id });
  await klinik.server.owner("klinik").where({ id: klinik.id }).update({ nama: typed });
  await klinik.as("admin", (ctx) => ctx.db("cabang").update({ nama: typed, alamat: typed, telepon: typed }));
  const gambar_id = await upload(klinik, undefined, typed);
  const words = { judul: typed, teks: typed, gambar_id };
  const { beranda } = await klinik.as("admin", getSitus);
  const base = await aSitus(klinik, {
    beranda: beranda.map((bagian) => ({
      ...bagian,
      ...words,
      butir: [{ ...BLANK_BUTIR, ...words, dokter_id: dokter.id }],
    })),
    navigasi: [{ label: typed, tujuan: "/artikel" }],
    ...Object.fromEntries(
      ["whatsapp", "email", "instagram", "jam_buka", "seo_judul", "seo_deskripsi"].map((key) => [key, typed]),
    ),
  });
  await publish(klinik, typed, {
    slug: "uji",
    ringkasan: typed,
    seo_judul: typed,
    isi: `<p>a</p>${typed}`,
    sampul_id: gambar_id,
  });

  for (const path of [
    "",
    "/artikel",
    "/artikel/uji",
    "/daftar",
    `/daftar?dokter_id=${dokter.id}&poli_id=${poli.id}`,
    "/hilang",
  ]) {
    const html = await htmlOf(base + path);
    expect(html, path).toContain("&lt;x-evil");
    expect(html, path).not.toMatch(/<x-evil|<script(?! type="application\/ld\+json")/);
  }
  const [, data] = /ld\+json">(.*?)<\/script>/.exec(await htmlOf(base));
  expect(JSON.parse(data)["@graph"]).toMatchObject([{ "@type": "MedicalClinic", name: typed }]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test.for([
  ['<p style="color:red" onclick="x()">a<script>x()</script></p>', "<p>a</p>"],
  ['<a href=" jAvascript:x()">a</a>', '<a rel="noreferrer">a</a>'],
  ['<img src="https://lain.example/a.png" onerror="x()"><iframe src="/"></iframe>', ""],
  ['<h1>a</h1><a href="/situs/uji/tarif">b</a>', '<h2>a</h2><a href="/tarif" rel="noreferrer">b</a>'],
])("rich text %s is cleaned", ([dirty, clean]) => {
  expect(cleanRichText(dirty, "/situs/uji", "")).toBe(clean);
});

test("a photo is served upright, smaller and without its camera's notes, and stays while it is used", async ({
  klinik,
}) => {
  const base = await aSitus(klinik);
  const photo = sharp({ create: { width: 3200, height: 1600, channels: 3, background: "red" } });
  const id = await upload(klinik, await photo.withMetadata({ orientation: 6 }).jpeg().toBuffer());
  const served = async (type) =>
    sharp(await (await visitor.fetch(`${base}/gambar/${id}.${type}`)).arrayBuffer()).metadata();

  expect(await served("webp")).toMatchObject({ format: "webp", width: 360, height: 720 });
  expect(await served("jpg")).toMatchObject({ format: "jpeg", width: 800, height: 1600 });
  expect((await served("jpg")).exif).toBeUndefined();
  const other = await TestKlinik.create();
  expect((await visitor.fetch(`${await aSitus(other)}/gambar/${id}.jpg`)).status).toBe(404);
  const isi = `<img src="${base}/gambar/${id}.jpg">`;
  expect((await refusalOf(publish(other, "Pinjam", { isi }))).status).toBe(404);

  await publish(klinik, "Berfoto", { isi });
  expect((await refusalOf(klinik.as("admin", (ctx) => removeGambar(ctx, id)))).message).toContain("Berfoto");
  await klinik.server.owner("situs_gambar").where({ id }).delete();
  expect(await klinik.failedChecks()).toMatchObject([
    { detail: `situs_gambar ${id} dihapus di luar Nadi` },
    { detail: expect.stringContaining("Berfoto") },
  ]);
});

test.for(["bukan gambar", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'])(
  "%s is no photo",
  async (content, { klinik }) => {
    expect((await refusalOf(upload(klinik, Buffer.from(content)))).errors).toHaveProperty("berkas");
  },
);

test("the clinic's logo is public, and no other file is", async ({ klinik }) => {
  const base = await aSitus(klinik);
  await upload(klinik);
  const [logo, other] = await klinik.as("admin", (ctx) => ctx.db("file").pluck("id"));
  expect(await htmlOf(base)).not.toContain("logo-");

  await klinik.server
    .owner("klinik")
    .where({ id: klinik.id })
    .update({ settings: { logo_file_id: logo } });

  expect(await htmlOf(base)).toContain(`src="${base}/gambar/logo-${logo}"`);
  expect((await visitor.fetch(`${base}/gambar/logo-${logo}`)).status).toBe(200);
  for (const name of [`logo-${other}`, `${other}.jpg`])
    expect((await visitor.fetch(`${base}/gambar/${name}`)).status).toBe(404);
});

test("a light colour is darkened for text, and a dark one is kept", () => {
  expect(paletteOf("#1d3557").brand).toBe("#1d3557");
  // #767676 is the lightest grey that WCAG allows on white.
  expect(paletteOf("#ffffff").brand < "#767676").toBe(true);
});
