import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { connect } from "../testing";

test.for([
  ["pcare", "/bpjs/pcare/kunjungan", "/bpjs/sep"],
  ["vclaim", "/bpjs/sep", "/bpjs/pcare/kunjungan"],
])(
  "a branch with %s gets its own half of the menu, and all settings",
  async ([service, shown, hidden], { klinik }) => {
    await connect(klinik, [service]);
    const { body } = await klinik.api("admin", "POST auth/users");
    const paths = body.users.menu.map(({ path }) => path);
    expect(paths).toEqual(
      expect.arrayContaining([shown, "/bpjs/api/pcare", "/bpjs/api/vclaim", "/pcare/cek-peserta"]),
    );
    expect(paths).not.toContain(hidden);
  },
);

test("a branch that is not connected gets only the settings", async ({ klinik }) => {
  const { body } = await klinik.api("admin", "POST auth/users");
  const paths = body.users.menu.map(({ path }) => path).filter((path) => /bpjs|pcare/.test(path));
  expect(paths).toContain("/bpjs/api/pcare");
  expect(paths.filter((path) => !path.startsWith("/bpjs/api/"))).toEqual([]);
});
