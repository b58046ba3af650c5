import { expect, type APIRequestContext } from "@playwright/test";

export const FIRST_ADMIN = { email: "admin@pertama.test", password: "pertama-nadi-123" };

/** Follows the link that an empty installation prints. `request` is then logged in as the clinic's admin. */
export async function createFirstClinic(
  request: APIRequestContext,
  server: { url: string; output: { stdout: string } },
): Promise<void> {
  await expect.poll(() => server.output.stdout).toContain("/auth/setup");
  const form = {
    klinik_nama: "Klinik Pertama",
    zona: "WIB",
    admin_nama: "Admin",
    admin_email: FIRST_ADMIN.email,
    admin_password: FIRST_ADMIN.password,
    operator_email: "operator@pertama.test",
    operator_password: FIRST_ADMIN.password,
  };
  await expect(
    await request.post(server.url + /\/auth\/setup\S+/.exec(server.output.stdout)[0], { form }),
  ).toBeOK();
}
