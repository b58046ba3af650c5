import { onTestFinished } from "vitest";
import { runtime } from "../server/runtime.server";
import { openSmtpServer, type ReceivedMail } from "./smtp";

/** A real SMTP server on loopback, to which the product sends until the test ends. Mail leaves on `klinik.runJobs()`. */
export async function openMailbox(): Promise<ReceivedMail[]> {
  const { port, received, close } = await openSmtpServer();
  const { env } = runtime();
  env.SMTP_URL = `smtp://127.0.0.1:${port}`;
  onTestFinished(() => {
    env.SMTP_URL = undefined;
    close();
  });
  return received;
}
