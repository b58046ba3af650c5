import { defineCheck, definePlugin } from "@nadi/platform/server";
import { defineSpecialTab } from "@nadi/rekam-medis/contract.server";
import { vaksinSetUp } from "./anak/vaksin.server";
import { ilpApi } from "./api.server";
import { keepServedVisits } from "./entry/entry.server";
import { kohortAnak } from "./laporan/kohort-anak.server";
import { kohortIbu } from "./laporan/kohort-ibu.server";
import { kohortKb } from "./laporan/kohort-kb.server";
import { skriningReport } from "./laporan/skrining.server";
import { ilpMerge } from "./merge.server";

const checks = [
  defineCheck("Kehamilan berakhir dengan persalinan tepat bila persalinannya tercatat", async (ctx) =>
    ctx
      .db("kehamilan as h")
      .joinRaw("left join persalinan s on s.kehamilan_id = h.id and s.alasan_cabut is null")
      .whereRaw("s.tanggal is distinct from case when h.akhir = 'persalinan' then h.selesai end")
      .pluck<string[]>("h.id"),
  ),
  defineCheck("Setiap persalinan memiliki bayi", async (ctx) =>
    ctx
      .db("persalinan as s")
      .whereRaw("not exists (select from kelahiran where persalinan_id = s.id)")
      .pluck<string[]>("id"),
  ),
];

export default definePlugin([
  ilpApi,
  ilpMerge,
  vaksinSetUp,
  defineSpecialTab({ name: "kia", jenis: ["kia", "spesialis"] }),
  keepServedVisits,
  checks,
  skriningReport.calls,
  kohortIbu.calls,
  kohortAnak.calls,
  kohortKb.calls,
]);
