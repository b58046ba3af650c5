import { TestBrowser, type TestKlinik } from "@nadi/platform/testing";
import { callTiket, issueTiket, linkTiket } from "./loket/tiket.server";

/** A browser that is a kiosk or TV paired with the screen. */
export async function aDevice(klinik: TestKlinik, screen: string): Promise<TestBrowser> {
  const admin = new TestBrowser({ token: await klinik.token("admin") });
  const paired = await admin.submit("/admin/setting/klinik/perangkat", "pair", {
    nama: "Perangkat uji",
    screen,
  });
  if (!paired.ok) throw new Error(paired.message);
  const device = new TestBrowser();
  await device.fetch(String(paired.data));
  return device;
}

/** A counter ticket that was taken and called at these times, and ended in the visit. */
export async function aServedTiket(
  klinik: TestKlinik,
  kunjunganId: string,
  { taken, called }: Record<"taken" | "called", Date>,
): Promise<void> {
  const { now } = klinik;
  klinik.now = taken;
  const { id } = await klinik.as("pendaftaran", (ctx) =>
    issueTiket(ctx, { sumber: "anjungan", prioritas: "tidak" }),
  );
  klinik.now = called;
  await klinik.as("pendaftaran", (ctx) => callTiket(ctx, { id, loket: 1 }));
  klinik.now = now;
  await klinik.as("pendaftaran", (ctx) => linkTiket(ctx, { id, loket: 1 }, kunjunganId));
}
