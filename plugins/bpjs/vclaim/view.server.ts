import { addDays, formatDate, formatRupiah } from "@nadi/platform/format";
import { choice, date, optional, text } from "@nadi/platform/schema";
import { outsideLoader, readQuery } from "@nadi/platform/server";
import * as v from "valibot";
import { openClient } from "../client/client.server";
import { lookUp } from "../client/look-up.server";

type Asked = Record<"q" | "kartu" | "tanggal" | "from" | "to" | "jenis" | "status", string>;

/** A screen that shows one of VClaim's lists as it is. Columns are headers with dotted paths into a row. */
export interface View {
  title: string;
  /** Which day the date filter means, where it is not plain. */
  day?: string;
  filters: ("q" | "kartu" | "tanggal" | "periode" | "jenis" | "status")[];
  path(asked: Asked): string;
  key?: string;
  columns: Record<string, string>;
  amounts?: Record<string, string>;
}

export interface ViewData extends Pick<View, "title" | "day" | "filters"> {
  asked: Asked;
  columns: { header: string; numeric: boolean }[];
  rows: { id: string; cells: string[] }[];
  /** What must be typed before BPJS can be asked. */
  prompt: string | null;
  failure: string | null;
}

const Query = v.object({
  q: optional(text()),
  tanggal: optional(date()),
  tgl_awal: optional(date()),
  tgl_akhir: optional(date()),
  jenis: optional(choice(["1", "2"])),
  status: optional(choice(["1", "2", "3"])),
});

function textAt(row: unknown, path: string): string {
  const value = path.split(".").reduce((inner, key) => (inner as Record<string, unknown> | null)?.[key], row);
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

const asText = (value: string): string => (/^\d{4}-\d\d-\d\d$/.test(value) ? formatDate(value) : value);
const asAmount = (value: string): string =>
  /^\d+(\.\d+)?$/.test(value) ? formatRupiah(Math.round(Number(value))) : value;

function promptOf({ filters }: View, { q, kartu }: Asked): string | null {
  if (filters.includes("kartu") && !/^\d{13}$/.test(kartu)) return "Ketik 13 angka kartu BPJS.";
  return filters.includes("q") && q.length < 3
    ? "Ketik paling sedikit tiga huruf dari nama atau kodenya."
    : null;
}

export function viewLoader(view: View): ReturnType<typeof outsideLoader<ViewData>> {
  const { title, day, filters, columns, amounts = {} } = view;
  const headers = [...Object.keys(columns), ...Object.keys(amounts)].map((header) => ({
    header,
    numeric: header in amounts,
  }));
  const cellsOf = (row: unknown): string[] => [
    ...Object.values(columns).map((path) => asText(textAt(row, path))),
    ...Object.values(amounts).map((path) => asAmount(textAt(row, path))),
  ];
  return outsideLoader(async (gate, { query }): Promise<ViewData> => {
    const given = readQuery(Query, query);
    const today = await gate.transact((ctx) => ctx.today());
    const asked = {
      ...{
        q: given.q ?? "",
        kartu: given.q?.replace(/[\s.-]/g, "") ?? "",
        jenis: given.jenis ?? "2",
        status: given.status ?? "1",
      },
      ...{
        tanggal: given.tanggal ?? today,
        from: given.tgl_awal ?? addDays(today, -30),
        to: given.tgl_akhir ?? today,
      },
    };
    const prompt = promptOf(view, asked);
    const { data, failure } = await lookUp(async () =>
      prompt ? [] : (await openClient(gate, "vclaim")).list(view.path(asked), v.unknown(), view.key),
    );
    const rows = (data ?? []).map((row, index) => ({ id: String(index), cells: cellsOf(row) }));
    return { title, day, filters, asked, prompt, failure, rows, columns: headers };
  });
}
