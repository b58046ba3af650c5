import { documentLoader } from "@nadi/platform/print";
import { tubeLabels } from "../sampel/labels.server";
import { getCompany } from "./rombongan.server";

export const loader = documentLoader(async (ctx, { id }) => {
  const company = await getCompany(ctx, id("id"));
  const today = { "o.badan_usaha_id": company.id, "o.cabang_id": ctx.cabang.id, "k.tanggal": ctx.today() };
  return { title: `Label sampel ${company.nama}`, body: await tubeLabels(ctx, today) };
});
