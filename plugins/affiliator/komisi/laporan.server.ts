import { defineReport } from "@nadi/platform/server";
import manifest from "../manifest";

export const komisiReport = defineReport({
  manifest,
  screen: "/laporan/komisi-affiliator",
  description: "Komisi menurut hari tagihannya lunas. Pengembalian uang tampil sebagai baris negatif.",
  filters: {
    affiliator_id: {
      label: "Affiliator",
      options: (ctx) =>
        ctx
          .db("affiliator")
          .whereNotNull("kode")
          .orderBy("nama")
          .select<{ id: string; nama: string }[]>("id", "nama"),
    },
  },
  query: (ctx, { period }) =>
    ctx
      .db("komisi as c")
      .join("affiliator as a", "a.id", "c.affiliator_id")
      .join("rujukan_affiliator as r", "r.id", "c.rujukan_id")
      .join("kunjungan_ringkas as k", "k.id", "r.kunjungan_id")
      .where("c.cabang_id", ctx.cabang.id)
      .whereBetween("c.tanggal", [period.from, period.to])
      .select(
        "c.id",
        "c.tanggal",
        "c.affiliator_id",
        "c.rujukan_id",
        "a.nama as affiliator",
        "k.no_rm",
        "k.nama",
        "r.sumber",
        "dasar",
        "jumlah",
      ),
  columns: {
    tanggal: { label: "Tanggal", kind: "date", group: true },
    affiliator: { label: "Affiliator", group: "affiliator_id" },
    no_rm: "No. RM",
    nama: "Pasien",
    sumber: { label: "Lewat", labels: { situs: "Situs", portal: "Affiliator", loket: "Loket" }, group: true },
    dasar: { label: "Dasar", kind: "rupiah", total: true },
    jumlah: { label: "Komisi", kind: "rupiah", total: true },
  },
  figures: {
    kunjungan: { label: "Kunjungan", sql: "count(distinct rujukan_id)" },
    nilai: { label: "Dasar komisi", kind: "rupiah", sql: "sum(dasar)" },
    komisi: { label: "Komisi", kind: "rupiah", sql: "sum(jumlah)" },
  },
  chart: { by: "affiliator", figures: ["komisi"] },
});
