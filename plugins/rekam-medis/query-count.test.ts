import { aKunjungan } from "@nadi/kunjungan/testing";
import { aPoli } from "@nadi/master/testing";
import { aPasien } from "@nadi/pasien/testing";
import { statementsOf, test, TestBrowser } from "@nadi/platform/testing";
import { expect } from "vitest";
import { signVisit } from "./testing";

test("search, the worklist and a history run no more statements for four rows than for one", async ({
  klinik,
}) => {
  const browser = new TestBrowser({ token: await klinik.token("admin") });
  const [poli, earlierPoli] = [await aPoli(klinik), await aPoli(klinik)];
  const regular = await aPasien(klinik);
  const rowsAt = {
    "/api/pasien?filter=sekar": /Sekar (\w+)/g,
    "/admin/pelayanan/pasien?q=sekar": /Sekar (\w+)/g,
    "/api/kunjungan": /Sekar (\w+)/g,
    [`/admin/klinik/antrean/poli?poli=${poli.id}`]: /Sekar (\w+)/g,
    [`/api/pasien/${regular.id}/riwayat`]: /Keluhan (\w+)/g,
    [`/admin/pelayanan/riwayat/${regular.id}`]: /Keluhan (\w+)/g,
  };

  async function addRow(word) {
    const { id: pasien_id } = await aPasien(klinik, { nama: `Sekar ${word}` });
    await aKunjungan(klinik, { pasien_id, poli_id: poli.id });
    const visit = await aKunjungan(klinik, { pasien_id: regular.id, poli_id: earlierPoli.id });
    await signVisit(klinik, visit.id, { subjektif: `Keluhan ${word}` });
  }

  async function countStatements(words) {
    const counts = {};
    for (const [address, row] of Object.entries(rowsAt)) {
      // The first look is not counted, because it may write the chart's audit entry.
      const { html } = await browser.open(address);
      const shown = Array.from(html.matchAll(row), ([, word]) => word);
      expect(shown, address).toEqual(expect.arrayContaining(words));
      counts[address] = (await statementsOf(() => browser.open(address))).length;
      expect(counts[address], address).toBeGreaterThan(0);
    }
    return counts;
  }

  const words = ["Ayu", "Bunga", "Citra", "Dewi"];
  await addRow(words[0]);
  const forOne = await countStatements(words.slice(0, 1));
  for (const word of words.slice(1)) await addRow(word);

  expect(await countStatements(words)).toEqual(forOne);
});
