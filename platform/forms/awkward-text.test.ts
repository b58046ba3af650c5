/** What a user types stays text outside the pages too. `auth/sweep.test.ts` covers every page and document's HTML. */
import { expect, onTestFinished } from "vitest";
import { findChromium } from "../../scripts/programs.js";
import { aFile, allRecords } from "../imports/table/testing";
import { sendMail } from "../mail/mail.server";
import { closeSharedPrinter } from "../print/loader.server";
import { pdfText } from "../print/testing";
import { runtime } from "../server/runtime.server";
import { openMailbox, test, TestBrowser } from "../testing";
import { AWKWARD_TEXT } from "../testing/awkward-text";
import { screenServer } from "../testing/screen-server";
import { PNG } from "../testing/sweep/sample-input";

await screenServer();

/** As long as an address may be, without a place to break the line. */
const LONG_WORD = "W".repeat(500);

async function addPasien(klinik) {
  const pasien = { nama: AWKWARD_TEXT, alamat: LONG_WORD, tgl_lahir: "1990-05-17", jenis_kelamin: "P" };
  const { body } = await klinik.api("pendaftaran", "POST pasien", pasien);
  expect(body.data).toMatchObject(pasien);
  return body.data;
}

async function exported(klinik, format) {
  const { body } = await klinik.api("admin", "POST export/admin/pelayanan/pasien", { format });
  await klinik.runJobs();
  const job = await klinik.api("admin", `GET jobs/${body.pool_id}`);
  return (await klinik.api("admin", `GET ${job.body.data.url}`)).body;
}

test("a spreadsheet has the text unchanged, and no formula of the user's", async ({ klinik }) => {
  await addPasien(klinik);
  const columns = ["Nama", "Alamat"].map((label) => ({ name: label, label, kind: "text" }));

  for (const format of ["xlsx", "csv"]) {
    const file = await exported(klinik, format);
    const [{ values }] = await allRecords(await aFile(file), columns);
    // The CSV reader gives every line break as a line feed.
    const Nama = format === "csv" ? AWKWARD_TEXT.replace("\r\n", "\n") : AWKWARD_TEXT;
    expect(values, format).toEqual({ Nama, Alamat: LONG_WORD });
    if (format === "csv") expect(file.toString()).toContain(`"'=1+1`);
  }
});

test("a PDF prints the text whole, and its name is safe in a header", async ({ klinik }) => {
  runtime().env.CHROMIUM_PATH ??= findChromium();
  onTestFinished(closeSharedPrinter);
  const { pasien_id } = await addPasien(klinik);
  const browser = new TestBrowser({ token: await klinik.token("pendaftaran") });
  const card = await browser.fetch(`/admin/pelayanan/pasien/${pasien_id}/kartu?paper=80mm`);
  const unspaced = (text) => text.replace(/\s/g, "");
  // Whether an emoji can be read back depends on the machine's fonts.
  const typed = unspaced(AWKWARD_TEXT.split("👩")[0]);

  expect(card.headers.get("content-disposition")).toMatch(/^inline; filename="[\w-]+\.pdf"$/);
  expect(unspaced(await pdfText(await card.arrayBuffer()))).toContain(typed);
  const list = unspaced(await pdfText(await exported(klinik, "pdf")));
  expect(list).toContain(typed);
  expect(list).toContain(LONG_WORD);
});

test("a mail is plain text, and its subject adds no header or recipient", async ({ klinik }) => {
  const mailbox = await openMailbox();
  const mail = { to: "siti@contoh.test", subject: AWKWARD_TEXT, text: AWKWARD_TEXT };
  await klinik.as("admin", (ctx) => sendMail(ctx, mail));
  await klinik.runJobs();
  const [head] = mailbox[0].text.split("\r\n\r\n");

  expect(mailbox.map(({ to }) => to)).toEqual([[mail.to]]);
  expect(head).toMatch(/^Content-Type: text\/plain/m);
  expect(head).not.toMatch(/^Bcc/m);
});

test("an uploaded file's name adds nothing to the header that carries it", async ({ klinik }) => {
  const form = new FormData();
  form.set("images", new File([PNG], `O'Neil; a=<b> 👩 ${LONG_WORD}.png`));
  const { body } = await klinik.api("dokter", "POST auth/user/upload-pad", form);
  const { headers } = await klinik.api("dokter", `GET ${body.data.url}`);
  const [, name] = /^inline; filename\*=UTF-8''([\w%.!~-]+)$/.exec(headers.get("content-disposition"));

  expect(decodeURIComponent(name)).toMatch(/^O'Neil; a=<b> 👩 W{134}\.png$/u);
});
