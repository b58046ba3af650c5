import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { PRESETS } from "../alat/presets";
import { ACK, checksum, ENQ, EOT, FrameReader, NAK, toFrame, toFrames } from "./astm-frames";
import { AstmLink } from "./astm-link";
import { Hl7Link } from "./hl7-link";
import { toBlock } from "./mllp";

const SEEDED = { seed: 1381, numRuns: 150 };
const RESULT = "H|\\^&|||Uji\rP|1\rO|1|B001\rR|1|^^^GLU|98|mg/dL\rL|1|N\r";
const QUERY = "H|\\^&|||Uji\rQ|1|^B001\rL|1|N\r";
const REPLY = "H|\\^&|||NADI\rL|1|N\r";
const ORU = "MSH|^~\\&|Uji|Lab|||20260301080000||ORU^R01|77|P|2.3.1\rOBR|1||B001\rOBX|1|NM|GLU||98\r";

/** The bridge's side of a link, in memory. */
function aLine({ replies = [REPLY] } = {}) {
  const line = {
    sent: [],
    submitted: [],
    /** How much was stored when each answer went out. */
    storedAtWrite: [],
    stored: "",
    isDiskFull: false,
    write(bytes) {
      line.sent.push(bytes);
      line.storedAtWrite.push(line.stored);
    },
    warn() {},
    draft() {
      let text = "";
      return {
        async append(bytes) {
          await Promise.resolve();
          if (line.isDiskFull) throw new Error("the disk is full");
          text += bytes;
          line.stored += bytes;
        },
        submit: async () => void line.submitted.push(text),
        ask: async () => replies,
      };
    },
  };
  return line;
}

async function feed(link, ...chunks) {
  for (const chunk of chunks) await link.receive(chunk);
}

const cut = (stream, points) =>
  [0, ...points.map((point) => point % (stream.length + 1)).sort((a, b) => a - b)].map((start, index, all) =>
    stream.slice(start, all[index + 1]),
  );
