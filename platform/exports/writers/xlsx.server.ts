import { Readable, type PassThrough, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import yazl from "yazl";
import { cutText } from "../../format";
import { columnLetter } from "../../imports/table/header";
import { renderBody, titleLines, type ExportCell, type ExportTable } from "./table.server";
import { FIXED_PARTS, MAIN_NAMESPACE, SHEET_PART, styleIndex, XML_START } from "./xlsx-parts";

const EXCEL_MAX_ROWS = 1_048_576;
const EXCEL_MAX_CHARS = 32_767;
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);
/** Excel's calendar is wrong or absent before this day, so earlier dates are written as text. */
const FIRST_DATE = "1900-03-01";
const WIDTHS = { text: 24, number: 12, rupiah: 16, date: 12, datetime: 18 };
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** What XML cannot hold becomes `_x0007_`, and so does the underscore of text that looks like that. */
function escapeText(text: string): string {
  return text.replace(
    /[&<>\ufffe\uffff]|[^\P{Cc}\t\n]|_(?=x[\da-fA-F]{4}_)/gu,
    (char) => ENTITIES[char] ?? `_x${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

function cellXml({ kind, text }: ExportCell, reference: string, bold: boolean): string {
  if (!text) return "";
  const isDate = kind === "date" || kind === "datetime";
  if (kind === "text" || (isDate && text < FIRST_DATE)) {
    const content = `<is><t xml:space="preserve">${escapeText(cutText(text, EXCEL_MAX_CHARS))}</t></is>`;
    return `<c r="${reference}" s="${styleIndex("text", bold)}" t="inlineStr">${content}</c>`;
  }
  const instant = kind === "datetime" ? `${text.replace(" ", "T")}Z` : text;
  const value = isDate ? (Date.parse(instant) - EXCEL_EPOCH) / 86_400_000 : text;
  return `<c r="${reference}" s="${styleIndex(kind, bold)}"><v>${value}</v></c>`;
}

function sheetStart({ columns }: ExportTable, headerLine: number): string {
  const pane = `<pane ySplit="${headerLine}" topLeftCell="A${headerLine + 1}" activePane="bottomLeft" state="frozen"/>`;
  // The column's own style keeps what is typed later, into an import template for one, as text too.
  const widths = columns.map(({ kind, label, width = Math.max(WIDTHS[kind], label.length + 2) }, index) => {
    const span = `min="${index + 1}" max="${index + 1}"`;
    return `<col ${span} width="${width}" style="${styleIndex(kind, false)}" customWidth="1"/>`;
  });
  return `${XML_START}<worksheet xmlns="${MAIN_NAMESPACE}">
<sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews>
<cols>${widths.join("")}</cols><sheetData>`;
}

async function* sheetXml(table: ExportTable): AsyncGenerator<string> {
  let line = 0;
  function row(cells: ExportCell[], bold: boolean): string {
    if (++line > EXCEL_MAX_ROWS) {
      throw new RangeError("Data melebihi batas baris Excel. Persempit filter, atau ekspor sebagai CSV.");
    }
    const content = cells.map((cell, index) => cellXml(cell, columnLetter(index) + line, bold));
    return `<row r="${line}">${content.join("")}</row>`;
  }
  const title = titleLines(table).map((text, index) => row([{ kind: "text", text }], index === 0));
  if (title.length > 0) line++;
  const labels = table.columns.map(({ label }): ExportCell => ({ kind: "text", text: label }));
  const header = row(labels, true);
  yield sheetStart(table, line) + title.join("") + header;
  yield* renderBody(table, row);
  yield "</sheetData></worksheet>";
}

export async function writeXlsx(output: Writable, table: ExportTable): Promise<void> {
  const zip = new yazl.ZipFile();
  const archive = zip.outputStream as PassThrough;
  const sheet = Readable.from(sheetXml(table), { objectMode: false });
  // yazl passes no failure along, in either direction.
  sheet.on("error", (error) => archive.destroy(error));
  zip.on("error", (error: Error) => archive.destroy(error));
  for (const [name, xml] of Object.entries(FIXED_PARTS)) zip.addBuffer(Buffer.from(XML_START + xml), name);
  zip.addReadStream(sheet, SHEET_PART);
  zip.end();
  try {
    await pipeline(archive, output);
  } finally {
    sheet.destroy();
  }
}
