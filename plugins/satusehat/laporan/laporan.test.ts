import { test } from "@nadi/platform/testing";
import { restrictPasien, signVisit } from "@nadi/rekam-medis/testing";
import { expect } from "vitest";
import { explain } from "../kendala";
import { connect } from "../testing";

test("a restricted patient's row says what is wrong, but neither names nor leads to them", async ({
  klinik,
}) => {
  const { visit, report } = await connect(klinik);
  const { id, pasien_id, nama } = await visit({ nik: null });
  await signVisit(klinik, id);
  const explained = async () => (await report()).data.flatMap(({ kendala }) => kendala.map(explain));
  expect(await explained()).toMatchObject([{ fix: { label: "Buka pasien" } }]);

  await restrictPasien(klinik, pasien_id);

  expect(await explained()).toEqual([{ text: "NIK pasien belum diisi" }]);
  for (const telltale of [pasien_id, nama]) expect(JSON.stringify(await report())).not.toContain(telltale);
});
