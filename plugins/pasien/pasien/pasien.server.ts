import {
  conflict,
  defineSeries,
  explainConstraint,
  invalid,
  orNotFound,
  RecordModel,
  sql,
  toStoredRegion,
  updateVersioned,
  type Context,
} from "@nadi/platform/server";
import { isId } from "@nadi/platform/schema";
import { pasienChanged, pasienEdited, type NewPasien, type Pasien } from "../contract";
import { toProfilColumns } from "../profil/columns.server";
import { addTokens, replaceTokens } from "../search/tokens.server";
import { toIdentity } from "./identity.server";
import { PASIEN_COLUMNS, pasienQuery, profilQuery } from "./query.server";

class PasienModel extends RecordModel {
  static override tableName = "pasien";

  nama!: string;
  telepon!: string | null;
  meninggal!: boolean;
}

const BATCH_SIZE = 5000;
const NOT_FOUND = "Pasien tidak ditemukan.";

export const noRmSeries = defineSeries({ id: "no_rm", label: "Nomor rekam medis", pattern: "{KLINIK}-{N6}" });

export const pasienConstraints = [
  explainConstraint("pasien_nik", "NIK ini sudah dipakai pasien lain.", "nik"),
  explainConstraint("pasien_no_rm", "Nomor rekam medis ini sudah dipakai pasien lain.", "no_rm"),
];

/** A merged record's id gives its survivor. */
export async function getPasien(ctx: Context, id: string | undefined): Promise<Pasien> {
  const current = ctx
    .db("pasien")
    .where({ id: isId(id) ? id : null })
    .select(ctx.db.raw("coalesce(digabung_ke, id)"));
  return orNotFound(pasienQuery(ctx).where("id", current), NOT_FOUND);
}

/** Take it before adding a row that refers to the patient. It refuses a merged record, on which the row would be lost. */
export async function lockPasien(ctx: Context, id: string): Promise<Pasien> {
  const [pasien] = await pasienQuery(ctx).where({ id }).forNoKeyUpdate();
  if (pasien) return pasien;
  const { nama, no_rm } = await getPasien(ctx, id);
  throw conflict(`Data pasien ini sudah digabung ke ${nama}, No. RM ${no_rm}. Buka data itu.`);
}

/** Record numbers brought from another system may lie ahead of the counter, so those are passed over. */
export async function takeFreeNumbers(
  ctx: Context,
  count: number,
  isTaken: (number: string) => boolean,
): Promise<string[]> {
  const free: string[] = [];
  let drawn = 0;
  while (free.length < count) {
    // A long run of used numbers is crossed in growing strides, which may leave a few unused after it.
    const stride = Math.max(count - free.length, Math.floor((drawn - free.length) / 100));
    const numbers = await noRmSeries.nextMany(ctx, Math.min(stride, BATCH_SIZE));
    drawn += numbers.length;
    const used = new Set(
      await ctx.db("pasien").whereRaw("no_rm = any(?)", [numbers]).pluck<string[]>("no_rm"),
    );
    free.push(...numbers.filter((number) => !used.has(number) && !isTaken(number)));
  }
  return free;
}

