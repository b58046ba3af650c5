import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { interpret } from "./interpret";
import { decodeBytes, parseMessage } from "./message";
import { PRESETS } from "./presets";
import { Profil } from "./profil";
import { answerQuery } from "./reply";

const SEEDED = { seed: 1394, numRuns: 200 };
const CLOCK = { now: new Date("2026-03-01T01:00:00Z"), zona: "WIB" };
const H = "H|\\^&|||Uji";
const msh = (type, tail = "P|2.3.1") => `MSH|^~\\&|Uji|Lab|||20260301080000||${type}|5|${tail}`;

const messageOf = (preset, lines) => parseMessage(PRESETS[preset].profil.protokol, `${lines.join("\r")}\r`);
const read = (preset, ...lines) => interpret(messageOf(preset, lines), PRESETS[preset].profil);
const brief = ({ readings }) =>
  readings.map((each) => [each.role, each.sampleId, each.kode, each.nilai, ...each.flags]);

test.each(Object.keys(PRESETS))("the preset %s passes the form that edits it", (id) => {
  expect(v.parse(Profil, PRESETS[id].profil)).toEqual(PRESETS[id].profil);
});

describe("results", () => {
  test("Sysmex pads ids and values, and mixes suspicions and images among its results", () => {
    const said = read(
      "sysmex-xn",
      H,
      "O|1||2^1^        B001^B",
      "R|1|^^^^HGB^1|  8.0|g/dL||N",
      "R|2|^^^^PLT^1|----|10*3/uL||A",
      "R|3|^^^^Blasts/Abn_Lympho?|120|||A",
      "R|4|^^^^Left_Shift?|0",
      "R|5|^^^^SCAT_WDF|PNG&R&a.PNG|||N",
      "L|1|N",
    );
    expect(brief(said)).toEqual([
      ["result", "B001", "HGB", "8.0"],
      ["result", "B001", "PLT", "----", "A"],
      ["warning", "B001", "Blasts/Abn_Lympho?", "120", "A"],
      ["ignored", "B001", "Left_Shift?", "0"],
      ["ignored", "B001", "SCAT_WDF", "PNG\\a.PNG"],
    ]);
  });

  test("a cobas alarm belongs to the result before it, and 0 is none", () => {
    const results = ["R|1|^^^685/|30|U/l||H", "C|1|I|43|I", "R|2|^^^687/|20|U/l||N", "C|1|I|0|I"];
    expect(brief(read("cobas-c311", H, "O|1|7^B001   ^1", "C|1|I|catatan", ...results, "L|1"))).toEqual([
      ["result", "B001", "685/", "30", "43"],
      ["result", "B001", "687/", "20"],
    ]);
  });

  test("GeneXpert declares its own delimiters, and its probes are no results", () => {
    const rows = ["R|1|^MTB^^TB^Xpert MTB^4^MTB^|NOT DETECTED^", "R|2|^MTB^^TB^^^SPC^Ct|^27.1"];
    expect(brief(read("genexpert", "H|@^\\|1", "O|1|B001", ...rows, "L|1"))).toEqual([
      ["result", "B001", "TB", "NOT DETECTED"],
      ["ignored", "B001", "TB", "27.1"],
    ]);
  });

  test("Mindray BC repeats flags and sends rows that are no results; BS has the barcode in OBR-2", () => {
    const rows = [
      "OBX|1|IS|08001^Take Mode||O",
      "OBX|2|NM|718-7^HGB^LN||165|g/L||H~A",
      "OBX|3|IS|12014^Anemia||T",
      "OBX|4|IS|7796-6^Platelet Clump?||T",
    ];
    expect(brief(read("mindray-bc", msh("ORU^R01"), "OBR|1||B001", ...rows))).toEqual([
      ["ignored", "B001", "08001", "O"],
      ["result", "B001", "718-7", "165", "A"],
      ["ignored", "B001", "12014", "T"],
      ["warning", "B001", "7796-6", "T"],
    ]);
    expect(brief(read("mindray-bs", msh("ORU^R01"), "OBR|1|B001|12", "OBX|1|NM|2|GLU|98.5"))).toEqual([
      ["result", "B001", "2", "98.5"],
    ]);
  });

  test("a barcode does not carry over to a patient without an order", () => {
    const said = read("astm", H, "P|1", "O|1|B001", "R|1|^^^K|4.1", "P|2", "R|1|^^^K|6.9", "L|1");
    expect(said.readings.map(({ sampleId }) => sampleId)).toEqual(["B001", ""]);
  });

  test.each([
    ["astm", [H, "O|1|C1|||||||||Q", "R|1|^^^K|4", "L|1"]],
    ["sysmex-xp", [H, "O|1||^^  QC-1101^A", "R|1|^^^^WBC|4", "L|1"]],
    ["mindray-bc", [msh("ORU^R01", "Q|2.3.1"), "PID|1||LOT1", "OBR|1||6", "OBX|1|NM|718-7||120"]],
    ["hemoscreen", [msh("ORU^R01"), "PID||LOT1", "OBR||||LQC", "OBX|0|NM|WBC||7"]],
  ])("%s marks its control runs", (preset, lines) => {
    expect(read(preset, ...lines).kind).toBe("qc");
  });

  test("Mindray BS packs a control's levels into OBR, and a calibration is no result", () => {
    const obr = "OBR|1|7|AST||||20260301080000||||2||N^P|111^222|||L^H|45^150|5^9|44.1^161";
    const said = read("mindray-bs", msh("ORU^R01", "P|2.3.1||||2"), obr);
    expect(said.kind).toBe("qc");
    expect(brief(said)).toEqual([
      ["result", "111", "7", "44.1"],
      ["result", "222", "7", "161"],
    ]);
    expect(read("mindray-bs", msh("ORU^R01", "P|2.3.1||||1"), obr).kind).toBe("other");
  });
});

