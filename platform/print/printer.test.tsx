import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../scripts/programs.js";
import { Columns, Fields, Label, Letterhead, Signature, Text, Title } from "./blocks";
import { Barcode, QrCode } from "./codes.server";
import { pasienHead } from "./document";
import { renderHtml } from "./html.server";
import { Printer } from "./printer.server";
import { documentResponse } from "./response.server";
import { LineItems, Table, Totals } from "./tables";
import { readPdf } from "./testing";

const printer = new Printer(process.env.CHROMIUM_PATH || findChromium());
afterAll(() => printer.close());

async function print(paper, body, more = {}) {
  const html = renderHtml({ title: "Uji", paper, body, ...more }, { footer: "Dicetak oleh Sari" });
  const pdf = await printer.pdf(html, paper);
  return readPdf(pdf);
}

const letterhead = (
  <Letterhead name="Klinik Pratama Melati" lines={["Jl. Melati 12, Bandung", null, "Telp. 022-555123"]} />
);

function receipt(count) {
  const item = {
    name: "Parasetamol 500 mg",
    quantity: "10 tablet",
    price: 1500,
    discount: 500,
    amount: 14500,
  };
  return (
    <>
      {letterhead}
      <Title number="KW-2026-000123">Kuitansi</Title>
      <Columns>
        <Fields
          items={[
            ["Pasien", "Siti Nur'aini"],
            ["Dokter", null],
            ["No. RM", "00-12-34"],
          ]}
        />
        <Fields items={[["Waktu", "25 Des 2026 14.05 WIB"]]} />
      </Columns>
      <LineItems items={Array(count).fill(item)} />
      <Totals
        lines={[false, { label: "Total", amount: 154000, strong: true }, { label: "Kembali", amount: 46000 }]}
      />
      <Barcode value="KW-2026-000123" />
      <Signature role="Kasir" name="Sari">
        <QrCode value="https://nadi.test/v/1" />
      </Signature>
    </>
  );
}

