import { normalizeText, searchWords } from "@nadi/platform/format";
import { defineCheck, sql, type Context } from "@nadi/platform/server";
import type { Pasien } from "../contract";
import { CARD_MARK, LIKENESS_MARK, pairRecords } from "../ganda/pairs.server";
import { nameSounds } from "./sounds";

// A name's tokens hold only letters and digits, so the marks below keep the other kinds apart from them.

/** `MLT-000123`, `00-01-23` and `123` are one token: clerks say only the count. */
export function recordNumberToken(noRm: string): string {
  return `#${noRm.replace(/\D/g, "").replace(/^0+/, "")}`;
}

/** `0812…` and `+62 812…` are one token. */
export function phoneToken(phone: string): string {
  return `@${phone.replace(/\D/g, "").replace(/^(620?|0)/, "")}`;
}

/** Two records that share one of these are compared when duplicates are looked for. */
function likenessTokens({ nama, tgl_lahir, jenis_kelamin, telepon, no_bpjs }: Pasien): string[] {
  const sounds = nameSounds(nama);
  return [
    ...new Set(sounds.slice(0, 2).map((sound) => `${tgl_lahir}${jenis_kelamin}${sound}`)),
    ...(telepon && /\d{6}/.test(phoneToken(telepon)) ? [`${phoneToken(telepon)}${sounds.join(" ")}`] : []),
  ]
    .map((key) => LIKENESS_MARK + key)
    .concat(no_bpjs ? [CARD_MARK + no_bpjs] : []);
}

/** `dropped` are the tokens that these replace. */
export async function addTokens(
  ctx: Context,
  patients: readonly Pasien[],
  dropped: string[] = [],
): Promise<void> {
  const rows = patients.map((pasien) => ({
    id: pasien.id,
    nama_norm: normalizeText(pasien.nama),
    tokens: [
      ...searchWords(pasien.nama),
      recordNumberToken(pasien.no_rm),
      ...(pasien.telepon ? [phoneToken(pasien.telepon)] : []),
      ...likenessTokens(pasien),
    ],
  }));
  await sql(
    ctx.db,
    `insert into pasien_token (pasien_id, nama_norm, token)
     select id, nama_norm, unnest(tokens) from json_to_recordset(?) as given (id uuid, nama_norm text, tokens text[])`,
    [JSON.stringify(rows)],
  );
  await pairRecords(ctx, [...dropped, ...rows.flatMap(({ tokens }) => tokens)]);
}

export async function replaceTokens(ctx: Context, pasien: Pasien): Promise<void> {
  const dropped = await ctx
    .db("pasien_token")
    .where({ pasien_id: pasien.id })
    .delete()
    .returning<{ token: string }[]>("token");
  await addTokens(
    ctx,
    [pasien],
    dropped.map(({ token }) => token),
  );
}

export const searchableCheck = defineCheck("Setiap pasien dapat dicari", async (ctx) => {
  const lost = await sql<{ no_rm: string }>(
    ctx.db,
    "select no_rm from pasien where not exists (select from pasien_token where pasien_id = pasien.id)",
  );
  return lost.map(({ no_rm }) => `Pasien ${no_rm} tidak ada di indeks pencarian`);
});