describe("host queries", () => {
  const work = {
    barcode: "B001",
    no_rm: "RM-1",
    nama: "Désy|Ma'ruf",
    tgl_lahir: "1990-05-17",
    jenis_kelamin: "P",
    cito: true,
    codes: ["1", "2"],
  };
  function answer(preset, lines, works) {
    const [query] = read(preset, ...lines).queries;
    const answers = works.map((each) => ({ ...query, work: each }));
    return answerQuery(messageOf(preset, lines), PRESETS[preset].profil, answers, CLOCK).map((reply) =>
      reply.split("\r").slice(0, -1),
    );
  }
  const fieldsOf = (line, ...numbers) => numbers.map((number) => line.split("|")[number - 1]);

  test("ASTM answers with the tests in O-5, and Q or Y in O-26", () => {
    const query = [H, "Q|1|^B001", "L|1"];
    const [[, patient, order]] = answer("astm", query, [work]);
    expect(patient).toBe("P|1||RM-1||Desy Ma'ruf||19900517|F");
    expect(fieldsOf(order, 3, 5, 6, 12, 26)).toEqual(["B001", "^^^1\\^^^2", "S", "N", "Q"]);
    expect(fieldsOf(answer("astm", query, [null])[0][2], 3, 5, 26)).toEqual(["B001", "", "Y"]);
  });

  test("ALL is answered in one message, in the analyzer's delimiters", () => {
    const query = ["H|@^\\|9", "Q|1|ALL", "L|1"];
    const [lines] = answer("genexpert", query, [work, { ...work, barcode: "B002" }]);
    expect(read("genexpert", ...query).queries).toMatchObject([{ sampleId: null }]);
    expect(lines.map((line) => line.slice(0, 3))).toEqual(["H|@", "P|1", "O|1", "P|2", "O|1", "L|1"]);
    expect(fieldsOf(lines[4], 3, 5)).toEqual(["B002", "^^^1@^^^2"]);
  });

  test("a query that is taken back gets no answer", () => {
    expect(read("cobas-c311", H, "Q|1|^^B001||ALL||||||||A", "L|1").queries).toEqual([]);
  });

  test("Mindray BS gets QCK and then DSR, or QCK with NF alone", () => {
    const query = [msh("QRY^Q02"), "QRD|20260301|R|D|1|||RD|B001|OTH|||T"];
    const [found, details] = answer("mindray-bs", query, [work]);
    expect(found).toContain("QAK|SR|OK|");
    expect(details).toEqual(expect.arrayContaining([query[1], "DSP|21||B001|||", "DSP|30||2^^^|||"]));
    expect(answer("mindray-bs", query, [null]).map((lines) => lines.at(-1))).toEqual(["QAK|SR|NF|"]);
  });
});

