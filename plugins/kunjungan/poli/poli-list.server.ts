import { dokterOfUser, listPoli } from "@nadi/master/contract.server";
import { choice, date, optional, text } from "@nadi/platform/schema";
import { ListQuery, readQuery, type Context } from "@nadi/platform/server";
import type { Tab } from "@nadi/platform/ui";
import * as v from "valibot";
import { OPEN_STATUSES, POLI_TAHAP, type TahapStatus, type WorklistRow } from "../contract";
import { locate, type Located } from "../tahap/position.server";
import { findTahap } from "../tahap/registry.server";
import { countWorklist, pickWorklist } from "../tahap/worklist.server";

const ALL_POLI = "semua";

const TABS = {
  antrean: { label: "Dalam antrean", statuses: OPEN_STATUSES },
  dilewati: { label: "Dilewati", statuses: ["skipped"] },
  selesai: { label: "Sudah diperiksa", statuses: ["done"] },
} as const;

const Query = v.object({
  status: optional(choice(["antrean", "dilewati", "selesai"])),
  poli: optional(text()),
  tanggal: optional(date()),
  q: optional(text()),
  page: ListQuery.entries.page,
});

const COLUMNS = [
  ...([
    "id",
    "status",
    "tanggal",
    "no_antrean",
    "prioritas",
    "tahap_status",
    "tahap_since",
    "tahap_kembali",
  ] as const),
  ...(["pasien_id", "nama", "no_rm", "tgl_lahir", "jenis_kelamin"] as const),
  ...(["poli_id", "poli_nama", "poli_jenis", "dokter_nama", "penjamin_id", "penjamin_nama"] as const),
  ...(["sumber", "kegiatan_sehat", "asal_id", "keterangan", "alasan_susulan"] as const),
];

export type PoliRow = Located<Pick<WorklistRow, (typeof COLUMNS)[number]>> & { href?: string };

interface PoliList {
  rows: PoliRow[];
  total: number;
  tabs: Tab[];
  tanggal: string;
  poli: { value: string; label: string }[];
  usualPoli: string;
  linkLabel: string;
  /** No plugin has a screen for the examination, so the list ends it. */
  endsHere: boolean;
}

export async function loadPoliList(ctx: Context, params: URLSearchParams): Promise<PoliList> {
  const { status, poli: wanted, tanggal, q, page } = readQuery(Query, params);
  const poli = await listPoli(ctx);
  const dokter = await dokterOfUser(ctx);
  const covered = dokter
    ? await ctx
        .db("dokter_pengganti")
        .where({ tanggal: ctx.today(), pengganti_id: dokter.id })
        .pluck<string[]>("poli_id")
    : [];
  const own = poli.filter(({ id }) => dokter?.poli_ids.includes(id) || covered.includes(id));
  // A doctor with one poli lands on it.
  const usualPoli = (own.length === 1 && own[0]?.id) || ALL_POLI;
  const poliId = poli.find(({ id }) => id === (wanted ?? usualPoli))?.id;
  const query = { tahap: POLI_TAHAP, poliId, tanggal, filter: q };
  const counts = await countWorklist(ctx, query);
  const countOf = (statuses: readonly TahapStatus[]): number =>
    statuses.reduce((sum, each) => sum + counts[each], 0);
  const { statuses: shown } = TABS[status ?? "antrean"];
  const rows = await locate(
    ctx,
    await pickWorklist(ctx, { ...query, statuses: shown, page: page ?? 1 }, COLUMNS),
  );
  const link = findTahap(ctx, POLI_TAHAP);
  const href = link?.permission && ctx.can(link.permission) ? link.href : undefined;
  return {
    rows: rows.map((row) => Object.assign(row, { href: href?.(row.id) })),
    total: countOf(shown),
    tabs: Object.entries(TABS).map(([value, { label, statuses }]) => ({
      value,
      label,
      count: countOf(statuses),
    })),
    tanggal: tanggal ?? ctx.today(),
    poli: [
      { value: ALL_POLI, label: "Semua poli" },
      ...poli.map(({ id, nama }) => ({ value: id, label: nama })),
    ],
    usualPoli,
    linkLabel: link?.action ?? "Periksa",
    endsHere: !link?.href,
  };
}
