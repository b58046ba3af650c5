import { dateParts } from "@nadi/platform/format";
import {
  conflict,
  invalid,
  listDocuments,
  RecordModel,
  updateVersioned,
  type Context,
  type ListPage,
} from "@nadi/platform/server";
import { rosterChanged } from "../contract";
import { annualLeaveDays } from "../settings.server";
import { listLokasi } from "./lokasi.server";
import type { Kepegawaian } from "./schema";
import { lockKaryawan } from "./staff.server";

class KepegawaianModel extends RecordModel {
  static override tableName = "kepegawaian";

  cabang_id!: string | null;
}

export interface KepegawaianRow extends Kepegawaian {
  id: string;
  nama: string;
  nip: string | null;
  user_id: string | null;
  cabang: string | null;
  lokasi: string | null;
  sisa_cuti: number;
  wajah_foto_id: string | null;
}

const TABS = {
  aktif: { label: "Aktif", where: "true", order: "nama" },
  kontrak: {
    label: "Kontrak segera berakhir",
    where: "akhir_kontrak <= :today::date + 60",
    order: "akhir_kontrak",
  },
  "tanpa-akun": { label: "Belum punya akun", where: "user_id is null", order: "nama" },
};

/** `version` is 0 for someone whose data has never been saved. */
export function listKepegawaian(
  ctx: Context,
  address: URLSearchParams,
): Promise<ListPage<KepegawaianRow> & { tab: string; tabs: { value: string; label: string }[] }> {
  const rows = ctx
    .db("karyawan as k")
    .leftJoin("kepegawaian as p", "p.karyawan_id", "k.id")
    .leftJoin("cabang as c", "c.id", "p.cabang_id")
    .leftJoin("lokasi_kerja as l", "l.id", "p.lokasi_id")
    .leftJoin("wajah_karyawan as w", "w.karyawan_id", "k.id")
    .where("k.aktif", true)
    .select(
      "k.id",
      "k.id as karyawan_id",
      "k.nama",
      "k.nip",
      "k.user_id",
      "c.nama as cabang",
      "l.nama as lokasi",
    )
    .select(
      "p.cabang_id",
      "lokasi_id",
      "jabatan",
      "status_kerja",
      "mulai_kerja",
      "akhir_kontrak",
      "jatah_cuti",
    )
    .select("w.foto_id as wajah_foto_id", ctx.db.raw("coalesce(p.version, 0) as version"))
    .select(
      ctx.db.raw(
        `coalesce(jatah_cuti, ?) - (select count(*) from cuti_karyawan, unnest(hari) as day
          where karyawan_id = k.id and jenis = 'tahunan' and status = 'disetujui' and extract(year from day) = ?) as sisa_cuti`,
        [annualLeaveDays.get(ctx), dateParts(ctx.today()).year],
      ),
    );
  return listDocuments<KepegawaianRow>(ctx, address, {
    rows,
    search: ["nama", "nip", "jabatan"],
    tabs: TABS,
  });
}

export async function saveKepegawaian(
  ctx: Context,
  { karyawan_id, version, ...patch }: Kepegawaian,
): Promise<void> {
  await lockKaryawan(ctx, karyawan_id);
  if (patch.mulai_kerja && patch.akhir_kontrak && patch.akhir_kontrak < patch.mulai_kerja)
    throw invalid("akhir_kontrak", "Akhir kontrak tidak boleh sebelum mulai kerja.");
  const lokasi = (await listLokasi(ctx)).find(({ id }) => id === patch.lokasi_id);
  if (patch.lokasi_id && (!lokasi || (patch.cabang_id && lokasi.cabang_id !== patch.cabang_id)))
    throw invalid("lokasi_id", "Pilih lokasi yang aktif di cabang karyawan ini.");

  const [id] = await ctx.db("kepegawaian").where({ karyawan_id }).pluck<string[]>("id");
  if (id && version === 0) throw conflict("Data ini baru saja diisi orang lain. Tutup, lalu buka lagi.");
  if (id) await updateVersioned(ctx, KepegawaianModel, { id, version, patch });
  else await ctx.db("kepegawaian").insert({ ...patch, karyawan_id });
  ctx.publish(rosterChanged);
}
