import {
  fetchAtHost,
  openDnsStandIn,
  refusalOf,
  test,
  TestBrowser,
  TestKlinik,
} from "@nadi/platform/testing";
import { afterAll, beforeAll, expect } from "vitest";
import { aSitus } from "../testing";
import { setDomain, verifyDomain } from "./domain.server";
import { getSitus } from "./situs.server";

const ORIGIN = "https://staf.nadi.test";
let dns;

beforeAll(async () => {
  await new TestBrowser().fetch("/healthz");
  dns = await openDnsStandIn();
}, 180_000);
afterAll(() => dns.close());

function verify(klinik) {
  const transact = (work) => klinik.as("admin", work);
  return verifyDomain({ transact, save: transact });
}

/** Gives the text that its TXT record must hold. */
async function claim(klinik, domain) {
  await klinik.as("admin", (ctx) => setDomain(ctx, domain, ORIGIN));
  return (await klinik.as("admin", getSitus)).domain_bukti;
}

test("a domain serves the site once its TXT record is there, and nothing else", async ({ klinik }) => {
  const [base, domain] = [await aSitus(klinik), `${klinik.slug}.test`];
  const proof = await claim(klinik, domain);
  expect((await refusalOf(verify(klinik))).status).toBe(409);
  dns.txt.set(`_nadi.${domain}`, ["nadi=salah"]);
  expect((await refusalOf(verify(klinik))).status).toBe(409);
  expect((await fetchAtHost(domain, "/auth/login")).status).toBe(200);

  dns.txt.set(`_nadi.${domain}`, ["v=spf1 -all", proof]);
  await verify(klinik);

  const { text } = await fetchAtHost(domain, "/");
  expect(text).toContain(`<link rel="canonical" href="https://${domain}"/>`);
  expect(text).not.toContain("/situs/");
  expect((await new TestBrowser().open(base)).html).toContain(`href="https://${domain}"`);
  expect((await fetchAtHost(domain, "/robots.txt")).text).toContain(`Sitemap: https://${domain}/sitemap.xml`);
  const token = await klinik.token("admin");
  const others = [
    "/auth/login",
    "/api/pasien",
    "/healthz",
    "/compro/home",
    "/admin/pelayanan/pasien",
    "/../../auth/login",
    await aSitus(await TestKlinik.create()),
  ];
  for (const path of others) expect((await fetchAtHost(domain, path, { token })).status, path).toBe(404);

  await claim(klinik, null);
  expect((await fetchAtHost(domain, "/")).text).not.toContain("canonical");
});

test("a domain belongs to one clinic, and the staff's own address to none", async ({ klinik }) => {
  const [other, domain] = [await TestKlinik.create(), `${klinik.slug}.test`];
  dns.txt.set(`_nadi.${domain}`, [await claim(klinik, domain), await claim(other, domain)]);
  await verify(klinik);

  expect((await refusalOf(verify(other))).message).toContain("klinik lain");
  expect((await refusalOf(claim(other, "staf.nadi.test"))).errors).toHaveProperty("domain");
});

test("the staff's hosts are never looked up", async ({ klinik }) => {
  await aSitus(klinik);
  for (const domain of ["localhost", "127.0.0.1"]) {
    await klinik.server.owner("situs").where({ klinik_id: klinik.id }).update({ domain, domain_sah: true });
    expect((await fetchAtHost(domain, "/auth/login")).status).toBe(200);
  }
});
