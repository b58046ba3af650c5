import { conflict, insertOne, invalid, orNotFound, requireUser, type Context } from "@nadi/platform/server";
import { findAllergyToName } from "@nadi/rekam-medis/contract.server";
import type * as v from "valibot";
import { anestesiChanged } from "../contract";
import { lockOperasi, rowsOf } from "../operasi/query.server";
import type { Operasi, ReasonedInput } from "../operasi/schema";
import { timeInCase } from "../operasi/time.server";
import { READING_NAMES, type Entri, type EntriForm } from "./schema";

const TABLE = "operasi_anestesi";

type Input = v.InferOutput<typeof EntriForm>;

/** By their own time, withdrawn ones too. */
export async function listEntri(ctx: Context, operasiId: string): Promise<Entri[]> {
  return (await rowsOf<Entri>(ctx, TABLE, operasiId)).sort((a, b) => Number(a.waktu) - Number(b.waktu));
}

function checkReadings(input: Extract<Input, { jenis: "vital" }>): void {
  const { sistolik, diastolik } = input;
  if (READING_NAMES.every((name) => input[name] === null))
    throw invalid("sistolik", "Isi paling sedikit satu tanda vital.");
  if ((sistolik === null) !== (diastolik === null))
    throw invalid(sistolik === null ? "sistolik" : "diastolik", "Isi sistolik dan diastolik bersama.");
  if (sistolik !== null && diastolik && diastolik >= sistolik)
    throw invalid("diastolik", "Harus lebih rendah dari sistolik.");
}

/** A reason is asked once for each drug, so that topping it up is not held back. */
async function checkAllergy(ctx: Context, operasi: Operasi, nama: string): Promise<void> {
  const warning = await findAllergyToName(ctx, operasi.pasien_id, nama);
  if (!warning) return;
  const isAnswered = (await listEntri(ctx, operasi.id)).some(
    (entri) => entri.nama === nama && entri.alasan_alergi && !entri.alasan_batal,
  );
  if (!isAnswered) throw invalid("alasan_alergi", `${warning} Tulis alasannya bila tetap diberikan.`);
}

export async function addEntri(ctx: Context, input: Input): Promise<void> {
  const { id, jam, ...entri } = input;
  const operasi = await lockOperasi(ctx, id);
  if (!operasi.masuk_at) throw conflict("Catatan anestesi dimulai setelah sign in.");
  if (input.jenis === "vital") checkReadings(input);
  if ((input.jenis === "obat" || input.jenis === "cairan") && !input.alasan_alergi)
    await checkAllergy(ctx, operasi, input.nama);
  if (!jam && operasi.pindah_at) throw invalid("jam", "Pasien sudah dipindahkan. Isi jam kejadiannya.");
  await insertOne(ctx.db, TABLE, {
    ...entri,
    ...((entri.jenis === "cairan" || entri.jenis === "keluaran") && { satuan: "mL" }),
    operasi_id: id,
    waktu: timeInCase(ctx, operasi.masuk_at, jam),
    petugas_nama: requireUser(ctx).nama,
  });
  ctx.publish(anestesiChanged);
}

export async function withdrawEntri(ctx: Context, { id, alasan }: ReasonedInput): Promise<void> {
  const { operasi_id } = await orNotFound(
    ctx.db(TABLE).where({ id }).select<{ operasi_id: string }[]>("operasi_id"),
  );
  await lockOperasi(ctx, operasi_id);
  const changed = await ctx.db(TABLE).where({ id, alasan_batal: null }).update({ alasan_batal: alasan });
  if (changed === 0) throw conflict("Catatan ini sudah dicabut.");
  ctx.publish(anestesiChanged);
}
