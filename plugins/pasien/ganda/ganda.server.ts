import { conflict, paginate, type Context, type ListPage, type ListQuery } from "@nadi/platform/server";
import { pasienChanged, type Pasien } from "../contract";
import { pasienQuery } from "../pasien/query.server";

/** Two records that may be one person. The older is offered as the one to keep. */
export interface Dugaan {
  id: string;
  older: Pasien;
  newer: Pasien;
  alasan: string;
}

const COUNT_AHEAD = 1000;

/** One card outweighs the rest. Otherwise two NIKs are two people, and so are twins. */
const MAY_BE_ONE = `exists (
  select from pasien a, pasien b
   where a.id = d.pasien_id and b.id = d.pasien_lain_id and a.digabung_ke is null and b.digabung_ke is null
     and not a.tanpa_identitas and not b.tanpa_identitas
     and (a.no_bpjs = b.no_bpjs or num_nulls(a.nik, b.nik) > 0 and (a.ibu_id = b.ibu_id and a.nama <> b.nama) is not true)
  offset 0)`;

function whyAlike(a: Pasien, b: Pasien): string {
  if (a.no_bpjs && a.no_bpjs === b.no_bpjs) return "Kartu BPJS sama";
  return a.tgl_lahir === b.tgl_lahir ? "Nama mirip, tanggal lahir sama" : "Nama mirip, telepon sama";
}

/** Likely duplicates, the most recently registered first. */
export async function suggestDuplicates(ctx: Context, page: number | null = 1): Promise<ListPage<Dugaan>> {
  // Ordered here too, so that counting stops at its cap.
  const alike = ctx.db("dugaan_ganda").distinct("pasien_id", "pasien_lain_id").orderByRaw("1 desc, 2 desc");
  const undecided = ctx.db
    .from(alike.as("d"))
    .whereRaw(MAY_BE_ONE)
    .whereRaw(
      "not exists (select from bukan_ganda where pasien_id = d.pasien_lain_id and pasien_lain_id = d.pasien_id)",
    )
    .select({ newer: "pasien_id", older: "pasien_lain_id" });
  const pairs = await paginate<{ older: string; newer: string }>(
    undecided,
    { page, descending: true },
    { sort: { newer: "newer" }, tieBreaker: "older", countAhead: COUNT_AHEAD },
  );
  const ids = pairs.data.flatMap(({ older, newer }) => [older, newer]);
  const byId = new Map((await pasienQuery(ctx).whereIn("id", ids)).map((pasien) => [pasien.id, pasien]));
  const data = pairs.data.flatMap((pair) => {
    const [older, newer] = [byId.get(pair.older), byId.get(pair.newer)];
    return older && newer ? [{ id: older.id + newer.id, older, newer, alasan: whyAlike(older, newer) }] : [];
  });
  return { ...pairs, data };
}

/** They are two people, and are not suggested again. */
export async function dismissPair(ctx: Context, ids: [string, string]): Promise<void> {
  const [pasien_id, pasien_lain_id] = ids.toSorted();
  if (pasien_id === pasien_lain_id) throw conflict("Pilih dua data pasien yang berbeda.");
  await ctx.db("bukan_ganda").insert({ pasien_id, pasien_lain_id }).onConflict().ignore();
  ctx.publish(pasienChanged);
}

export interface MergeRow {
  id: string;
  waktu: string;
  pasien_id: string;
  tetap: string;
  ganda: string;
  alasan: string;
  petugas: string | null;
  /** Set once it has been undone. */
  alasan_batal: string | null;
}

export function listMerges(ctx: Context, list: Partial<ListQuery>): Promise<ListPage<MergeRow>> {
  const merges = ctx
    .db("penggabungan as g")
    .join("pasien as a", "a.id", "g.pasien_id")
    .join("pasien as b", "b.id", "g.pasien_asal_id")
    .leftJoin("users", "users.id", "g.created_by")
    .leftJoin("pemisahan", "pemisahan.penggabungan_id", "g.id")
    .select(
      "g.id",
      "g.created_at as waktu",
      "g.pasien_id",
      "g.alasan",
      "users.nama as petugas",
      "pemisahan.alasan as alasan_batal",
    )
    .select(
      ctx.db.raw("a.nama || ' (' || a.no_rm || ')' as tetap, b.nama || ' (' || b.no_rm || ')' as ganda"),
    );
  return paginate(
    ctx.db.from(merges.as("rows")),
    { ...list, descending: true },
    { search: ["tetap", "ganda"], sort: { waktu: "waktu" } },
  );
}
