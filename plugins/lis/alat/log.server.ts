/** The messages that analyzers sent, for people to look through. */
import { cutText, shortenText } from "@nadi/platform/format";
import { auditView, paginate, type Context, type ListPage, type ListQuery } from "@nadi/platform/server";
import { getAlat } from "./alat.server";
import type { Reading } from "./interpret";
import { decodeBytes } from "./message";
import { getPesan, readPesan, type Pesan } from "./pesan.server";
import type { Kiriman } from "./schema";

export interface PesanRow extends Pick<Pesan, "id" | "diterima_at" | "jenis" | "sampel"> {
  alat: string;
  dijawab: boolean;
  masuk: number;
  menunggu: number;
}

export function listPesan(ctx: Context, list: Partial<ListQuery>): Promise<ListPage<PesanRow>> {
  const count = (statuses: string): string =>
    `(select count(*) from lab_kiriman where pesan_id = p.id and status in (${statuses}))`;
  const query = ctx
    .db("lab_pesan as p")
    .join("lab_alat as a", "a.id", "p.alat_id")
    .where("a.cabang_id", ctx.cabang.id)
    .select("p.id", "p.diterima_at", "p.jenis", "p.sampel", "a.nama as alat")
    .select(
      ctx.db.raw(
        `p.balasan is not null as dijawab, ${count("'recorded', 'control'")} as masuk, ${count("'waiting'")} as menunggu`,
      ),
    );
  const rules = { search: ["p.sampel", "a.nama"], sort: { waktu: "p.diterima_at" }, tieBreaker: "p.id" };
  return paginate(query, { ...list, descending: true }, rules);
}

export interface PesanView extends Omit<Pesan, "isi" | "balasan"> {
  alat: string;
  isi: string[];
  balasan: string[];
  isComplete: boolean;
  /** Every result record as the profile reads it now. `kiriman` is absent for one that was not kept. */
  rows: (Reading & { kiriman?: Pick<Kiriman, "status" | "sebab" | "keterangan"> })[];
}

const MOST_LINES = 500;
const LONGEST_LINE = 400;

/** Images make lines of many kilobytes. */
function linesOf(text: string): string[] {
  const lines = text
    .split(/[\r\n]+/)
    .filter(Boolean)
    .slice(0, MOST_LINES);
  return lines.map((line) => shortenText(line, LONGEST_LINE));
}

export async function viewPesan(ctx: Context, id: string): Promise<PesanView> {
  const pesan = await getPesan(ctx, id);
  const alat = await getAlat(ctx, pesan.alat_id);
  await auditView(ctx, "lab_pesan", id);
  const read = readPesan(alat, pesan.isi);
  const unclaimed = await ctx.db("lab_kiriman").where({ pesan_id: id }).orderBy("id").select<Kiriman[]>("*");
  const rows = (read?.said.readings ?? []).slice(0, MOST_LINES).map((reading) => {
    const at = unclaimed.findIndex(({ kode, nilai }) => kode === reading.kode && nilai === reading.nilai);
    const [kept] = at < 0 ? [] : unclaimed.splice(at, 1);
    const kiriman = kept && { status: kept.status, sebab: kept.sebab, keterangan: kept.keterangan };
    return { ...reading, nilai: cutText(reading.nilai, 80), kiriman };
  });
  return {
    ...pesan,
    rows,
    alat: alat.nama,
    isi: linesOf(decodeBytes(pesan.isi)),
    balasan: linesOf(pesan.balasan ?? ""),
    isComplete: read?.message.isComplete ?? false,
  };
}
