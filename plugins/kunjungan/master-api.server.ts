/** The `master/kunjungan` calls, which read a visit by an encoded id and change one field at a time. */
import { choice, id, isId, optional, text } from "@nadi/platform/schema";
import { conflict, defineApi, invalid, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { toApi } from "./api.server";
import { patchKunjungan } from "./kunjungan/kunjungan.server";
import { getKunjungan, lockOwnKunjungan } from "./kunjungan/query.server";
import { changePenjamin, moveKunjungan } from "./ubah/ubah.server";

const ChangeInput = v.object({
  key: choice(
    ["keterangan", "poli_id", "penjamin_id"],
    "Yang dapat diubah: keterangan, poli_id, penjamin_id",
  ),
  value: optional(text({ max: 500 })),
  /** The patient whose visit the caller believes it to be. */
  pasien: optional(id()),
  alasan: optional(text({ max: 500 })),
});

async function change(ctx: Context, id: string, input: v.InferOutput<typeof ChangeInput>): Promise<void> {
  const { key, value } = input;
  if (key === "keterangan") {
    await lockOwnKunjungan(ctx, id);
    return patchKunjungan(ctx, id, { keterangan: value });
  }
  ctx.require(key === "poli_id" ? "kunjungan.poli" : "kunjungan.penjamin");
  if (!isId(value)) throw invalid("value", "Isi dengan id yang sah.");
  const alasan = input.alasan ?? "Diubah lewat API";
  if (key === "poli_id") await moveKunjungan(ctx, { id, poli_id: value, dokter_id: null, alasan });
  else await changePenjamin(ctx, { id, penjamin_id: value, alasan });
}

export const masterKunjunganApi = [
  defineApi({
    method: "GET",
    path: "master/kunjungan",
    summary: "Lihat kunjungan, dengan id biasa atau dalam base64",
    access: "kunjungan.read",
    input: v.object({ id_kunjungan: text({ max: 60 }) }),
    async handle(ctx, { id_kunjungan: given }) {
      const decoded = isId(given) ? given : Buffer.from(given, "base64").toString();
      return { data: toApi(await getKunjungan(ctx, decoded)) };
    },
  }),
  defineApi({
    method: "PUT",
    path: "master/kunjungan/:id_kunjungan",
    summary: "Ubah satu isian kunjungan",
    access: "kunjungan.register",
    input: ChangeInput,
    async handle(ctx, input, args) {
      const { id, pasien_id } = await getKunjungan(ctx, args.id("id_kunjungan"));
      if (input.pasien && input.pasien !== pasien_id)
        throw conflict("Kunjungan ini milik pasien lain.", { field: "pasien" });
      await change(ctx, id, input);
      return { data: toApi(await getKunjungan(ctx, id)) };
    },
  }),
];
