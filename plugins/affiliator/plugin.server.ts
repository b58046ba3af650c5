import { definePlugin, defineSetUp, showInMenuWhen } from "@nadi/platform/server";
import { affiliatorApi } from "./api.server";
import { affiliatorChecks } from "./checks.server";
import { aturanContributions } from "./komisi/aturan.server";
import { komisiListeners, syncKomisi } from "./komisi/komisi.server";
import { komisiReport } from "./komisi/laporan.server";
import { mitraConstraints } from "./mitra/mitra.server";
import { pencairanContributions } from "./pencairan/pencairan.server";
import { followJanji, rujukanListeners } from "./rujukan/rujukan.server";

export default definePlugin([
  ...affiliatorApi,
  ...affiliatorChecks,
  ...aturanContributions,
  ...komisiListeners,
  ...komisiReport.calls,
  ...mitraConstraints,
  ...pencairanContributions,
  ...rujukanListeners,
  // Marketing and the admin hold the permission only so that they can give it to an affiliator.
  showInMenuWhen("/admin/klinik/faskes-affiliator", ({ user }) =>
    Boolean(user?.roles.some(({ kode }) => kode === "affiliator")),
  ),
  // Catches up with the visits, payments and refunds that it missed while it was off.
  defineSetUp(async (ctx) => {
    await followJanji(ctx);
    await syncKomisi(ctx, { "k.cabang_id": ctx.cabang.id });
  }),
]);
