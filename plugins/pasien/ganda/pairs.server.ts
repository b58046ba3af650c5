/** Pairs are found when a record is saved, since comparing all patients takes seconds in a large clinic. */
import { defineCheck, sql, type Context } from "@nadi/platform/server";
import { nameSounds, shareSounds } from "../search/sounds";

export const LIKENESS_MARK = "~";
export const CARD_MARK = `${LIKENESS_MARK}bpjs`;

/** A token that more records share, such as a placeholder phone, says nothing. */
const MAX_SHARING = 8;

interface Sharing {
  token: string;
  records: { id: string; nama: string }[];
}

function pairsOf({
  token,
  records,
}: Sharing): { pasien_id: string; pasien_lain_id: string; token: string }[] {
  const heard = records.map(({ id, nama }) => ({ id, sounds: nameSounds(nama) }));
  return heard.flatMap((newer) =>
    heard
      .filter((older) => older.id < newer.id)
      .filter((older) => token.startsWith(CARD_MARK) || shareSounds(older.sounds, newer.sounds))
      .map((older) => ({ pasien_id: newer.id, pasien_lain_id: older.id, token })),
  );
}

/** Pairs afresh the records that now have those tokens. */
export async function pairRecords(ctx: Context, changed: readonly string[]): Promise<void> {
  const tokens = [...new Set(changed.filter((token) => token.startsWith(LIKENESS_MARK)))];
  // Two desks that save the same person at once would not see each other's record.
  await ctx.db.raw("select pg_advisory_xact_lock(hashtextextended(?, 0))", [`ganda:${ctx.klinik.id}`]);
  const shared = await sql<Sharing>(
    ctx.db,
    `with dropped as (delete from dugaan_ganda where token = any(:tokens))
     select changed as token, json_agg(sharing) as records from unnest(:tokens::text[]) changed
      cross join lateral (
        select pasien_id as id, nama_norm as nama from pasien_token where token = changed limit ${MAX_SHARING + 1}) sharing
      group by changed having count(*) between 2 and ${MAX_SHARING}`,
    { tokens },
  );
  const pairs = shared.flatMap(pairsOf);
  if (pairs.length === 0) return;
  await sql(
    ctx.db,
    `insert into dugaan_ganda (pasien_id, pasien_lain_id, token)
     select pasien_id, pasien_lain_id, token from json_populate_recordset(null::dugaan_ganda, ?)`,
    [JSON.stringify(pairs)],
  );
}

/** Of names that only sound alike, SQL cannot judge. A phone's token may stand for a name of titles alone. */
export const pairedCheck = defineCheck(
  "Pasien yang nama dan tanggal lahirnya sama diduga ganda",
  async (ctx) => {
    const missed = await sql<{ no_rm: string }>(
      ctx.db,
      `select distinct (select no_rm from pasien where id = newer.id)
       from (select token, array_agg(pasien_id) as ids, array_agg(nama_norm) as names from pasien_token
              where token ^@ :mark and not token ^@ :phone group by token having count(*) between 2 and ${MAX_SHARING}) sharing,
            unnest(ids, names) older (id, nama), unnest(ids, names) newer (id, nama)
      where older.id < newer.id and older.nama = newer.nama
        and not exists (select from dugaan_ganda where pasien_id = newer.id and pasien_lain_id = older.id offset 0)`,
      { mark: LIKENESS_MARK, phone: `${LIKENESS_MARK}@` },
    );
    return missed.map(({ no_rm }) => `Pasien ${no_rm} tidak ada di daftar dugaan ganda`);
  },
);
