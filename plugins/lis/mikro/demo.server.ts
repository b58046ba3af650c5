import type { Context, Demo } from "@nadi/platform/server";
import type { Item } from "../order/types";
import { saveKultur } from "./kultur.server";
import { listAntibiotik, listOrganisme } from "./master.server";

const ORGANISMS = ["Escherichia coli", "Escherichia coli", "Klebsiella pneumoniae"];
/** The zones that are seen, in millimetres. */
const ZONES: Record<string, [number, number]> = {
  AMP: [6, 20],
  CRO: [16, 30],
  CIP: [18, 32],
  SXT: [8, 24],
  NIT: [16, 24],
  MEM: [25, 33],
};

export async function growUrineCulture(ctx: Context, { random }: Demo, item: Item): Promise<void> {
  const nama = random.pick(ORGANISMS);
  const organisme_id = (await listOrganisme(ctx)).find((each) => each.nama === nama)?.id ?? "";
  const uji = (await listAntibiotik(ctx)).flatMap(({ id, kode }) => {
    const zones = ZONES[kode];
    return zones
      ? [{ antibiotik_id: id, metode: "zona" as const, nilai: String(random.int(...zones)), manual: null }]
      : [];
  });
  await saveKultur(ctx, {
    item_id: item.id,
    hasil_id: item.hasil_id,
    pertumbuhan: "tumbuh",
    gram: "Batang Gram negatif",
    catatan: null,
    sementara: false,
    isolat: [{ organisme_id, jumlah: ">100.000 CFU/mL", uji }],
  });
}
