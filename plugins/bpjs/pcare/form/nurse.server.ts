import { defineFill, invalid } from "@nadi/platform/server";
import { assessmentFields } from "@nadi/rekam-medis/contract";
import { getVitals } from "@nadi/rekam-medis/contract.server";
import { loadExtrasForm, missingVitals, nameVitals, saveExtras } from "./extras.server";
import { NurseFields } from "./schema";

export default defineFill(assessmentFields, {
  load: (ctx, { kunjunganId }) => loadExtrasForm(ctx, kunjunganId),
  form: {
    schema: NurseFields,
    async save(ctx, { kesadaran, nanti }, { kunjunganId }) {
      const missing = nameVitals(missingVitals(await getVitals(ctx, kunjunganId)));
      if (missing.length > 0 && !nanti)
        throw invalid(
          "nanti",
          `PCare meminta ${missing.join(", ")}. Isi tanda vitalnya, atau centang kotak ini.`,
        );
      await saveExtras(ctx, kunjunganId, { kesadaran });
    },
  },
});
