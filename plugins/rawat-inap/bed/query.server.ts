import type { Context } from "@nadi/platform/server";
import { bedsChanged, rawatInapChanged, type BedCount } from "../contract";
import { sexOf, type Bed } from "./bed";

/** This branch's beds, closed ones too, by ward and room. */
export async function listBeds(ctx: Context, kamarId?: string): Promise<Bed[]> {
  return ctx
    .db("tempat_tidur_ringkas as t")
    .joinRaw(
      "left join lateral (select nama, jenis_kelamin from pasien where id = t.pasien_id limit 1) p on true",
    )
    .where({ "t.cabang_id": ctx.cabang.id, ...(kamarId && { kamar_id: kamarId }) })
    .orderByRaw("bangsal_nama, length(kamar_nama), kamar_nama, length(t.nama), t.nama")
    .select<Bed[]>("t.*", "p.nama as pasien_nama", "p.jenis_kelamin");
}

/** This branch's beds in use, by ward and class. */
export async function countBeds(ctx: Context): Promise<BedCount[]> {
  const beds = await listBeds(ctx);
  const counts = new Map<string, BedCount>();
  for (const bed of beds) {
    const { bangsal_id, bangsal_nama, kelas, status } = bed;
    if (status === "closed") continue;
    const count = counts.get(bangsal_id + kelas) ?? {
      ...{ bangsal_id, bangsal_nama, kelas },
      ...{ total: 0, free: 0, reserved: 0, occupied: 0, cleaning: 0, free_l: 0, free_p: 0 },
    };
    counts.set(bangsal_id + kelas, count);
    count.total += 1;
    count[status] += 1;
    const sex = status === "free" ? sexOf(bed, beds) : null;
    if (sex) count[sex === "L" ? "free_l" : "free_p"] += 1;
  }
  return [...counts.values()];
}

export function announceBeds(ctx: Context): void {
  ctx.emit(bedsChanged, { cabangId: ctx.cabang.id });
  ctx.publish(rawatInapChanged);
}