const cuts = fc.array(fc.nat(), { maxLength: 40 });
const field = fc.stringMatching(/^[ -{\xa1-\xff]{0,300}$/, { size: "large" });
const noise = fc
  .array(
    fc.oneof(
      fc.uint8Array({ maxLength: 60 }).map((bytes) => Buffer.from(bytes).toString("latin1")),
      fc.constantFrom("\x02", "\x03", ENQ, EOT, ACK, NAK, "\x0b", "\x1c", "MSH|^~\\&|", ...toFrames(QUERY)),
    ),
    { maxLength: 30 },
  )
  .map((pieces) => pieces.join(""));

afterEach(() => vi.useRealTimers());

describe("ASTM", () => {
  test("checksums", () => {
    expect(checksum("7L|1|N\r\x03")).toBe("0A");
    expect(checksum("2P|1||\r\x17")).toBe("4B");
  });

  test("a message survives being cut anywhere, and frames that are damaged or repeated", async () => {
    const mishaps = fc.infiniteStream(fc.constantFrom("none", "repeat", "damage"));
    const property = fc.asyncProperty(
      fc.array(field, { maxLength: 12 }),
      cuts,
      mishaps,
      async (values, points, draw) => {
        const message = `H|\\^&\r${values.map((value) => `R|1|${value}\r`).join("")}L|1|N\r`;
        const tries = toFrames(message).flatMap((frame) => {
          const damaged = `${frame.slice(0, 2)}\x01${frame.slice(2)}`;
          const before = { none: [], repeat: [[frame, ACK]], damage: [[damaged, NAK]] }[draw.next().value];
          return [...before, [frame, ACK]];
        });
        const line = aLine();

        await feed(new AstmLink(line), ...cut(ENQ + tries.map(([bytes]) => bytes).join("") + EOT, points));

        expect(line.submitted).toEqual([message]);
        expect(line.sent).toEqual([ACK, ...tries.map(([, answer]) => answer)]);
      },
    );
    await fc.assert(property, SEEDED);
  });

  test("after random bytes the next transfer is still taken", async () => {
    const property = fc.asyncProperty(noise, async (bytes) => {
      const line = aLine({ replies: null });
      const link = new AstmLink(line);
      await feed(link, bytes, ENQ, ...toFrames(RESULT), EOT);
      await link.close();
      expect(line.submitted.at(-1)).toBe(RESULT);
    });
    await fc.assert(property, SEEDED);
  });

  test("a frame is stored before its ACK, and refused when it cannot be", async () => {
    const line = aLine();
    const link = new AstmLink(line);
    const frame = toFrame(1, RESULT, true);

    line.isDiskFull = true;
    await feed(link, ENQ, frame);
    line.isDiskFull = false;
    await feed(link, frame, EOT);

    expect(line.sent).toEqual([ACK, NAK, ACK]);
    expect(line.storedAtWrite).toEqual(["", "", RESULT]);
  });

  test("a skipped frame, a frame over 64 kB and a message over 2 MB are refused", async () => {
    const line = aLine();
    const link = new AstmLink(line);
    const [first, , third] = toFrames(RESULT);
    await feed(link, ENQ, first, third, toFrame(2, "x".repeat(64_001), true));
    expect(line.sent).toEqual([ACK, ACK, NAK, NAK]);

    for (let number = 2; number <= 35; number++) await feed(link, toFrame(number, "x".repeat(60_000), false));
    await link.close();

    expect(line.sent.slice(-2)).toEqual([ACK, NAK]);
  });

  test("frames may come without ENQ, and end in CR or LF alone", async () => {
    const line = aLine();
    const frames = toFrames(RESULT).map((frame, index) => frame.slice(0, -2) + (index % 2 ? "\r" : "\n"));
    await feed(new AstmLink(line), ...frames, ...frames);
    expect(line.submitted).toEqual([RESULT, RESULT]);
  });

  test("what was acknowledged is handed over when the analyzer falls silent for 30 s", async () => {
    vi.useFakeTimers();
    const line = aLine();
    await feed(new AstmLink(line), ENQ, ...toFrames(RESULT).slice(0, 2));
    await vi.advanceTimersByTimeAsync(29_000);
    expect(line.submitted).toEqual([]);
    await vi.advanceTimersByTimeAsync(1000);
    expect(line.submitted).toEqual(["H|\\^&|||Uji\rP|1\r"]);
  });

  async function afterQuery() {
    vi.useFakeTimers();
    const line = aLine();
    const link = new AstmLink(line);
    await feed(link, ENQ, ...toFrames(QUERY));
    await vi.advanceTimersByTimeAsync(0);
    expect(line.sent.splice(0)).toEqual([ACK, ACK, ACK, ACK]);
    await feed(link, EOT);
    expect(line.sent.splice(0)).toEqual([ENQ]);
    return { line, link };
  }

  test("a query is answered after EOT, and a refused frame is sent again", async () => {
    const { line, link } = await afterQuery();
    await feed(link, ACK, NAK, ACK, ACK);
    expect(new FrameReader().push(line.sent.join(""))).toMatchObject([
      { number: 1, text: "H|\\^&|||NADI\r" },
      { number: 1 },
      { number: 2, text: "L|1|N\r" },
      { kind: "eot" },
    ]);
  });

  test("a reply is given up after six refusals, or 15 s of silence", async () => {
    const refused = await afterQuery();
    await feed(refused.link, ACK, NAK.repeat(6));
    expect(refused.line.sent).toEqual([...Array(6).fill(toFrames(REPLY)[0]), EOT]);

    const ignored = await afterQuery();
    await vi.advanceTimersByTimeAsync(15_000);
    expect(ignored.line.sent).toEqual([EOT]);
  });

  test("a busy analyzer is asked again after 10 s, and wins when both bid", async () => {
    const { line, link } = await afterQuery();
    await feed(link, NAK);
    await vi.advanceTimersByTimeAsync(9999);
    expect(line.sent).toEqual([]);
    await vi.advanceTimersByTimeAsync(1);

    await feed(link, ENQ, ENQ, toFrame(1, RESULT, true), EOT);

    expect(line.sent).toEqual([ENQ, ACK, ACK, ENQ]);
    expect(line.submitted).toEqual([RESULT]);
  });
});

describe("HL7", () => {
  const linkOn = (line, ack = null) => new Hl7Link(line, { ack, zona: "WIB" });
  const statuses = (line) => line.sent.map((block) => /MSA\|([^\r]*)/.exec(block)[1]);

  test("messages survive being merged and cut anywhere", async () => {
    const property = fc.asyncProperty(fc.array(field, { maxLength: 5 }), cuts, async (values, points) => {
      const messages = values.map((value) => `${ORU}NTE|||${value}\r`);
      const line = aLine();
      await feed(linkOn(line), ...cut(messages.map(toBlock).join("\n"), points));
      expect(line.submitted).toEqual(messages);
      expect(statuses(line)).toEqual(messages.map(() => "AA|77"));
    });
    await fc.assert(property, SEEDED);
  });

  test("after random bytes the next message is still taken", async () => {
    const property = fc.asyncProperty(noise, async (bytes) => {
      const line = aLine();
      await feed(linkOn(line), bytes, toBlock(ORU));
      expect(line.submitted.at(-1)).toBe(ORU);
    });
    await fc.assert(property, SEEDED);
  });

  test("only what is stored is accepted, and an ACK is not answered", async () => {
    const line = aLine({ replies: null });
    const link = linkOn(line);
    line.isDiskFull = true;
    await feed(link, toBlock(ORU));
    line.isDiskFull = false;
    await feed(link, toBlock(ORU + "x".repeat(2_000_000)), toBlock("bukan HL7"));
    await feed(link, toBlock(ORU.replace("ORU^R01", "ACK^Q03")), toBlock(ORU.trimEnd()));
    await feed(link, toBlock(ORU.replace("ORU^R01", "ORM^O01")));

    expect(statuses(line)).toEqual(["AE|77", "AR|77", "AR|", "AA|77", "AE|77"]);
    expect(line.storedAtWrite.slice(0, 4)).toEqual(["", "", "", ORU]);
  });

  test("the ACK has the profile's layout and the branch's time", async () => {
    vi.useFakeTimers({ now: new Date("2026-03-01T17:30:00Z") });
    const line = aLine();
    await feed(linkOn(line, PRESETS["mindray-bc"].profil.ack), toBlock(ORU));
    expect(line.sent).toEqual([
      "\x0bMSH|^~\\&|NADI|LIS|Uji|Lab|20260302003000||ACK^R01|77|P|2.3.1||||||UNICODE\rMSA|AA|77\r\x1c\r",
    ]);
  });
});
