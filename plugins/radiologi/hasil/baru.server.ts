import { requireUser } from "@nadi/platform/server";
import { defineNewResults, type NewResult } from "@nadi/rekam-medis/contract.server";
import { studiPath } from "../paths";

export const newResults = defineNewResults(async (ctx, since) => {
  if (!ctx.can("radiologi.read")) return [];
  const rows = await ctx
    .db("radiologi_order as o")
    .join("kunjungan_ringkas as k", "k.id", "o.kunjungan_id")
    .where({ "o.cabang_id": ctx.cabang.id, "o.status": "verified", "o.created_by": requireUser(ctx).id })
    .where("o.diverifikasi_at", ">=", since)
    .select<(Omit<NewResult, "to"> & { kunjungan_id: string })[]>("o.id", "o.kunjungan_id", "o.kritis", {
      waktu: "o.diverifikasi_at",
      pasien: "k.nama",
      pemeriksaan: "o.nama",
    });
  return rows.map(({ kunjungan_id, ...row }) => ({ ...row, to: studiPath(kunjungan_id, row.id) }));
});
