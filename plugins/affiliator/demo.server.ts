import { listTransferOptions } from "@nadi/master/contract.server";
import { createDemoUser, defineDemo, type Context, type Demo } from "@nadi/platform/server";
import { aturanList } from "./komisi/aturan.server";
import { addAffiliator, approveAffiliator, ensureAffiliatorRole } from "./mitra/mitra.server";
import { approvePayout, listBalances, payPayout, requestPayout } from "./pencairan/pencairan.server";
import { referKunjungan } from "./rujukan/rujukan.server";

/** Invented. The first has a login, and the last waits for approval. */
const PARTNERS = [
  { nama: "Sanggar Senam Ceria", kode: "CERIA", keterangan: "Peserta senam pagi" },
  { nama: "Komunitas Ibu Sehat", kode: "IBUSEHAT", keterangan: "Grup WhatsApp warga" },
  { nama: "Pusat Kebugaran Bugar", kode: null, keterangan: "Poster di tempat latihan" },
];
const KODE = PARTNERS.flatMap(({ kode }) => kode ?? []);

async function addPartners(ctx: Context): Promise<void> {
  await ensureAffiliatorRole(ctx);
  for (const [index, { nama, kode, keterangan }] of PARTNERS.entries()) {
    const account = { bank: "BRI", no_rekening: `00000100${index}`, atas_nama: nama };
    const id = await addAffiliator(ctx, {
      ...account,
      nama,
      keterangan,
      email: `mitra${index + 1}@contoh.test`,
      telepon: `0800 0000 010${index}`,
    });
    if (kode) await approveAffiliator(ctx, { id, kode, login: null }, "");
    if (index === 0)
      await ctx
        .db("affiliator")
        .where({ id })
        .update({ user_id: await createDemoUser(ctx, "affiliator", nama) });
  }
  const forAll = { affiliator_id: null, poli_id: null, termasuk_obat: false };
  await aturanList.create(ctx, { ...forAll, untuk: "baru", nilai: "15000" });
  await aturanList.create(ctx, { ...forAll, untuk: "semua", nilai: "10" });
}

async function referPaidVisits(ctx: Context, { date, random }: Demo): Promise<void> {
  const paid = await ctx
    .db("kunjungan_ringkas")
    .where({
      cabang_id: ctx.cabang.id,
      tanggal: date,
      status: "done",
      penjamin_jenis: "umum",
      induk_id: null,
    })
    .whereNotIn("id", ctx.db("rujukan_affiliator").whereNotNull("kunjungan_id").select("kunjungan_id"))
    .orderBy("id")
    .limit(1)
    .pluck<string[]>("id");
  for (const id of paid) await referKunjungan(ctx, random.pick(KODE), id);
}

/** Leaves one request open today, and pays now and then before. */
async function payOut(ctx: Context, { isToday }: Demo): Promise<void> {
  const owed = (await listBalances(ctx)).find(
    (row) => row.cabang_id === ctx.cabang.id && row.saldo > 0 && !row.is_requested,
  );
  const [metode] = await listTransferOptions(ctx);
  if (!owed || !metode) return;
  const id = await requestPayout(ctx, owed.id);
  if (isToday) return;
  await approvePayout(ctx, id);
  await payPayout(ctx, { id, metode_bayar_id: metode.value, pajak: null, referensi: null });
}

export default defineDemo({
  async setUp(demo) {
    if (demo.isFirstCabang) await demo.as("admin", addPartners);
  },
  async day(demo) {
    if (!demo.isFirstCabang) return;
    await demo.as("admin", (ctx) => referPaidVisits(ctx, demo), demo.at(1));
    if (demo.isToday || demo.random.chance(0.1))
      await demo.as("keuangan", (ctx) => payOut(ctx, demo), demo.at(1));
  },
});
