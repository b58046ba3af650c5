import { test as base } from "vitest";
import { isRefusal, type Refusal } from "../errors/refusal";
import { TestKlinik } from "./test-klinik";

export { TestBrowser } from "./browser";
export { fetchAtHost, openDnsStandIn } from "./hosts";
export { runImport } from "./imports";
export { INVENTED_DUMP, runMove } from "./moves";
export { openMailbox } from "./mailbox";
export { readDemo } from "./shared-demo";
export { openSimulator } from "./simulator";
export { openSmtpServer } from "./smtp";
export { statementsOf } from "./statements";
export { installTestPlugin } from "./test-plugin";
export { TestKlinik } from "./test-klinik";

/** vitest's `test`, with a new clinic for each test that asks for `klinik`. */
export const test = base.extend<{ klinik: TestKlinik }>({
  // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's dependencies from this pattern.
  klinik: async ({}, provide) => provide(await TestKlinik.create()),
});

/** The refusal that an action ends in. Success, or any other error, fails the test. */
export async function refusalOf(action: Promise<unknown>): Promise<Refusal> {
  try {
    await action;
  } catch (error) {
    if (isRefusal(error)) return error;
    throw error;
  }
  throw new Error("The action succeeded, but should have been refused.");
}
