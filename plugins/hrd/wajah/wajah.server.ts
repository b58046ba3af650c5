import {
  conflict,
  discardFile,
  invalid,
  saveUpload,
  seal,
  unseal,
  type Context,
  type Gate,
  type Outcome,
} from "@nadi/platform/server";
import type * as v from "valibot";
import type { Clocking, Masalah } from "../absen/schema";
import { lockKaryawan, lockSelf } from "../karyawan/staff.server";
import { matchesFaces } from "../settings.server";
import { CONSENT, DETECTOR, MATCH_DISTANCE, type EnrolForm } from "./face";

const PURPOSE = "hrd.wajah";

async function sealedFaceOf(ctx: Context, karyawanId: string): Promise<string | undefined> {
  const [sealed] = await ctx
    .db("wajah_karyawan")
    .where({ karyawan_id: karyawanId })
    .pluck<string[]>("ciri_secret");
  return sealed;
}

export async function isEnrolled(ctx: Context, karyawanId: string): Promise<boolean> {
  return Boolean(await sealedFaceOf(ctx, karyawanId));
}

/** Compared here, so that an enrolled face never leaves the server. */
export async function judgeFace(
  ctx: Context,
  karyawanId: string,
  { foto_id, skor_wajah, ciri_wajah }: Clocking,
): Promise<Masalah | undefined> {
  if (!foto_id) return "tanpa-foto";
  if ((skor_wajah ?? 0) < DETECTOR.scoreThreshold) return "tanpa-wajah";
  const sealed = matchesFaces.get(ctx) && (await sealedFaceOf(ctx, karyawanId));
  if (!sealed) return undefined;
  const enrolled = unseal<number[]>(PURPOSE, sealed);
  if (!enrolled || !ciri_wajah) return "wajah-beda";
  const distance = Math.hypot(...enrolled.map((value, index) => value - (ciri_wajah[index] ?? 0)));
  return distance <= MATCH_DISTANCE ? undefined : "wajah-beda";
}

export async function forgetFace(ctx: Context, karyawanId: string): Promise<void> {
  await lockKaryawan(ctx, karyawanId);
  const removed = await ctx
    .db("wajah_karyawan")
    .where({ karyawan_id: karyawanId })
    .delete()
    .returning<{ foto_id: string }[]>("foto_id");
  for (const { foto_id } of removed) await discardFile(ctx, foto_id);
}

/** Only the person themselves can enrol, since only they can consent. */
export function enrolWithPhoto(
  gate: Gate,
  { foto, ciri_wajah, setuju }: v.InferOutput<typeof EnrolForm>,
): Promise<Outcome> {
  if (!setuju) throw invalid("setuju", "Wajah hanya disimpan dengan persetujuan Anda.");
  return saveUpload(gate, foto, {
    field: "foto",
    readers: { permission: ["hrd.karyawan.write", "hrd.absensi.read"] },
    async save(ctx, foto_id) {
      if (!matchesFaces.get(ctx)) throw conflict("Klinik ini tidak memakai pencocokan wajah.");
      const { id } = await lockSelf(ctx);
      await forgetFace(ctx, id);
      await ctx
        .db("wajah_karyawan")
        .insert({ karyawan_id: id, foto_id, persetujuan: CONSENT, ciri_secret: seal(PURPOSE, ciri_wajah) });
      return { message: "Wajah Anda terdaftar." };
    },
  });
}

/** A face is kept for clocking in, so not after its owner has left. */
export async function forgetLeavers(ctx: Context): Promise<void> {
  const ids = await ctx
    .db("wajah_karyawan as w")
    .join("karyawan as k", "k.id", "w.karyawan_id")
    .where("k.aktif", false)
    .pluck<string[]>("k.id");
  for (const id of ids) await forgetFace(ctx, id);
}
