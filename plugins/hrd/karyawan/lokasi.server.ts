import {
  defineListExport,
  defineMasterList,
  orNotFound,
  RecordModel,
  type Context,
} from "@nadi/platform/server";
import manifest from "../manifest";
import { LokasiForm, type Lokasi } from "./schema";

class LokasiModel extends RecordModel {
  static override tableName = "lokasi_kerja";

  cabang_id!: string;
  nama!: string;
  latitude!: number;
  longitude!: number;
  radius!: number;
  aktif!: boolean;
}

const COLUMNS = ["id", "version", "aktif", "cabang_id", "nama", "latitude", "longitude", "radius"];

export const lokasiList = defineMasterList({
  noun: "Lokasi kerja",
  model: LokasiModel,
  schema: LokasiForm,
  query: (ctx) => ctx.db("lokasi_kerja").where({ cabang_id: ctx.cabang.id }).select<Lokasi[]>(COLUMNS),
  search: ["nama"],
  sort: { nama: "nama" },
  async toColumns(ctx, { titik, ...input }, id) {
    if (id) await orNotFound(ctx.db("lokasi_kerja").where({ id, cabang_id: ctx.cabang.id }).select("id"));
    return { ...input, ...titik, cabang_id: ctx.cabang.id };
  },
});

export const lokasiExport = defineListExport(lokasiList, {
  manifest,
  screen: "/admin/hrd/lokasi",
  columns: {
    nama: "Nama",
    latitude: "Lintang",
    longitude: "Bujur",
    radius: { label: "Radius (m)", kind: "number" },
  },
});

/** Of every branch. */
export async function listLokasi(ctx: Context): Promise<Lokasi[]> {
  return ctx.db("lokasi_kerja").where({ aktif: true }).orderBy("nama").select<Lokasi[]>(COLUMNS);
}

/** Where a person may clock in: their own site if it is in that branch, otherwise any of the branch's. */
export async function sitesOf(ctx: Context, karyawanId: string, cabangId: string): Promise<Lokasi[]> {
  const sites = (await listLokasi(ctx)).filter(({ cabang_id }) => cabang_id === cabangId);
  const [own] = await ctx.db("kepegawaian").where({ karyawan_id: karyawanId }).pluck<string[]>("lokasi_id");
  return sites.some(({ id }) => id === own) ? sites.filter(({ id }) => id === own) : sites;
}