/** Adds all or none, a few statements per 5,000, and answers in the order given. Parse with `PasienInput` first. */
export async function createManyPasien(
  ctx: Context,
  inputs: readonly (NewPasien & { sidik_impor?: string })[],
  /** Numbers that later calls will bring, so that none of them is generated now. */
  reserved?: ReadonlySet<string>,
): Promise<Pasien[]> {
  const identities = inputs.map((input) => toIdentity(input, ctx.today()));
  const regions = await Promise.all(inputs.map(({ wilayah_kode }) => toStoredRegion(wilayah_kode)));
  const profiles = await Promise.all(inputs.map((input) => toProfilColumns(input)));
  const given = new Set(inputs.map(({ no_rm }) => no_rm));
  const isTaken = (number: string): boolean => given.has(number) || Boolean(reserved?.has(number));
  const needed = inputs.filter(({ no_rm }) => no_rm == null).length;
  const numbers = (await takeFreeNumbers(ctx, needed, isTaken)).values();
  const rows = identities.map((row, index) => ({
    ...row,
    ...regions[index],
    no_rm: inputs[index]?.no_rm ?? numbers.next().value,
    ...profiles[index],
    sidik_impor: inputs[index]?.sidik_impor ?? null,
  }));
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))].join(", ");
  const created: Pasien[] = [];
  for (let start = 0; start < rows.length; start += BATCH_SIZE) {
    const batch = await sql<Pasien>(
      ctx.db,
      `insert into pasien (${columns}) select ${columns} from json_populate_recordset(null::pasien, ?)
       returning ${PASIEN_COLUMNS.join(", ")}`,
      [JSON.stringify(rows.slice(start, start + BATCH_SIZE))],
    );
    await addTokens(ctx, batch);
    created.push(...batch);
  }
  ctx.publish(pasienChanged);
  return created;
}

export function createPasien(ctx: Context, input: NewPasien): Promise<Pasien> {
  return orNotFound(createManyPasien(ctx, [input]));
}

async function checkIbu(ctx: Context, ibuId: string, child: Partial<NewPasien>): Promise<void> {
  const ibu = await getPasien(ctx, ibuId);
  if (ibu.jenis_kelamin !== "P" || ibu.tgl_lahir >= (child.tgl_lahir ?? ctx.today()))
    throw invalid("ibu_id", "Pilih pasien perempuan yang lebih tua dari pasien ini.");
}

/** Of the wider identity, only the fields that are given change. */
export async function updatePasien(
  ctx: Context,
  { id, version, meninggal, ...input }: NewPasien & Pick<Pasien, "id" | "version" | "meninggal">,
): Promise<Pasien> {
  await lockPasien(ctx, id);
  const before = await orNotFound(profilQuery(ctx).where({ id }));
  if (input.ibu_id && input.ibu_id !== before.ibu_id)
    await checkIbu(ctx, input.ibu_id, { ...before, ...input });
  const identity = toIdentity(input, ctx.today());
  // The form shows an estimated birth date like any other; sending it back does not make it exact.
  if (identity.tgl_lahir === before.tgl_lahir) identity.lahir_perkiraan = before.lahir_perkiraan;
  const region = await toStoredRegion(input.wilayah_kode, before);
  await updateVersioned(ctx, PasienModel, {
    id,
    version,
    patch: {
      ...identity,
      ...region,
      ...(await toProfilColumns(input, before)),
      meninggal,
      ...(!meninggal && { waktu_meninggal: null }),
    },
  });
  // Typing a name over the alias identifies the patient too.
  if (identity.nama !== before.nama) await ctx.db("pasien").where({ id }).update({ tanpa_identitas: false });
  const pasien = await getPasien(ctx, id);
  await replaceTokens(ctx, pasien);
  ctx.emit(pasienEdited, { pasienId: id });
  ctx.publish(pasienChanged);
  return pasien;
}

/** Records a death, or with null takes it back. */
export async function setMeninggal(
  ctx: Context,
  pasienId: string,
  death: { waktu: Date | null } | null,
): Promise<void> {
  const { id } = await lockPasien(ctx, pasienId);
  await ctx
    .db("pasien")
    .where({ id })
    .update({ meninggal: death !== null, waktu_meninggal: death?.waktu ?? null });
  ctx.publish(pasienChanged);
}

/** Gives a phone number to a patient who has none. One that is on record stays. */
export async function fillTelepon(ctx: Context, pasienId: string, telepon: string): Promise<void> {
  const before = await lockPasien(ctx, pasienId);
  if (before.telepon) return;
  const { id, version } = before;
  await updateVersioned(ctx, PasienModel, { id, version, patch: { telepon } });
  await replaceTokens(ctx, await getPasien(ctx, id));
  ctx.emit(pasienEdited, { pasienId: id });
  ctx.publish(pasienChanged);
}
