import { lockPasien } from "@nadi/pasien/contract.server";
import {
  conflict,
  invalid,
  orNotFound,
  RecordModel,
  requireUser,
  updateVersioned,
  type Context,
} from "@nadi/platform/server";
import { rawatInapChanged, type RawatInap } from "../contract";
import { momentOf } from "../moment.server";
import { getRawatInap } from "../rawat/query.server";
import { lockAdmitted } from "../rawat/stay.server";
import { updateRegister } from "./register.server";
import { labourLimits } from "./settings.server";
import { mayGiveBirth } from "./who";
import type { AfterbirthForm, Birth, Labour, Partus, PartusForm, Reading, ReadingForm } from "./schema";

/** Waters may break weeks before a birth, but a mistyped year must not pass. */
const EARLIEST_SIGN_MS = 60 * 86_400_000;

class PartusModel extends RecordModel {
  static override tableName = "partus";

  gravida!: number;
  plasenta_at!: Date | null;
}

/** Reads several stays at once, and gives a function that picks one's labour. */
export async function loadLabours(ctx: Context, kunjunganIds: string[]): Promise<(id: string) => Labour> {
  type Owned<Row> = (Row & { kunjungan_id: string })[];
  const ofStays = (table: string) => ctx.db(table).whereIn("kunjungan_id", kunjunganIds);
  const partus = await ofStays("partus").select<Owned<Partus>>("*");
  const readings = await ofStays("partograf").orderBy(["waktu", "id"]).select<Owned<Reading>>("*");
  const births = await ofStays("partus_bayi as b")
    .leftJoin("kunjungan_ringkas as k", "k.id", "b.bayi_id")
    .orderBy(["b.waktu", "b.id"])
    .select<Birth[]>("b.*", "k.pasien_id", "k.nama", "k.no_rm");
  return (id) => {
    const isOwn = (row: { kunjungan_id: string }): boolean => row.kunjungan_id === id;
    return {
      limits: labourLimits(ctx),
      partus: partus.find(isOwn) ?? null,
      readings: readings.filter(isOwn),
      births: births.filter(isOwn),
    };
  };
}

export async function getLabour(ctx: Context, kunjunganId: string): Promise<Labour> {
  return (await loadLabours(ctx, [kunjunganId]))(kunjunganId.toLowerCase());
}

export async function lockMother(ctx: Context, kunjunganId: string): Promise<RawatInap> {
  await lockPasien(ctx, (await getRawatInap(ctx, kunjunganId)).pasien_id);
  const stay = await lockAdmitted(ctx, kunjunganId);
  if (!mayGiveBirth(stay, ctx.today())) throw conflict("Persalinan dicatat pada rawat inap ibunya.");
  ctx.publish(rawatInapChanged);
  return stay;
}

/** Labour often starts in the emergency room, so its times may lie up to a day before admission. */
export function labourStart({ masuk_at }: RawatInap): { at: Date; what: string } {
  return { at: new Date(masuk_at.getTime() - 86_400_000), what: "sehari sebelum masuk" };
}

/** Starts the labour's record, or corrects its heading. */
export async function savePartus(ctx: Context, kunjunganId: string, form: PartusForm): Promise<void> {
  await lockMother(ctx, kunjunganId);
  const { gravida, para, abortus, minggu, version } = form;
  if (para + abortus >= gravida)
    throw invalid("gravida", "Gravida mencakup kehamilan ini, jadi harus lebih dari para ditambah abortus.");
  const earliest = { at: new Date(ctx.now().getTime() - EARLIEST_SIGN_MS), what: "batas yang wajar" };
  const timeOf = (sign: "mulas" | "ketuban"): Date | null => {
    const moment = { tanggal: form[`${sign}_tanggal`], jam: form[`${sign}_jam`] };
    return moment.tanggal || moment.jam ? momentOf(ctx, moment, earliest, `${sign}_jam`) : null;
  };
  const patch = { gravida, para, abortus, minggu, mulas_at: timeOf("mulas"), ketuban_at: timeOf("ketuban") };
  const { partus } = await getLabour(ctx, kunjunganId);
  if (partus) await updateVersioned(ctx, PartusModel, { id: partus.id, version: version ?? 0, patch });
  else await ctx.db("partus").insert({ ...patch, kunjungan_id: kunjunganId });
}

export async function recordReading(
  ctx: Context,
  kunjunganId: string,
  { tanggal, jam, ...values }: ReadingForm,
): Promise<void> {
  const stay = await lockMother(ctx, kunjunganId);
  const { sistolik, diastolik, his_kali, his_detik } = values;
  if (Object.values(values).every((value) => value === null))
    throw invalid("djj", "Isi paling sedikit satu hasil.");
  if (diastolik !== null && diastolik >= (sistolik ?? 0))
    throw invalid("diastolik", "Diastolik harus lebih rendah dari sistolik.");
  if (his_detik !== null && !his_kali) throw invalid("his_kali", "Isi juga berapa kali his dalam 10 menit.");
  await ctx.db("partograf").insert({
    ...values,
    kunjungan_id: kunjunganId,
    waktu: momentOf(ctx, { tanggal, jam }, labourStart(stay)),
    penulis_nama: requireUser(ctx).nama,
  });
}

/** It leaves the graph, and stays in the table. */
export async function withdrawReading(
  ctx: Context,
  kunjunganId: string,
  id: string,
  alasan: string,
): Promise<void> {
  await lockMother(ctx, kunjunganId);
  const reading = ctx.db("partograf").where({ id, kunjungan_id: kunjunganId, alasan_batal: null });
  await orNotFound(
    reading.update({ alasan_batal: alasan }).returning<object[]>("id"),
    "Catatan ini sudah dibatalkan.",
  );
}

export async function saveAfterbirth(ctx: Context, kunjunganId: string, form: AfterbirthForm): Promise<void> {
  const ibu = await lockMother(ctx, kunjunganId);
  const { partus, births } = await getLabour(ctx, kunjunganId);
  const first = births.find(({ alasan_batal }) => !alasan_batal);
  if (!partus || !first) throw conflict("Catat dahulu data persalinan dan kelahiran bayinya.");
  const { version, tanggal, jam, ...values } = form;
  const plasenta_at = momentOf(ctx, { tanggal, jam }, { at: first.waktu, what: "bayi lahir" });
  await updateVersioned(ctx, PartusModel, { id: partus.id, version, patch: { ...values, plasenta_at } });
  await updateRegister(ctx, ibu, await getLabour(ctx, kunjunganId));
}
