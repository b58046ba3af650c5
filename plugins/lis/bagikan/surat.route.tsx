import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { documentLoader } from "@nadi/platform/print";
import { isShared, Refusal } from "@nadi/platform/server";
import { sharePath } from "../paths";
import { suratDocument } from "../surat/document.server";
import { listCurrentSurat } from "../surat/surat.server";

/** Its short-lived link is made by the results' page, once the birth date is right, and ends with that page's. */
export const loader = documentLoader(async (ctx, { id, origin }) => {
  const visit = await getKunjungan(ctx, id("id_kunjungan"));
  if (!(await isShared(ctx, sharePath(visit.id)))) throw new Refusal(410, "Tautan ini sudah dicabut.");
  return suratDocument(ctx, visit, await listCurrentSurat(ctx, visit.id), { origin, isShared: true });
});
