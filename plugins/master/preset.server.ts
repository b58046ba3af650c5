import { defineChecklistStep, definePresetPart, hasRows, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { listPoli, poliList, poliQuery } from "./poli/poli.server";
import { PoliForm } from "./poli/schema";
import { HOSPITAL_TARIF, STARTER_TARIF } from "./tarif/starter-tarif";
import { tarifList, tarifQuery } from "./tarif/tarif.server";

const Part = v.object({
  poli: v.array(PoliForm),
  tarif: v.union([
    v.picklist(["all", "hospital"]),
    v.array(v.picklist(STARTER_TARIF.map(({ nama }) => nama))),
  ]),
});

type Part = v.InferOutput<typeof Part>;

const isNamesake = (a: { nama: string }, b: { nama: string }): boolean =>
  a.nama.toLowerCase() === b.nama.toLowerCase();

async function addPoli(ctx: Context, wanted: Part["poli"]): Promise<number> {
  const known = await poliQuery(ctx).where({ cabang_id: ctx.cabang.id });
  const missing = wanted.filter(
    (poli) => !known.some((row) => row.kode === poli.kode || isNamesake(row, poli)),
  );
  for (const poli of missing) await poliList.create(ctx, poli);
  return missing.length;
}

async function addTarif(ctx: Context, wanted: Part["tarif"]): Promise<number> {
  const known = await tarifQuery(ctx);
  const offered = wanted === "hospital" ? HOSPITAL_TARIF : STARTER_TARIF;
  const missing = offered.filter(
    (tarif) =>
      (!Array.isArray(wanted) || wanted.includes(tarif.nama)) && !known.some((row) => isNamesake(row, tarif)),
  );
  for (const tarif of missing) await tarifList.create(ctx, tarif);
  return missing.length;
}

export const masterPreset = [
  definePresetPart(Part, async (ctx, { poli, tarif }) => ({
    poli: await addPoli(ctx, poli),
    tarif: await addTarif(ctx, tarif),
  })),
  defineChecklistStep({
    label: "Siapkan poli",
    hint: "Setiap poli punya antreannya sendiri.",
    path: "/admin/master/poli",
    order: 10,
    isDone: async (ctx) => (await listPoli(ctx)).length > 0,
  }),
  defineChecklistStep({
    label: "Siapkan tarif",
    hint: "Sesuaikan harga contoh dengan harga Anda.",
    path: "/admin/master/tarif",
    order: 15,
    isDone: (ctx) => hasRows(ctx, "tarif"),
  }),
  defineChecklistStep({
    label: "Tambahkan dokter",
    hint: "Hubungkan dengan akunnya dan poli tempatnya praktik.",
    path: "/admin/master/dokter",
    order: 40,
    isDone: (ctx) => hasRows(ctx, "dokter"),
  }),
];
