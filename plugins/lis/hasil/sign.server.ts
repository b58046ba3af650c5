/** The analyst's validation and the doctor's verification. */
import { dokterOfUser } from "@nadi/master/contract.server";
import { audit, conflict, requireUser, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import {
  idsOf,
  isInputOf,
  lockItems,
  patchItems,
  withDerived,
  type LockedItems,
} from "../order/query.server";
import { isSigned, ITEM_STATES, type Item, type ItemStatus } from "../order/types";
import { oneSigner } from "../settings.server";
import { answerWarnings } from "./answer.server";
import { UNSIGNED } from "./choose.server";
import { isOutdated, loadYardsticks } from "./context.server";
import { findHolds } from "./holds.server";
import type { ReasonedItems, Seen, ValidateForm } from "./schema";

export function assertUnchanged(items: Item[], seen: Seen[]): void {
  const changed = items.find((item) =>
    seen.some(({ id, hasil_id }) => id === item.id && hasil_id !== item.hasil_id),
  );
  if (changed) throw conflict(`Hasil ${changed.nama} baru saja berubah. Periksa lagi, lalu ulangi.`);
}

/** A calculated result waits with its inputs. */
export async function assertReady(ctx: Context, locked: LockedItems, status: ItemStatus): Promise<void> {
  const { items, all } = locked;
  const other = items.find((item) => item.status !== status);
  if (other) throw conflict(`${other.nama} kini berstatus "${ITEM_STATES[other.status].label}".`);
  const involved = all.filter((each) => items.some((item) => item === each || isInputOf(each, item)));
  const holds = await findHolds(ctx, involved);
  const held = involved.find(({ id }) => holds.has(id));
  if (held) throw conflict(`${held.nama} ditahan: ${holds.get(held.id)}`);
  const yardstick = await loadYardsticks(ctx, locked.visit, items);
  const outdated = items.find((item) => isOutdated(item, yardstick(item)));
  const remedy = status === "resulted" ? "Buka Isi hasil, lalu Simpan." : "Kembalikan ke analis.";
  if (outdated)
    throw conflict(`Nilai rujukan atau satuan ${outdated.nama} berubah sejak hasilnya diisi. ${remedy}`);
}

export async function validateResults(
  ctx: Context,
  { hasil }: v.InferOutput<typeof ValidateForm>,
): Promise<void> {
  const user = requireUser(ctx);
  const locked = await lockItems(ctx, idsOf(hasil));
  assertUnchanged(locked.items, hasil);
  await assertReady(ctx, locked, "resulted");
  await answerWarnings(ctx, locked, hasil);
  await patchItems(ctx, locked.items, {
    status: "validated",
    validator_id: user.id,
    validator_nama: user.nama,
    divalidasi_at: ctx.now(),
    alasan_kembali: null,
  });
}

export async function verifyResults(ctx: Context, hasil: Seen[]): Promise<void> {
  const user = requireUser(ctx);
  const locked = await lockItems(ctx, idsOf(hasil));
  const { items, all, visit } = locked;
  assertUnchanged(items, hasil);
  await assertReady(ctx, locked, "validated");
  // Otherwise an input could still change under a result that no longer can.
  const open = all.filter((each) => !items.includes(each) && !isSigned(each) && each.status !== "cancelled");
  for (const item of items) {
    const input = open.find((each) => isInputOf(each, item));
    if (input) throw conflict(`${item.nama} dihitung dari ${input.nama}. Setujui keduanya bersama.`);
  }
  const own = items.filter(({ validator_id }) => validator_id === user.id);
  if (own.length > 0) {
    if (!oneSigner.get(ctx))
      throw conflict(
        "Hasil ini Anda setujui sendiri sebagai analis. Persetujuan kedua harus oleh orang lain.",
      );
    const detail = { tes: own.map(({ nama }) => nama) };
    await audit(ctx, { action: "approve.own", entity: "kunjungan", id: visit.id, detail });
  }
  await patchItems(ctx, items, {
    status: "verified",
    verifikator_id: user.id,
    verifikator_nama: user.nama,
    verifikator_sip: (await dokterOfUser(ctx))?.no_sip ?? null,
    diverifikasi_at: ctx.now(),
  });
}

/** Sends unreleased results back to the analyst, unsigned, with those that are calculated from them. */
export async function returnResults(
  ctx: Context,
  { ids, alasan }: v.InferOutput<typeof ReasonedItems>,
): Promise<void> {
  const locked = await lockItems(ctx, ids);
  const returned = withDerived(locked).filter((item) => item.hasil_id ?? locked.items.includes(item));
  const released = returned.find(({ status }) => status === "released");
  if (released) throw conflict(`${released.nama} sudah dirilis. Ubah lewat ralat.`);
  const empty = returned.find((item) => !item.hasil_id || item.status === "received");
  if (empty) throw conflict(`${empty.nama} belum punya hasil.`);
  await patchItems(ctx, returned, { ...UNSIGNED, status: "resulted", alasan_kembali: alasan });
}
