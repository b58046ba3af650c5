import { conflict, forbidden, orNotFound, requireUser, type Context } from "@nadi/platform/server";
import { papanChanged } from "../contract";
import type { Papan } from "./schema";

/** To anyone who is no member, a board does not exist. */
export function getPapan(ctx: Context, id: string): Promise<Papan> {
  return orNotFound(
    ctx
      .db("papan as p")
      .join("papan_anggota as a", "a.papan_id", "p.id")
      .where({ "p.id": id, "a.user_id": requireUser(ctx).id })
      .select<Papan[]>("p.id", "p.version", "nama", "keterangan", "arsip", "peran"),
    "Papan tidak ditemukan, atau Anda bukan anggotanya.",
  );
}

/** Every change starts here. The lock makes a board's changes take turns, so none is made on an outdated order. */
export async function changePapan(
  ctx: Context,
  id: string,
  needs: "anggota" | "pemilik" = "anggota",
): Promise<Papan> {
  await ctx.db("papan").where({ id }).select("id").forNoKeyUpdate();
  const papan = await getPapan(ctx, id);
  if (needs === "pemilik" && papan.peran !== "pemilik")
    throw forbidden("Hanya pemilik papan yang dapat melakukan ini.");
  if (papan.peran === "pengamat") throw forbidden("Sebagai pengamat, Anda hanya dapat melihat papan ini.");
  if (needs === "anggota" && papan.arsip) throw conflict("Papan ini sudah diarsipkan.");
  ctx.publish(papanChanged(id));
  return papan;
}
