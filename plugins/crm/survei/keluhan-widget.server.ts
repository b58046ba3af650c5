import { dashboardWidgets } from "@nadi/platform/plugin";
import { defineFill, form, notFound } from "@nadi/platform/server";
import { keluhanChanged } from "../topics";
import { TindakLanjutForm } from "./schema";

interface Keluhan {
  id: string;
  nilai: number;
  komentar: string | null;
  nama: string;
  telepon: string | null;
  poli_nama: string;
  tanggal: string;
  total: number;
}

export default defineFill(dashboardWidgets, {
  async load(ctx) {
    const rows = await ctx
      .db("survei as s")
      .join("kunjungan_ringkas as k", "k.id", "s.kunjungan_id")
      .join("pasien as p", "p.id", "k.pasien_id")
      .where({ "k.cabang_id": ctx.cabang.id, rendah: true, tindak_lanjut: null })
      .orderBy("dijawab", "desc")
      .limit(4)
      .select<Keluhan[]>(
        ctx.db.raw(
          "s.id, least(nilai, nilai_dokter, nilai_tunggu) as nilai, komentar, k.nama, p.telepon, poli_nama, k.tanggal, count(*) over () as total",
        ),
      );
    return rows.length > 0 ? { rows } : null;
  },
  actions: {
    followUp: form(TindakLanjutForm, async (ctx, { id, tindak_lanjut }) => {
      if ((await ctx.db("survei").where({ id, rendah: true }).update({ tindak_lanjut })) === 0)
        throw notFound();
      ctx.publish(keluhanChanged);
    }),
  },
});
