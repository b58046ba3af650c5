import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { addDays, formatDate } from "@nadi/platform/format";
import {
  conflict,
  createLink,
  defineSetting,
  linkAddress,
  notFound,
  orNotFound,
  sendMail,
  sql,
  type Context,
} from "@nadi/platform/server";
import { SURVEI_PATH } from "../paths";
import { keluhanChanged } from "../topics";
import type { Answer } from "./schema";

const OPEN_DAYS = 30;

export const lowScore = defineSetting<number>({
  key: "crm.nilai_rendah",
  label: "Nilai survei yang dilaporkan kepada admin",
  hint: "Nilai ini dan yang lebih rendah, dari 1 sampai 5.",
  default: 2,
  min: 1,
  max: 4,
});

export interface Survei {
  id: string;
  kunjungan_id: string;
  link_id: string;
  dijawab: Date | null;
}

/** A visit has one link, so a reprinted receipt and a message carry the same. Null once it is answered or too old. */
export async function surveyLink(ctx: Context, kunjunganId: string): Promise<string | null> {
  const { id: kunjungan_id, tanggal, status } = await getKunjungan(ctx, kunjunganId);
  if (status === "cancelled" || tanggal < addDays(ctx.today(), -OPEN_DAYS)) return null;
  const find = (): Promise<Survei | undefined> =>
    ctx.db("survei").where({ kunjungan_id }).first<Survei | undefined>();
  if (!(await find())) {
    const link = await createLink(ctx, SURVEI_PATH, { hours: (OPEN_DAYS + 1) * 24 });
    await ctx.db("survei").insert({ kunjungan_id, link_id: link.id }).onConflict().ignore();
  }
  const survei = await find();
  return survei && !survei.dijawab ? linkAddress(ctx, { id: survei.link_id, path: SURVEI_PATH }) : null;
}

export async function lastVisitSurveyLink(ctx: Context, pasien_id: string): Promise<string> {
  const [id] = await ctx
    .db("kunjungan")
    .where({ pasien_id, induk_id: null })
    .whereNot({ status: "cancelled" })
    .orderBy("waktu", "desc")
    .limit(1)
    .pluck<string[]>("id");
  if (!id) throw notFound("Pasien ini belum pernah berkunjung.");
  const link = await surveyLink(ctx, id);
  if (!link) throw conflict(`Kunjungan terakhirnya sudah dinilai, atau sudah lebih dari ${OPEN_DAYS} hari.`);
  return link;
}

export function surveiOfLink(ctx: Context): Promise<Survei> {
  return orNotFound<Survei>(ctx.db("survei").where({ link_id: ctx.link?.id }));
}

/** The mail names no patient and quotes nothing, since it leaves the clinic. */
async function alertAdmins(ctx: Context, kunjunganId: string, score: number, origin: string): Promise<void> {
  const { poli_nama, tanggal } = await getKunjungan(ctx, kunjunganId);
  const admins = await sql<{ login: string }>(
    ctx.db,
    `select login from users join user_role on user_id = users.id join role on role.id = role_id
      where role.kode = 'admin' and users.aktif and login like '%@%'`,
  );
  const text = `Seorang pasien ${poli_nama} pada ${formatDate(tanggal)} memberi nilai ${score} dari 5.\n\nTindak lanjuti dari Beranda: ${origin}/page/dashboard`;
  for (const { login } of admins)
    await sendMail(ctx, { to: login, subject: `Nilai survei rendah di ${ctx.klinik.nama}`, text });
  ctx.publish(keluhanChanged);
}

export async function answerSurvei(
  ctx: Context,
  kunjungan_id: string,
  answer: Answer,
  origin: string,
): Promise<void> {
  const lowest = Math.min(
    answer.nilai,
    answer.nilai_dokter ?? answer.nilai,
    answer.nilai_tunggu ?? answer.nilai,
  );
  const rendah = lowest <= lowScore.get(ctx);
  const changed = await ctx
    .db("survei")
    .where({ kunjungan_id, dijawab: null })
    .update({ ...answer, rendah, dijawab: ctx.now() });
  if (changed === 0) throw conflict("Kunjungan ini sudah dinilai. Terima kasih.");
  if (rendah) await alertAdmins(ctx, kunjungan_id, lowest, origin);
}
