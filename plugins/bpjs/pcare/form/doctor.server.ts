import { defineFill } from "@nadi/platform/server";
import { signingFields } from "@nadi/rekam-medis/contract";
import { visitPath } from "../../paths";
import { destinationForm } from "../rujukan/destination.server";
import { loadExtrasForm, saveDoctorFields } from "./extras.server";
import { DoctorFields } from "./schema";

export default defineFill(signingFields, {
  load: (ctx, { kunjunganId }) => loadExtrasForm(ctx, kunjunganId),
  actions: { destination: destinationForm },
  form: {
    schema: DoctorFields,
    async save(ctx, fields, { kunjunganId, continueAt }) {
      await saveDoctorFields(ctx, kunjunganId, fields);
      if (fields.rujukan) continueAt(visitPath(kunjunganId));
    },
  },
});
