import { getSellables, lokasiOfDepo } from "@nadi/inventori/contract.server";
import { defineFill, form, outsideForm, verifyColleague } from "@nadi/platform/server";
import { careTabs } from "@nadi/rekam-medis/contract";
import { depoOf } from "../depo/depo";
import { listLaci } from "../depo/laci.server";
import { whyNoOrders } from "../instruksi/in-care.server";
import { getCareVisit, presentVisitId } from "../instruksi/query.server";
import { InstruksiForm, ReasonForm } from "../instruksi/schema";
import { stopInstruksi } from "../instruksi/stop.server";
import { weightForOrders, writeInstruksi } from "../instruksi/write.server";
import { loadChart } from "./chart.server";
import { recordDose, undoDose } from "./record.server";
import { DoseForm, STATUS_DOSIS } from "./schema";

const ADMINISTER = "farmasi.administer";

export default defineFill(careTabs, {
  async load(ctx, { kunjunganId }) {
    const visit = await getCareVisit(ctx, await presentVisitId(ctx, await getCareVisit(ctx, kunjunganId)));
    const rows = await loadChart(ctx, visit);
    const canOrder = ctx.can("farmasi.prescribe") && !(await whyNoOrders(ctx, visit));
    return {
      rows,
      visitId: visit.id,
      drawers: await listLaci(ctx, visit.episodeId),
      canRecord: ctx.can(ADMINISTER) && visit.cabang_id === ctx.cabang.id && visit.status !== "cancelled",
      ordering: canOrder
        ? {
            weight: await weightForOrders(ctx, visit, rows),
            lokasiId: (await lokasiOfDepo(ctx, depoOf(visit.poli_jenis))).id,
            drugs: await getSellables(
              ctx,
              rows.map(({ varian_id }) => varian_id),
              { retired: true },
            ),
          }
        : null,
    };
  },
  actions: {
    order: form(InstruksiForm, async (ctx, input) => {
      await writeInstruksi(ctx, input);
      return { message: input.penggantiDari ? "Instruksi diubah." : "Instruksi berlaku." };
    }),
    stop: form(ReasonForm, async (ctx, { id, alasan }) => {
      await stopInstruksi(ctx, id, alasan);
      return { message: "Instruksi dihentikan." };
    }),
    // The second nurse's password is checked before the transaction opens.
    record: outsideForm(
      DoseForm,
      async (gate, { saksi: login, sandi, ...dose }) => {
        const saksi = login
          ? await verifyColleague(gate, {
              login,
              password: sandi ?? "",
              permission: ADMINISTER,
              field: "sandi",
            })
          : null;
        return gate.save(async (ctx) => {
          await recordDose(ctx, dose, saksi);
          return { message: `Dosis dicatat: ${STATUS_DOSIS[dose.status].toLowerCase()}.` };
        });
      },
      { permission: ADMINISTER },
    ),
    undo: form(ReasonForm, async (ctx, { id, alasan }) => {
      await undoDose(ctx, id, alasan);
      return { message: "Catatan dosis dibatalkan." };
    }),
  },
});