describe("any input", () => {
  const value = fc.stringMatching(/^[!-~]([ -~]{0,20}[!-~])?$/);
  const escaped = (text, mark) =>
    text.replace(mark === "&" ? /[|^\\&]/g : /[|^~\\&]/g, (char) => {
      const names = mark === "&" ? { "\\": "R", "&": "E" } : { "~": "R", "\\": "E", "&": "T" };
      return mark + { "|": "F", "^": "S", ...names }[char] + mark;
    });

  test("barcodes, codes and values come out as they went in", () => {
    const property = fc.property(
      value,
      fc.array(fc.tuple(value, value), { minLength: 1 }),
      (barcode, rows) => {
        const astm = rows.map(([kode, nilai]) => `R|1|^^^${escaped(kode, "&")}|${escaped(nilai, "&")}`);
        const hl7 = rows.map(([kode, nilai]) => `OBX|1|ST|${escaped(kode, "\\")}||${escaped(nilai, "\\")}`);
        const expected = rows.map((row) => ["result", barcode, ...row]);
        expect(brief(read("astm", H, `O|1|${escaped(barcode, "&")}`, ...astm, "L|1"))).toEqual(expected);
        expect(brief(read("hl7", msh("ORU^R01"), `OBR|1||${escaped(barcode, "\\")}`, ...hl7))).toEqual(
          expected,
        );
      },
    );
    fc.assert(property, SEEDED);
  });

  test("a message that breaks off never gives a shortened value", () => {
    const whole = `${H}\rO|1|B001\rR|1|^^^GLU|123.5\rL|1|N\r`;
    for (let length = 0; length < whole.length; length++) {
      const message = parseMessage("astm", whole.slice(0, length));
      const values = message
        ? interpret(message, PRESETS.astm.profil).readings.map(({ nilai }) => nilai)
        : [];
      expect(message?.isComplete ?? false).toBe(false);
      expect([[], ["123.5"]]).toContainEqual(values);
    }
  });

  test("random bytes give no fault, and nothing that cannot be stored", () => {
    const piece = fc.oneof(
      fc.uint8Array({ maxLength: 20 }).map((bytes) => Buffer.from(bytes)),
      fc
        .constantFrom("\rR|", "\rOBX|", "\rQ|", "\rO|", "\rC|", "\r__proto__|", "|", "^", "&", "\\", "\0")
        .map((text) => Buffer.from(text)),
    );
    const property = fc.property(
      fc.constantFrom(...Object.values(PRESETS)),
      fc.array(piece, { size: "large" }),
      ({ profil }, pieces) => {
        const header = profil.protokol === "astm" ? H : msh("ORU^R01");
        const message = parseMessage(profil.protokol, `${header}|${decodeBytes(Buffer.concat(pieces))}\r`);
        const { readings, queries } = interpret(message, profil);
        const replies = answerQuery(
          message,
          profil,
          queries.map((query) => ({ ...query, work: null })),
          CLOCK,
        );
        expect(JSON.stringify([readings, replies])).not.toMatch(/(?<!\\)\\u(0000|d[89a-f])/);
      },
    );
    fc.assert(property, SEEDED);
  });
});
