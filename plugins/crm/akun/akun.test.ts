import { refusalOf, test } from "@nadi/platform/testing";
import * as v from "valibot";
import { expect } from "vitest";
import { akunList, getSender } from "./akun.server";
import { AkunForm } from "./schema";
import { WHATSAPP_ACCOUNT } from "../testing";
import { admin, anAkun } from "../kampanye/testing";

test("an account needs an allowed host, and keeps no secret for another server", async ({ klinik }) => {
  const whatsapp = { jenis: "whatsapp", ...WHATSAPP_ACCOUNT };
  expect(
    (await refusalOf(anAkun(klinik, { ...whatsapp, alamat: "https://lain.invalid" }))).errors,
  ).toHaveProperty("alamat");
  const smtp = { jenis: "email", host: "lain.invalid", port: 25, keamanan: "none", dari: "a@b.test" };
  expect((await refusalOf(anAkun(klinik, smtp))).errors).toHaveProperty("host");
  const id = await anAkun(klinik, { ...whatsapp, alamat: "http://127.0.0.1:1" });
  const edit = (alamat) =>
    admin(klinik, (ctx) =>
      akunList.update(
        ctx,
        { id, version: 1 },
        v.parse(AkunForm, { ...whatsapp, nama: "Akun", token: "", alamat }),
      ),
    );
  expect((await refusalOf(edit("http://127.0.0.1:2"))).errors).toHaveProperty("token");
  await edit("http://127.0.0.1:1");
  expect((await admin(klinik, (ctx) => getSender(ctx, id))).kredensial.token).toBe(WHATSAPP_ACCOUNT.token);
});
