import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { documentLoader } from "@nadi/platform/print";
import { tubeLabels } from "./labels.server";

export const loader = documentLoader(async (ctx, { id }) => {
  const visit = await getKunjungan(ctx, id("id_kunjungan"));
  return {
    title: `Label sampel ${visit.no_rm}`,
    record: { entity: "pasien", id: visit.pasien_id },
    body: await tubeLabels(ctx, { "k.id": visit.id }),
  };
});
