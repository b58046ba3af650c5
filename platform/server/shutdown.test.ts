import { expect, onTestFinished, test } from "vitest";
import { closeSharedPrinter, sharedPrinter } from "../print/loader.server";
import { closeRuntime, onShutdown, runtime, setRuntime } from "./runtime.server";

test("the printer, which opens on first use, outlasts the requests and jobs that are draining", async () => {
  const shared = runtime();
  await closeSharedPrinter();
  setRuntime({ ...shared, env: { ...shared.env, CHROMIUM_PATH: "never-started" }, closers: [] });
  onTestFinished(() => closeSharedPrinter().finally(() => setRuntime(shared)));
  let whileDraining;
  onShutdown(async () => (whileDraining = sharedPrinter()));
  const printer = sharedPrinter();

  await closeRuntime();

  expect(whileDraining).toBe(printer);
  await expect(printer.pdf("", "A4")).rejects.toThrow("The printer is closed.");
});
