import { startLogin } from "../auth/logins.server";
import { hashPassword } from "../auth/passwords.server";
import { findUserByLogin } from "../auth/users.server";
import { DEMO_OPERATOR, DEMO_PASSWORD } from "../demo/clinics";
import { ensureDemoOperator } from "../demo/seed.server";
import { loadActor, OPERATOR_KLINIK_ID } from "../tenancy/actor.server";
import { transact } from "../tenancy/transact.server";
import { TestBrowser } from "./browser";
import { screenServer } from "./screen-server";

/** A login of the demo's operator: all tests share that tenant, and the demo refuses one with another user. */
export async function operatorToken(): Promise<string> {
  await ensureDemoOperator(await hashPassword(DEMO_PASSWORD));
  const userId = (await findUserByLogin(DEMO_OPERATOR))?.user_id;
  const operator = await loadActor({ klinikId: OPERATOR_KLINIK_ID, userId });
  return transact(operator, (ctx) => startLogin(ctx, { kind: "program" }));
}

export async function operatorBrowser(): Promise<TestBrowser> {
  await screenServer();
  return new TestBrowser({ token: await operatorToken() });
}
