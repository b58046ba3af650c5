import { anInvoiceLine, aProduk, buyOnCredit, cancelPayment, payPembelian } from "@nadi/inventori/testing";
import { listMetodeBayar } from "@nadi/master/contract.server";
import { refusalOf, test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { setPemetaan } from "../pemetaan/pemetaan.server";
import { closePeriod } from "../periode/close.server";
import { accountsOf, balancesOf, noon } from "../testing";

test("a supplier is paid on the transfer's own day and from its own account, but not in a closed month", async ({
  klinik,
}) => {
  klinik.now = noon("2025-01-20");
  const line = anInvoiceLine((await aProduk(klinik, { batches: [] })).id);
  const { id } = await buyOnCredit(klinik, [line]);
  klinik.now = noon("2025-02-10");
  const methods = await klinik.as("keuangan", listMetodeBayar);
  const [transfer, qris] = ["transfer", "qris"].map(
    (jenis) => methods.find((each) => each.jenis === jenis).id,
  );
  const akun_id = (await accountsOf(klinik))[1104];
  await klinik.as("keuangan", (ctx) => setPemetaan(ctx, { pos: "bank", metode_bayar_id: transfer, akun_id }));
  await klinik.as("keuangan", (ctx) => closePeriod(ctx, "2025-01-31"));
  const pay = (tanggal, metode_bayar_id = transfer) =>
    klinik.as("keuangan", (ctx) =>
      payPembelian(ctx, id, { jumlah: 40_000, cara: "bank", catatan: null, tanggal, metode_bayar_id }),
    );
  const faultOf = async (...args) => (await refusalOf(pay(...args))).errors;

  expect(await faultOf("2025-01-19")).toEqual({
    tanggal: [expect.stringContaining("Paling awal 20 Jan 2025")],
  });
  expect(await faultOf("2025-01-31")).toEqual({ tanggal: ["Buku sudah ditutup sampai 31 Jan 2025."] });
  expect(await faultOf("2025-02-11")).toEqual({ tanggal: ["Tanggal ini belum tiba."] });
  expect(await faultOf("2025-02-03", qris)).toHaveProperty("metode_bayar_id");
  await pay("2025-02-03");
  expect(await balancesOf(klinik, "2025-02-03")).toMatchObject({ 1104: -40_000, 2101: -60_000 });

  await klinik.as("keuangan", async (ctx) =>
    cancelPayment(ctx, (await ctx.db("pembelian_bayar").first()).id, "Salah"),
  );
  expect(await balancesOf(klinik)).toEqual({ 1301: 100_000, 2101: -100_000 });
  expect(await klinik.failedChecks()).toEqual([]);
});
