import { definePlugin } from "@nadi/platform/server";
import { akunContributions } from "./akun/akun.server";
import { bookApi } from "./api.server";
import { kategoriContributions } from "./biaya/kategori.server";
import { bookChecks } from "./checks.server";
import { journalExports } from "./jurnal/list.server";
import { journalContributions } from "./jurnal/write.server";
import { lamaImport } from "./lama/import.server";
import { ledgerExport } from "./laporan/ledger.server";
import { statementContributions } from "./laporan/screens.server";
import { catchUpJob } from "./posting/catch-up.server";
import { postingListener } from "./posting/post.server";
import { nightlyUpkeep } from "./posting/upkeep.server";
import { rincianContributions } from "./rincian/plugin.server";
import { setUpBooks } from "./set-up.server";

export default definePlugin([
  setUpBooks,
  postingListener,
  catchUpJob,
  nightlyUpkeep,
  akunContributions,
  kategoriContributions,
  journalContributions,
  journalExports,
  lamaImport,
  ledgerExport,
  statementContributions,
  bookApi,
  bookChecks,
  rincianContributions,
]);
