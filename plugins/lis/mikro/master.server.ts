import {
  defineListExport,
  defineMasterList,
  invalid,
  RecordModel,
  type Context,
} from "@nadi/platform/server";
import manifest from "../manifest";
import { AntibiotikForm, KELAS, OrganismeForm, type Antibiotik, type Organisme } from "./master-schema";
import type { Breakpoint } from "./susceptibility";

class AntibiotikModel extends RecordModel {
  static override tableName = "lab_antibiotik";
  static override jsonAttributes = ["breakpoint"];

  kode!: string;
  nama!: string;
  kelas!: string;
  potensi!: string | null;
  breakpoint!: Breakpoint[];
  aktif!: boolean;
}

class OrganismeModel extends RecordModel {
  static override tableName = "lab_organisme";
  static override jsonAttributes = ["resisten", "kelas_resisten"];

  nama!: string;
  kelompok!: string;
  resisten!: string[];
  pemicu_id!: string | null;
  penanda!: string | null;
  kelas_resisten!: string[];
  aktif!: boolean;
}

const KEPT = ["id", "version", "aktif", "nama"];
const ANTIBIOTIK_COLUMNS = [...KEPT, "kode", "kelas", "potensi", "breakpoint"];
const ORGANISME_COLUMNS = [...KEPT, "kelompok", "resisten", "pemicu_id", "penanda", "kelas_resisten"];

/** With the inactive ones, which old cultures still name. */
export async function listAntibiotik(ctx: Context): Promise<Antibiotik[]> {
  return ctx.db("lab_antibiotik").orderBy("nama").select<Antibiotik[]>(ANTIBIOTIK_COLUMNS);
}

export async function listOrganisme(ctx: Context): Promise<Organisme[]> {
  return ctx.db("lab_organisme").orderBy("nama").select<Organisme[]>(ORGANISME_COLUMNS);
}

async function listKelompok(ctx: Context): Promise<string[]> {
  return ctx.db("lab_organisme").distinct().orderBy("kelompok").pluck<string[]>("kelompok");
}

export const antibiotikList = defineMasterList({
  noun: "Antibiotik",
  model: AntibiotikModel,
  schema: AntibiotikForm,
  query: (ctx) => ctx.db("lab_antibiotik").select<Antibiotik[]>(ANTIBIOTIK_COLUMNS),
  search: ["nama", "kode"],
  sort: { nama: "nama", kode: "kode" },
  toColumns(_ctx, input) {
    const keys = input.breakpoint.map(({ kelompok, metode, standar, tahun }) =>
      [kelompok, metode, standar, tahun].join(),
    );
    const twice = keys.findIndex((key, index) => keys.indexOf(key) < index);
    if (twice >= 0) throw invalid(`breakpoint[${twice}].tahun`, "Breakpoint ini sudah ada di baris lain.");
    return input;
  },
  extra: listKelompok,
});

export const organismeList = defineMasterList({
  noun: "Organisme",
  model: OrganismeModel,
  schema: OrganismeForm,
  query: (ctx) => ctx.db("lab_organisme").select<Organisme[]>(ORGANISME_COLUMNS),
  search: ["nama", "kelompok"],
  sort: { nama: "nama", kelompok: "kelompok" },
  async toColumns(ctx, input) {
    if (input.pemicu_id && !input.penanda) throw invalid("penanda", "Beri nama, misalnya MRSA.");
    if (!input.pemicu_id && (input.penanda || input.kelas_resisten.length > 0))
      throw invalid("pemicu_id", "Pilih antibiotik yang memicu aturan ini.");
    // The list is JSON, where no foreign key keeps out a missing row or another clinic's.
    const stored = await ctx.db("lab_antibiotik").whereIn("id", input.resisten).pluck<string[]>("id");
    if (!input.resisten.every((id) => stored.includes(id)))
      throw invalid("resisten", "Ada antibiotik yang tidak dikenal.");
    // A group that differs only in case would find no breakpoints.
    const known = (await listKelompok(ctx)).find(
      (each) => each.toLowerCase() === input.kelompok.toLowerCase(),
    );
    return { ...input, kelompok: known ?? input.kelompok };
  },
  extra: async (ctx) => ({
    kelompok: await listKelompok(ctx),
    antibiotik: (await listAntibiotik(ctx)).map(({ id, nama }) => ({ value: id, label: nama })),
  }),
});

export const mikroExports = [
  ...defineListExport(antibiotikList, {
    manifest,
    screen: "/admin/master/antibiotik",
    columns: {
      kode: "Kode",
      nama: "Antibiotik",
      kelas: { label: "Kelas", labels: KELAS },
      potensi: "Potensi cakram",
    },
  }),
  ...defineListExport(organismeList, {
    manifest,
    screen: "/admin/master/organisme",
    columns: { nama: "Organisme", kelompok: "Kelompok", penanda: "Penanda" },
  }),
];
