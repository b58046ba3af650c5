import { addDays, type PlainDate } from "@nadi/platform/format";
import { requireUser, sql, type Context } from "@nadi/platform/server";
import { getPapan } from "./access.server";
import type { Anggota, Board, KartuFace, Kolom, Label, Papan, Peran } from "./schema";

const DUE_WITHIN_DAYS = 3;

export interface PapanRow extends Omit<Papan, "peran" | "version"> {
  /** Null for a board that the user sees only as a manager, of which the rest is left out. */
  peran: Peran | null;
  pemilik: string | null;
  terbuka: number;
  terlambat: number;
}

export function listPapan(ctx: Context): Promise<PapanRow[]> {
  return sql<PapanRow>(
    ctx.db,
    `select p.id, p.nama, case when peran is not null then keterangan end as keterangan, arsip, peran, cards.*,
            (select string_agg(u.nama, ', ' order by u.nama) from papan_anggota o join users u on u.id = o.user_id
              where o.papan_id = p.id and o.peran = 'pemilik') as pemilik
       from papan p
       left join papan_anggota a on a.papan_id = p.id and a.user_id = :user
      cross join lateral (
        select count(*) as terbuka, count(*) filter (where tenggat < :today) as terlambat
          from papan_kartu k join papan_kolom c on c.id = k.kolom_id
         where k.papan_id = p.id and not c.selesai and peran is not null) as cards
      where peran is not null or :manages
      order by p.nama`,
    { user: requireUser(ctx).id, today: ctx.today(), manages: ctx.can("kanban.kelola") },
  );
}

export async function listAnggota(ctx: Context, papanId: string): Promise<Anggota[]> {
  return ctx
    .db("papan_anggota as a")
    .join("users as u", "u.id", "a.user_id")
    .where({ papan_id: papanId })
    .orderBy("nama")
    .select<Anggota[]>("user_id", "nama", "peran");
}

export async function listKolom(ctx: Context, papanId: string): Promise<Omit<Kolom, "kartu">[]> {
  return ctx
    .db("papan_kolom")
    .where({ papan_id: papanId })
    .orderBy("urutan")
    .select<Omit<Kolom, "kartu">[]>("id", "nama", "selesai");
}

export async function listLabel(ctx: Context, papanId: string): Promise<Label[]> {
  return ctx
    .db("papan_label")
    .where({ papan_id: papanId })
    .orderBy("nama")
    .select<Label[]>("id", "nama", "warna");
}

export async function getBoard(ctx: Context, id: string): Promise<Board> {
  const papan = await getPapan(ctx, id);
  const cards = await sql<KartuFace>(
    ctx.db,
    `select k.id, kolom_id, judul, petugas_id, u.nama as petugas, tenggat, label_ids::text[],
            (select count(*) from papan_butir where kartu_id = k.id) as butir,
            (select count(*) from papan_butir where kartu_id = k.id and selesai) as butir_selesai,
            (select count(*) from papan_komentar where kartu_id = k.id) as komentar,
            (select count(*) from papan_lampiran where kartu_id = k.id) as lampiran
       from papan_kartu k left join users u on u.id = k.petugas_id
      where papan_id = ? and kolom_id is not null order by urutan`,
    [id],
  );
  const kolom = (await listKolom(ctx, id)).map((each) => ({
    ...each,
    kartu: cards.filter(({ kolom_id }) => kolom_id === each.id),
  }));
  return { ...papan, kolom, anggota: await listAnggota(ctx, id), label: await listLabel(ctx, id) };
}

export interface DueKartu {
  id: string;
  judul: string;
  tenggat: PlainDate;
  papan_id: string;
  papan: string;
}

/** The user's unfinished cards that are overdue, or due in the next days. */
export function listDue(ctx: Context): Promise<DueKartu[]> {
  return sql<DueKartu>(
    ctx.db,
    `select k.id, judul, tenggat, p.id as papan_id, p.nama as papan
       from papan_kartu k
       join papan_kolom c on c.id = k.kolom_id and not c.selesai
       join papan p on p.id = k.papan_id and not p.arsip
       join papan_anggota a on a.papan_id = p.id and a.user_id = k.petugas_id
      where petugas_id = ? and tenggat <= ? order by tenggat, k.id`,
    [requireUser(ctx).id, addDays(ctx.today(), DUE_WITHIN_DAYS)],
  );
}
