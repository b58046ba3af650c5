import { demoBedVisits } from "@nadi/farmasi/contract.server";
import {
  addOpeningStock,
  createProducts,
  plainProduk,
  sellablesOfProduk,
} from "@nadi/inventori/contract.server";
import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { createDemoUser, defineDemo, ensureRole, storeFile, type Demo } from "@nadi/platform/server";
import { isRestricted } from "@nadi/rekam-medis/contract.server";
import * as v from "valibot";
import { attachCitra, CITRA_READERS } from "./citra/citra.server";
import { writeDicom } from "./dicom/write";
import { saveHasil } from "./hasil/hasil.server";
import { listOrderable } from "./katalog/katalog.server";
import { THORAX } from "./katalog/starter";
import { placeOrders } from "./order/order.server";
import { getOrder, listOrders } from "./order/query.server";
import { OrderForm } from "./order/schema";
import { recordPaparan } from "./paparan/paparan.server";
import { PaparanForm } from "./paparan/schema";
import { addStarterKatalog } from "./preset.server";

type Step = "ordered" | "done" | "verified";

async function examine(demo: Demo, visit: KunjunganSummary, upTo: Step): Promise<void> {
  const hamil = visit.jenis_kelamin === "P" ? "tidak" : null;
  const orderedAt = demo.after(visit.waktu, 15);
  const order = await demo.as(
    "dokter",
    async (ctx) => {
      if (await isRestricted(ctx, visit.pasien_id)) return null;
      const katalog_ids = (await listOrderable(ctx))
        .filter(({ nama }) => nama === THORAX.nama)
        .map(({ id }) => id);
      const input = {
        kunjungan_id: visit.id,
        katalog_ids,
        pertanyaan: "Batuk dua minggu. Adakah infiltrat?",
        hamil,
      };
      const [id = ""] = await placeOrders(ctx, v.parse(OrderForm, input));
      return getOrder(ctx, id);
    },
    orderedAt,
  );
  if (!order || upTo === "ordered") return;

  const { id, version, no_akses } = order;
  const doneAt = demo.after(orderedAt, demo.random.int(5, 25));
  const source = writeDicom({ ...visit, no_akses, size: 192 });
  const file = { nama: "toraks-pa.dcm", contentType: "application/dicom", source, readers: CITRA_READERS };
  const fileId = await storeFile({ transact: (work) => demo.as("laboran", work, doneAt) }, file);
  const exposure = v.parse(PaparanForm, { id, proyeksi: "PA", kv: 110, mas: 3.2, hamil });
  await demo.as(
    "laboran",
    async (ctx) => {
      await recordPaparan(ctx, exposure);
      if (demo.random.chance(0.1)) await recordPaparan(ctx, { ...exposure, alasan_ulang: "gerakan" });
      await attachCitra(ctx, id, fileId, source);
    },
    doneAt,
  );
  if (upTo === "done") return;

  const reading = { temuan: THORAX.templat_temuan, kesan: THORAX.templat_kesan, kritis: false, alasan: null };
  const readAt = demo.after(doneAt, demo.random.int(15, 90));
  await demo.as("dokter", (ctx) => saveHasil(ctx, { id, version, ...reading, sign: true }), readAt);
}

export default defineDemo({
  setUp: (demo) =>
    demo.as("admin", async (ctx) => {
      if (!demo.isFirstCabang) return;
      await ensureRole(ctx, "radiografer", "Radiografer");
      await createDemoUser(ctx, "radiografer", "Fajar Nugraha");
      await addStarterKatalog(ctx);
      if (!ctx.hasPlugin("inventori")) return;
      const ids = await createProducts(ctx, [
        { ...plainProduk("Film rontgen 35 x 43", 40_000), satuan: "lembar" },
      ]);
      const stock = { qty: 200, batch: null, kedaluwarsa: null, harga_beli: 28_000 };
      await addOpeningStock(
        ctx,
        (await sellablesOfProduk(ctx, ids)).map(({ id }) => ({ varian_id: id, ...stock })),
      );
    }),

  async day(demo) {
    const steps: Step[] = demo.isToday ? ["verified", "done", "ordered"] : ["verified"];
    const visits = await demo.as("dokter", (ctx) =>
      ctx
        .db("kunjungan_ringkas")
        .where({ cabang_id: demo.cabang.id, tanggal: demo.date, poli_nama: "Poli Umum" })
        .whereNot("status", "cancelled")
        .orderBy("waktu")
        .limit(steps.length)
        .select<KunjunganSummary[]>("*"),
    );
    for (const [at, visit] of visits.entries()) await examine(demo, visit, steps[at] ?? "ordered");
  },

  async finish(demo) {
    for (const visit of await demoBedVisits(demo, 1)) {
      const isOrdered = (await demo.as("dokter", (ctx) => listOrders(ctx, visit.id))).length > 0;
      if (!isOrdered) await examine(demo, visit, visit.poli_jenis === "ugd" ? "ordered" : "verified");
    }
  },
});
