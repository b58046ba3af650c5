import { listZat } from "@nadi/master/contract.server";
import { lockPasien } from "@nadi/pasien/contract.server";
import { normalizeText } from "@nadi/platform/format";
import { conflict, invalid, sql, type Context } from "@nadi/platform/server";
import {
  alergiChanged,
  rekamMedisChanged,
  type Alergi,
  type AlergiItem,
  type AllergyConflict,
  type Drug,
} from "../contract";
import { conflictsBetween, drugNamed } from "./matching";
import type { ALERGI_ANSWERS, AlergiForm, AlergiLine } from "./schema";

type Answer = keyof typeof ALERGI_ANSWERS;

function activeAlergi(ctx: Context, pasienId: string): Promise<AlergiItem[]> {
  return ctx
    .db("alergi")
    .where({ pasien_id: pasienId, alasan_cabut: null })
    .orderBy(["created_at", "nama"])
    .select<AlergiItem[]>("id", "zat_id", "golongan", "nama", "reaksi", "perlu_kode");
}

export async function getAlergi(ctx: Context, pasienId: string): Promise<Alergi> {
  const items = await activeAlergi(ctx, pasienId);
  if (items.length > 0) return { state: "known", names: items.map(({ nama }) => nama), items };
  const [state = "unrecorded"] = await ctx
    .db("status_alergi")
    .where({ pasien_id: pasienId })
    .pluck<Answer[]>("status");
  return { state, names: [], items };
}

/** For a list of patients. Each of them is in the map. */
export async function summarizeAlergi(
  ctx: Context,
  pasienIds: string[],
): Promise<Map<string, Pick<Alergi, "state" | "names">>> {
  const rows = await sql<{ id: string; names: string[]; answer: Answer | null }>(
    ctx.db,
    `select wanted.id, (select status from status_alergi where pasien_id = wanted.id) as answer,
            array(select nama from alergi where pasien_id = wanted.id and alasan_cabut is null order by created_at, nama) as names
       from unnest(?::uuid[]) wanted (id)`,
    [pasienIds],
  );
  return new Map(
    rows.map(({ id, names, answer }) => [
      id,
      { names, state: names.length > 0 ? "known" : (answer ?? "unrecorded") },
    ]),
  );
}

export async function findAllergyConflicts(
  ctx: Context,
  pasienId: string,
  drugs: Drug[],
): Promise<AllergyConflict[]> {
  const items = await activeAlergi(ctx, pasienId);
  return items.length > 0 ? conflictsBetween(items, drugs, await listZat(ctx)) : [];
}

/** The warning for a drug whose name was typed, not picked from the products. */
export async function findAllergyToName(
  ctx: Context,
  pasienId: string,
  nama: string,
): Promise<string | null> {
  const [found] = await findAllergyConflicts(ctx, pasienId, [drugNamed(nama, await listZat(ctx))]);
  return found?.message ?? null;
}

function announce(ctx: Context, pasienId: string): void {
  ctx.emit(alergiChanged, { pasienId });
  ctx.publish(rekamMedisChanged);
}

async function setAnswer(ctx: Context, pasienId: string, status: Answer): Promise<void> {
  await ctx
    .db("status_alergi")
    .insert({ pasien_id: pasienId, status })
    .onConflict(["klinik_id", "pasien_id"])
    .merge(["status"]);
}

async function addAlergi(
  ctx: Context,
  pasienId: string,
  lines: AlergiLine[],
  known: AlergiItem[],
): Promise<void> {
  const substances = await listZat(ctx);
  const names = new Set(known.map(({ nama }) => normalizeText(nama)));
  for (const line of lines) {
    const zat = substances.find(({ id }) => id === line.zat_id);
    if (line.zat_id && !zat) throw invalid("alergi", `Zat ${line.nama} tidak ditemukan.`);
    const nama = zat?.nama ?? line.golongan ?? line.nama;
    if (names.has(normalizeText(nama))) throw invalid("alergi", `Alergi ${nama} sudah tercatat.`);
    names.add(normalizeText(nama));
    await ctx
      .db("alergi")
      .insert({ ...line, nama, golongan: zat ? null : line.golongan, pasien_id: pasienId });
  }
  // Should these be retracted, an older "none" must not come back as if it had just been asked.
  await setAnswer(ctx, pasienId, "unrecorded");
}

/** Adds allergies, or records the answer of a patient who has none. It never removes one. */
export async function recordAlergi(
  ctx: Context,
  pasienId: string,
  { alergi, status_alergi }: AlergiForm,
): Promise<void> {
  await lockPasien(ctx, pasienId);
  const before = await getAlergi(ctx, pasienId);
  if (alergi.length > 0) await addAlergi(ctx, pasienId, alergi, before.items);
  else if (!status_alergi || status_alergi === before.state) return;
  else if (before.state !== "known") await setAnswer(ctx, pasienId, status_alergi);
  else if (status_alergi === "none")
    throw conflict(
      `Pasien ini tercatat alergi ${before.names.join(", ")}. Cabut catatan itu dulu bila keliru.`,
    );
  else return;
  announce(ctx, pasienId);
}

export async function retractAlergi(
  ctx: Context,
  pasienId: string,
  id: string,
  alasan: string,
): Promise<void> {
  await lockPasien(ctx, pasienId);
  const changed = await ctx
    .db("alergi")
    .where({ id, pasien_id: pasienId, alasan_cabut: null })
    .update({ alasan_cabut: alasan });
  if (changed === 0) throw conflict("Alergi ini sudah dicabut.");
  announce(ctx, pasienId);
}

/** What older systems hold for a patient without allergies. It is no proof that anyone asked. */
const MEANS_NONE = /^(0|tidak( ada)?( alergi)?|tdk( ada)?|tak ada|disangkal|nihil|none|no|negatif|n a|)$/;

/** A bare plus sign says that there is one. */
export const meansNoAlergi = (text: string): boolean =>
  !text.includes("+") && MEANS_NONE.test(normalizeText(text));

/** Keeps an older system's free text as it is. Tells whether it was new. */
export async function importAlergi(ctx: Context, pasienId: string, text: string): Promise<boolean> {
  if (meansNoAlergi(text)) return false;
  await lockPasien(ctx, pasienId);
  // Retracted ones too, so that importing again does not bring back what was coded.
  const stored = await ctx.db("alergi").where({ pasien_id: pasienId }).pluck<string[]>("nama");
  if (stored.some((nama) => normalizeText(nama) === normalizeText(text))) return false;
  await ctx.db("alergi").insert({ pasien_id: pasienId, nama: text.trim(), perlu_kode: true });
  await setAnswer(ctx, pasienId, "unrecorded");
  announce(ctx, pasienId);
  return true;
}

/** Replaces imported text by the allergies that it means. */
export async function codeAlergi(
  ctx: Context,
  pasienId: string,
  id: string,
  lines: AlergiLine[],
): Promise<void> {
  if (lines.length === 0) throw invalid("alergi", "Pilih paling sedikit satu penyebab.");
  await retractAlergi(ctx, pasienId, id, `Dikodekan menjadi ${lines.map(({ nama }) => nama).join(", ")}`);
  const known = await activeAlergi(ctx, pasienId);
  const fresh = lines.filter(
    (line) => !known.some(({ nama }) => normalizeText(nama) === normalizeText(line.nama)),
  );
  await addAlergi(ctx, pasienId, fresh, known);
}
