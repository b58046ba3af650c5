import { conflict, type Context } from "@nadi/platform/server";
import type { Operasi } from "../operasi/schema";

/** The database refuses this too. Naming the case tells whose sign-out was forgotten. */
export async function assertRoomFree(ctx: Context, { kamar_id, kamar_nama }: Operasi): Promise<void> {
  const [nomor] = await ctx.db("operasi").where({ kamar_id, status: "running" }).pluck<string[]>("nomor");
  if (nomor)
    throw conflict(
      `${kamar_nama ?? "Kamar ini"} masih dipakai operasi ${nomor}. Selesaikan sign out-nya, atau pindahkan jadwal ke kamar lain.`,
      { code: "operasi_kamar_dipakai" },
    );
}

/** The calendar keeps bookings apart, but a case may run late. An anaesthetist may oversee two rooms. */
export async function assertSurgeonFree(
  ctx: Context,
  { operator_id, operator_nama }: Pick<Operasi, "operator_id" | "operator_nama">,
): Promise<void> {
  await ctx.db("dokter").where({ id: operator_id }).forNoKeyUpdate();
  const [nomor] = await ctx.db("operasi").where({ operator_id, status: "running" }).pluck<string[]>("nomor");
  if (nomor)
    throw conflict(
      `${operator_nama} masih mengerjakan operasi ${nomor}. Selesaikan sign out-nya, atau ganti operator.`,
      { code: "operasi_operator_sibuk" },
    );
}