describe("the printer", { timeout: 60_000 }, () => {
  test.for([
    ["80mm", 80],
    ["58mm", 58],
    ["A5", 148],
  ])("a receipt on %s is one readable page", async ([paper, width]) => {
    const pages = await print(paper, receipt(3), { mark: "CETAK ULANG" });
    expect(pages).toMatchObject([{ width }]);
    for (const text of ["CETAK ULANG", "KW-2026-000123", "Siti Nur'aini", "14.500", "Total Rp 154.000"]) {
      expect(pages[0].text).toContain(text);
    }
    expect(pages[0].text).not.toContain("Dokter");
  });

  test.for(["A5", "80mm"])("on %s, a group's name stands once, above its lines", async (paper) => {
    const items = [
      ["Tindakan", "Jahit"],
      ["Obat", "Salep"],
      ["Obat", "Kasa"],
    ].map(([group, name]) => ({ group, name, quantity: "1", price: 500, amount: 500 }));
    const [{ text }] = await print(paper, <LineItems items={items} />);
    expect(text.match(/Tindakan|Obat|Jahit|Salep|Kasa/g).join()).toBe("Tindakan,Jahit,Obat,Salep,Kasa");
  });

  test("a roll is as long as its content", async () => {
    const [short, long] = [await print("80mm", <Text>A-001</Text>), await print("80mm", receipt(80))];
    expect([short.length, long.length]).toEqual([1, 1]);
    expect(short[0].height).toBeLessThan(20);
    expect(long[0].height).toBeGreaterThan(600);
  });

  test("every sheet repeats the patient, the table's head, the mark, its number and who printed", async () => {
    const nama = `Budi "</style>\\ Ñ`;
    const columns = [
      { header: "Pemeriksaan", cell: (n) => `Baris ${n}`, total: "Seluruhnya" },
      { header: "Hasil", align: "right", cell: () => "<5" },
    ];
    const pages = await print("A4", <Table columns={columns} rows={[...Array(90).keys()]} />, {
      runningHead: pasienHead({ nama, no_rm: "001234", tgl_lahir: "1990-05-17" }),
      mark: "DRAF",
    });
    expect(pages.length).toBeGreaterThan(1);
    pages.forEach(({ text, width, height }, index) => {
      expect([width, height]).toEqual([210, 297]);
      const head = `${nama} · No. RM 001234 · Lahir 17 Mei 1990`;
      const number = `Halaman ${index + 1} dari ${pages.length}`;
      for (const part of [head, number, "Pemeriksaan Hasil", "DRAF", "Dicetak oleh Sari"])
        expect(text).toContain(part);
      expect(text.includes("Seluruhnya")).toBe(index === pages.length - 1);
    });
  });

  test("each label is a page, and one that overflows loses no text", async () => {
    const label = (text) => (
      <Label key={text}>
        {letterhead}
        <Text strong>{text}</Text>
        <Barcode value="001234" height={6} />
      </Label>
    );
    const pages = await print("label-50x30", <>{["Amoksisilin 500 mg", "Cetirizin"].map(label)}</>, {
      mark: "SALINAN",
    });
    expect(pages).toMatchObject([
      { width: 50, height: 30, text: expect.stringContaining("Amoksisilin") },
      { width: 50, height: 30, text: expect.stringContaining("Cetirizin") },
    ]);
    const overflowing = await print("label-50x30", label(`${"sesudah makan ".repeat(40)}HABISKAN`));
    expect(overflowing.map(({ text }) => text).join()).toContain("HABISKAN");
  });

  test("documents printed at once do not mix", async () => {
    const numbers = ["A-1", "A-2", "A-3", "A-4", "A-5", "A-6"];
    const printed = await Promise.all(numbers.map((number) => print("58mm", <Text>{number}</Text>)));
    expect(printed.map(([page]) => page.text)).toEqual(numbers);
  });

  test("past two at work and fifty waiting, a document is refused in words", async () => {
    // A closed printer queues alike, and fails each turn without starting Chromium.
    const busy = new Printer("");
    await busy.close();
    const results = await Promise.allSettled(Array.from({ length: 53 }, () => busy.pdf("", "A4")));
    expect(results.map(({ reason }) => reason.status)).toEqual([...Array(52).fill(undefined), 429]);
  });

  test("a document fetches nothing and runs no script", async () => {
    const requests = [];
    const server = createServer((request, response) => response.end(String(requests.push(request.url))));
    onTestFinished(() => server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const __html = `diam<img src="http://127.0.0.1:${server.address().port}/"><script>document.write("jalan")</script>`;
    const [page] = await print("A5", <div dangerouslySetInnerHTML={{ __html }} />);
    expect(page.text).toContain("diam");
    expect(page.text).not.toContain("jalan");
    expect(requests).toEqual([]);
  });

  test("printing goes on after Chromium dies", async () => {
    await print("58mm", <Text>sebelum</Text>);
    process.kill(await printer.processId(), "SIGKILL");
    expect(await print("58mm", <Text>sesudah</Text>)).toMatchObject([{ text: "sesudah" }]);
  });
});

describe("a document's response", { timeout: 60_000 }, () => {
  const struk = { title: 'Struk "KW/1"', paper: "80mm", papers: ["58mm"], body: <Text>Lunas</Text> };
  const respond = (query, options = { printer }) =>
    documentResponse(struk, { query: new URLSearchParams(query), footer: "", ...options });

  test.for([
    ["", 80],
    ["paper=58mm", 58],
    ["paper=A4", 80],
  ])("?%s is a PDF %i mm wide", async ([query, width]) => {
    const response = await respond(query);
    expect(response.headers.get("content-disposition")).toBe('inline; filename="Struk-KW-1.pdf"');
    expect(await readPdf(await response.arrayBuffer())).toMatchObject([{ width, text: "Lunas" }]);
  });

  test("HTML for a frame waits to be printed; without Chromium it prints itself", async () => {
    const [framed, alone] = [await respond("format=html"), await respond("", {})];
    expect(framed.headers.get("content-security-policy")).toContain("frame-ancestors 'self'");
    expect(await framed.text()).not.toContain("<script");
    expect(await alone.text()).toMatch(/<script>.*print\(\).*Lunas/s);
  });
});
