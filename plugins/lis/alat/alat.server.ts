import {
  insertMany,
  invalid,
  orNotFound,
  RecordModel,
  sql,
  updateVersioned,
  type Context,
} from "@nadi/platform/server";
import type * as v from "valibot";
import { HEARTBEAT_SECONDS, type Device, type Heartbeat } from "../bridge/wire";
import { isSameUnit } from "../katalog/satuan";
import { PRESETS, type Preset } from "./presets";
import type { Profil } from "./profil";
import {
  alatChanged,
  type Alat,
  type AlatEdit,
  type AlatForm,
  type AlatStatus,
  type Kode,
  type ProfilEdit,
} from "./schema";

class AlatModel extends RecordModel {
  static override tableName = "lab_alat";
  static override jsonAttributes = ["profil"];

  cabang_id!: string;
  nama!: string;
  preset!: string;
  profil!: Profil;
  host!: string | null;
  port!: number;
}

const COLUMNS = ["id", "version", "aktif", "nama", "preset", "profil", "host", "port"];
const SILENT_AFTER_SECONDS = HEARTBEAT_SECONDS * 4;

export async function listAlat(ctx: Context): Promise<Alat[]> {
  return ctx.db("lab_alat").where({ cabang_id: ctx.cabang.id }).orderBy("nama").select<Alat[]>(COLUMNS);
}

export function getAlat(ctx: Context, id: string): Promise<Alat> {
  const query = ctx.db("lab_alat").where({ id, cabang_id: ctx.cabang.id }).select<Alat[]>(COLUMNS);
  return orNotFound(query, "Alat tidak ditemukan.");
}

/** One analyzer's values are settled one message at a time, so that a resend is always recognised. */
export async function lockAlat(ctx: Context, id: string): Promise<Alat> {
  await ctx.db("lab_alat").where({ id }).forNoKeyUpdate().select("id");
  return getAlat(ctx, id);
}

export async function listKode(ctx: Context, alatId: string): Promise<Kode[]> {
  return ctx
    .db("lab_alat_kode as k")
    .leftJoin("lab_tes as t", "t.id", "k.tes_id")
    .where("k.alat_id", alatId)
    .orderByRaw("k.tes_id is null, k.kode")
    .select<Kode[]>([
      ...["k.id", "k.alat_id", "k.kode", "k.tes_id", "k.satuan", "k.faktor", "k.terjemahan"],
      ...["t.nama as tes_nama", "t.satuan as tes_satuan", "t.desimal"],
    ]);
}

/** Only where the catalogue's unit is the one that the preset's factor leads to. */
async function addPresetCodes(ctx: Context, alatId: string, { codes }: Preset): Promise<void> {
  const tests = await ctx
    .db("lab_tes")
    .where({ aktif: true })
    .select<{ id: string; loinc: string | null; satuan: string | null }[]>("id", "loinc", "satuan");
  const rows = codes.flatMap(({ kode, loinc, satuan, satuan_alat, faktor }) => {
    const tes = tests.find((each) => each.loinc === loinc && isSameUnit(each.satuan, satuan));
    return tes ? [{ alat_id: alatId, kode, tes_id: tes.id, satuan: satuan_alat || null, faktor }] : [];
  });
  await insertMany(ctx.db, "lab_alat_kode", rows);
}

export async function createAlat(ctx: Context, input: AlatForm): Promise<string> {
  const preset = PRESETS[input.preset];
  const { id } = await AlatModel.query(ctx.db)
    .insert({ ...input, cabang_id: ctx.cabang.id, profil: preset.profil })
    .returning("id");
  await addPresetCodes(ctx, id, preset);
  ctx.publish(alatChanged);
  return id;
}

/** Another preset brings its own profile. The codes stay as they are. */
export async function updateAlat(
  ctx: Context,
  { id, version, ...input }: v.InferOutput<typeof AlatEdit>,
): Promise<void> {
  const isSamePreset = (await getAlat(ctx, id)).preset === input.preset;
  const patch = isSamePreset ? input : { ...input, profil: PRESETS[input.preset].profil };
  await updateVersioned(ctx, AlatModel, { id, version, patch });
  ctx.publish(alatChanged);
}

export async function saveProfil(
  ctx: Context,
  { id, version, profil }: v.InferOutput<typeof ProfilEdit>,
): Promise<void> {
  await getAlat(ctx, id);
  if (profil.protokol === "hl7" && profil.ack && !profil.ack.includes("{status}"))
    throw invalid("profil.ack", "Harus memuat {status}, supaya alat tahu bila pesannya gagal disimpan.");
  await updateVersioned(ctx, AlatModel, { id, version, patch: { profil } });
}

export async function setAlatActive(ctx: Context, id: string, aktif: boolean): Promise<void> {
  await getAlat(ctx, id);
  await ctx.db("lab_alat").where({ id }).update({ aktif });
  ctx.publish(alatChanged);
}

export function listAlatStatus(ctx: Context): Promise<AlatStatus[]> {
  return sql<AlatStatus>(
    ctx.db,
    `select a.id, a.version, a.aktif, a.nama, a.preset, a.host, a.port, s.masalah, s.antrean,
            case when not a.aktif then 'off'
                 when s.id is null then 'unseen'
                 when s.dilapor_at < app_now() - make_interval(secs => ?) then 'silent'
                 when s.masalah is not null then 'failing'
                 when s.tersambung then 'connected' else 'listening' end as sambungan,
            (select max(diterima_at) from lab_pesan where alat_id = a.id) as pesan_at,
            (select count(tes_id) from lab_alat_kode where alat_id = a.id) as jumlah_kode
       from lab_alat a left join lab_alat_status s on s.alat_id = a.id
      where a.cabang_id = ? order by not a.aktif, a.nama`,
    [SILENT_AFTER_SECONDS, ctx.cabang.id],
  );
}

/** Notes how the bridge's connections stand, and gives the analyzers that it should serve. */
export async function takeHeartbeat(ctx: Context, heartbeat: Heartbeat): Promise<Device[]> {
  const active = (await listAlat(ctx)).filter(({ aktif }) => aktif);
  const standing = async (): Promise<string> => JSON.stringify(await listAlatStatus(ctx));
  const before = await standing();
  for (const { id, ...status } of heartbeat.alat) {
    if (!active.some((alat) => alat.id === id)) continue;
    const row = { alat_id: id, dilapor_at: ctx.now(), ...status };
    await ctx.db("lab_alat_status").insert(row).onConflict(["klinik_id", "alat_id"]).merge();
  }
  if ((await standing()) !== before) ctx.publish(alatChanged);
  const { zona } = ctx.cabang;
  return active.map(({ id, nama, host, port, profil: { protokol, ack } }) => ({
    id,
    nama,
    protokol,
    host,
    port,
    ack,
    zona,
  }));
}
