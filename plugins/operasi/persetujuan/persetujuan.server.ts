import { getProfil } from "@nadi/pasien/contract.server";
import { ageOn } from "@nadi/platform/format";
import { insertOne, invalid, requireUser, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { operasiChanged } from "../contract";
import { addToTimeline, lockOperasi, rowsOf } from "../operasi/query.server";
import { describeTindakan, type Operasi } from "../operasi/schema";
import { describePersetujuan, JENIS_PERSETUJUAN, type Persetujuan, type PersetujuanForm } from "./schema";

const TABLE = "operasi_persetujuan";
const ADULT_YEARS = 18;

type Input = v.InferOutput<typeof PersetujuanForm>;

/** Oldest first, without the signatures' images. The last of each kind stands. */
export async function listPersetujuan(ctx: Context, operasiId: string): Promise<Persetujuan[]> {
  const rows = await rowsOf<Persetujuan & { tanda_tangan: unknown }>(ctx, TABLE, operasiId);
  return rows.map(({ tanda_tangan, ...row }) => row);
}

async function checkSigner(ctx: Context, operasi: Operasi, input: Input): Promise<void> {
  if (!input.penanda_nama) throw invalid("penanda_nama", "Tulis nama yang menyatakannya.");
  if (!input.hubungan) throw invalid("hubungan", "Wajib dipilih");
  if (input.hubungan !== "sendiri" && input.penanda_nama === operasi.nama)
    throw invalid("penanda_nama", "Ini nama pasien. Tulis nama keluarga atau walinya.");
  if (!input.tanda_tangan && !input.di_kertas)
    throw invalid(
      "tanda_tangan",
      "Minta tanda tangannya, atau tandai bahwa formulir kertas sudah ditandatangani.",
    );
  if (input.hubungan !== "sendiri" || ageOn(operasi.tgl_lahir, ctx.today()).years >= ADULT_YEARS) return;
  const { status_kawin } = await getProfil(ctx, operasi.pasien_id);
  if ((status_kawin ?? "1") === "1")
    throw invalid("hubungan", "Pasien belum dewasa. Orang tua atau walinya yang menyatakan.");
}

/** A change of mind is a new statement. Gives its id. */
export async function recordPersetujuan(ctx: Context, input: Input): Promise<string> {
  const { id: operasi_id, di_kertas, ...stated } = input;
  const operasi = await lockOperasi(ctx, operasi_id);
  const isWaived = stated.keputusan === "darurat";
  if (!isWaived) await checkSigner(ctx, operasi, input);
  else if (!operasi.cito)
    throw invalid("keputusan", "Hanya operasi cito yang dapat berjalan tanpa persetujuan.");
  else ctx.require("operasi.sign");
  const row = {
    ...stated,
    ...(isWaived && { penanda_nama: null, hubungan: null, tanda_tangan: null }),
    operasi_id,
    paket_id: operasi.paket_id,
    sisi: operasi.sisi,
    tindakan: describeTindakan(operasi),
    petugas_nama: requireUser(ctx).nama,
  };
  const id = await insertOne(ctx.db, TABLE, row);
  await addToTimeline(ctx, operasi, {
    sumber: { jenis: TABLE, id },
    judul: JENIS_PERSETUJUAN[row.jenis],
    facts: describePersetujuan(row),
  });
  ctx.publish(operasiChanged);
  return id;
}
