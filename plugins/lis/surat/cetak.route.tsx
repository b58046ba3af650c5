import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { documentLoader } from "@nadi/platform/print";
import { orNotFound } from "@nadi/platform/server";
import { openWork } from "../access.server";
import { getOrder } from "../order/query.server";
import { suratDocument } from "./document.server";
import type { Surat } from "./surat.server";

export const loader = documentLoader(async (ctx, { id, origin }) => {
  const surat = await orNotFound(
    ctx
      .db("lab_surat")
      .where({ id: id("id") })
      .select<Surat[]>("*"),
  );
  const visit = await getKunjungan(ctx, (await getOrder(ctx, surat.order_id)).kunjungan_id);
  await openWork(ctx, visit.pasien_id);
  return suratDocument(ctx, visit, [surat], { origin });
});
