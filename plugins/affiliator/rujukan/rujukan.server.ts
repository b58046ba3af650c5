import { janjiBookedOnSitus } from "@nadi/compro/contract";
import { janjiChanged } from "@nadi/kunjungan/contract";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { invalid, listen, type Context } from "@nadi/platform/server";
import { syncKomisi } from "../komisi/komisi.server";
import { findActiveByKode } from "../mitra/mitra.server";
import { affiliatorChanged } from "../topics";

/** `Siti Aminah` becomes `S. A.`: enough for whoever referred her, and nothing to anyone else. */
function initialsOf(nama: string): string {
  return (nama.match(/\p{L}\S*/gu) ?? [])
    .slice(0, 3)
    .map((word) => `${Array.from(word)[0]?.toUpperCase()}.`)
    .join(" ");
}

/** `nama` is as typed: initials from the record could tell the affiliator that there is one. */
export async function referJanji(
  ctx: Context,
  affiliator_id: string,
  { janjiId, nama }: { janjiId: string; nama: string },
  sumber: "situs" | "portal",
): Promise<void> {
  await ctx
    .db("rujukan_affiliator")
    .insert({ affiliator_id, janji_id: janjiId, sumber, inisial: initialsOf(nama) })
    .onConflict()
    .ignore();
  ctx.publish(affiliatorChanged);
}

/** For a code that the patient gives at the desk. The code that an appointment was booked with comes first. */
export async function referKunjungan(ctx: Context, kode: string, kunjungan_id: string): Promise<void> {
  const affiliator_id = await findActiveByKode(ctx, kode);
  if (!affiliator_id) throw invalid("kode", "Kode ini tidak dikenal atau sudah nonaktif.");
  const { id, induk_id, nama } = await getKunjungan(ctx, kunjungan_id);
  const billed = induk_id ?? id;
  const [earlier] = await ctx
    .db("rujukan_affiliator")
    .where({ kunjungan_id: billed })
    .orWhereIn("janji_id", ctx.db("janji").where({ kunjungan_id: billed }).select("id"))
    .pluck<string[]>("affiliator_id");
  if (earlier === affiliator_id) return;
  if (earlier) throw invalid("kode", "Kunjungan ini sudah tercatat dengan kode affiliator lain.");
  await ctx
    .db("rujukan_affiliator")
    .insert({ affiliator_id, kunjungan_id: billed, sumber: "loket", inisial: initialsOf(nama) });
  await syncKomisi(ctx, { "r.kunjungan_id": billed });
  ctx.publish(affiliatorChanged);
}

/** Ties referred appointments to the visits that they became: one, or all that were missed while the plugin was off. */
export async function followJanji(ctx: Context, janjiId: string | null = null): Promise<void> {
  await ctx.db.raw(
    `update rujukan_affiliator r set kunjungan_id = j.kunjungan_id from janji j
      where j.id = r.janji_id ${janjiId ? "and r.janji_id = :janjiId" : ""} and j.kunjungan_id is not null
        and not exists (select from rujukan_affiliator where kunjungan_id = j.kunjungan_id)`,
    { janjiId },
  );
}

export const rujukanListeners = [
  listen(janjiBookedOnSitus, async (ctx, { kodeReferal, ...booked }) => {
    const affiliatorId = kodeReferal && (await findActiveByKode(ctx, kodeReferal));
    if (affiliatorId) await referJanji(ctx, affiliatorId, booked, "situs");
  }),
  listen(janjiChanged, (ctx, { janjiId }) => followJanji(ctx, janjiId)),
];
