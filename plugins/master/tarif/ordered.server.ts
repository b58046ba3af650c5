/** Tariffs that only a department's order may charge. Charged elsewhere, the work is paid twice or never done. */
import { defineRegistry, invalid, type Context, type Contribution } from "@nadi/platform/server";
import type { Tarif } from "../contract";
import { listTarif } from "./tarif.server";

interface OrderedTarif {
  /** The department, as it is named to users. */
  unit: string;
  ids(ctx: Context): Promise<string[]>;
}

const departments = defineRegistry<OrderedTarif>("master.orderedTarif");

/** Keeps a department's tariffs from the cashier, procedures and quick tests. List it in `definePlugin`. */
export const defineOrderedTarif = (department: OrderedTarif): Contribution => departments.add(department);

/** The department of each such tariff, by its id. */
export async function findOrderedTarif(ctx: Context): Promise<Map<string, string>> {
  const units = new Map<string, string>();
  for (const department of departments.enabled(ctx))
    for (const id of await department.ids(ctx)) units.set(id, department.unit);
  return units;
}

/** The active tariffs that need no order. */
export async function listDirectTarif(ctx: Context): Promise<Tarif[]> {
  const ordered = await findOrderedTarif(ctx);
  return (await listTarif(ctx)).filter(({ id }) => !ordered.has(id));
}

export async function assertDirectTarif(
  ctx: Context,
  { id, nama }: Pick<Tarif, "id" | "nama">,
  field = "tarif_id",
): Promise<void> {
  const unit = (await findOrderedTarif(ctx)).get(id);
  if (unit) throw invalid(field, `${nama} diminta lewat ${unit}, dan biayanya masuk sendiri ke tagihan.`);
}
