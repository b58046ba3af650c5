import { defineCheck, definePlugin } from "@nadi/platform/server";
import { fktpInbound } from "./antrean-fktp/inbound.server";
import { antreanOutbox, bookingOutbox } from "./antrean-fktp/outbound.server";
import { queueContributions } from "./antrean-rs/follow.server";
import { rsInbound } from "./antrean-rs/inbound.server";
import { antreanRsOutbox, bookingRsOutbox } from "./antrean-rs/outbound.server";
import { bedsOutbox, followBeds } from "./aplicares/beds.server";
import { kapitasiContributions } from "./kapitasi/kapitasi.server";
import { klaimContributions } from "./kapitasi/klaim.server";
import { visitListeners } from "./kiriman/follow.server";
import { inacbgContributions } from "./klaim/klaim.server";
import { inacbgReport } from "./klaim/report.server";
import { nightlyVerdicts, verdictOutbox } from "./klaim/verdict.server";
import { bpjsStep } from "./koneksi/checklist.server";
import { menuContributions } from "./koneksi/menu.server";
import { pruneLog } from "./log/log.server";
import { nightlyAbsent } from "./mobile-jkn/absent.server";
import { bookingListeners } from "./mobile-jkn/follow.server";
import { kelompokOutbox } from "./pcare/kelompok/deliver.server";
import { pcareOutbox } from "./pcare/kirim/deliver.server";
import { pcareListeners } from "./pcare/kirim/follow.server";
import { pcareMappings } from "./pcare/mappings.server";
import { choicesApi } from "./pcare/rujukan/choices.server";
import { mappingApi } from "./pemetaan/handlers.server";
import { pesertaApi } from "./peserta/api.server";
import { hakKelasSource } from "./peserta/hak-kelas.server";
import { pesertaOutbox } from "./peserta/peserta.server";
import { sepListeners, sepOutbox } from "./sep/deliver.server";
import { referenceApi } from "./vclaim/api.server";
import { vclaimMappings } from "./vclaim/mappings.server";

/** A visit is queued in this order. */
const outboxes = [
  pesertaOutbox,
  antreanOutbox,
  pcareOutbox,
  bookingOutbox,
  kelompokOutbox,
  sepOutbox,
  antreanRsOutbox,
  bookingRsOutbox,
  bedsOutbox,
  verdictOutbox,
];

export default definePlugin([
  ...outboxes.flatMap(({ contributions }) => contributions),
  ...bookingListeners,
  nightlyAbsent,
  ...visitListeners,
  ...pcareListeners,
  ...sepListeners,
  ...queueContributions,
  followBeds,
  ...pcareMappings,
  ...vclaimMappings,
  ...mappingApi,
  pesertaApi,
  hakKelasSource,
  choicesApi,
  ...fktpInbound,
  ...kapitasiContributions,
  ...klaimContributions,
  ...rsInbound,
  referenceApi,
  ...inacbgContributions,
  ...inacbgReport.calls,
  nightlyVerdicts,
  pruneLog,
  ...menuContributions,
  defineCheck("Satu nomor BPJS dipegang satu catatan saja", async (ctx) =>
    ctx
      .db("bpjs_kiriman")
      .where({ status: "sent" })
      .whereIn("jenis", ["kunjungan", "obat", "tindakan", "kegiatan", "sep"])
      .groupBy("cabang_id", "jenis", "lingkup", "nomor")
      .havingRaw("count(*) > 1")
      .pluck<string[]>("nomor"),
  ),
  bpjsStep,
]);
