import { sqlOne, type Context } from "@nadi/platform/server";
import type { Akun } from "../akun/schema";
import { POS, SUSPENSE } from "./pos";

interface Pemetaan {
  pos: string;
  metode_bayar_id: string | null;
  akun_id: string;
}

/** The clinic's accounts and its mapping, as they are now. */
export interface Bagan {
  /** In the order of their codes. */
  akun: Akun[];
  /** The clinic's own choices. Every other `pos` has its default. */
  pemetaan: Pemetaan[];
  /** The account of the payment method, else of the `pos`, else its default, else the suspense account. */
  akunOf: (pos: string, ref?: string | null) => Akun;
  /** The `pos` whose sub-ledger the account mirrors, if any. */
  controlPosOf: (akunId: string) => string | undefined;
}

export async function loadBagan(ctx: Context): Promise<Bagan> {
  const { akun, pemetaan } = await sqlOne<Pick<Bagan, "akun" | "pemetaan">>(
    ctx.db,
    `select (select coalesce(json_agg(a order by kode), '[]')
               from (select id, kode, nama, kelompok, bawaan, aktif from akun) a) as akun,
            (select coalesce(json_agg(p), '[]')
               from (select pos, metode_bayar_id, akun_id from pemetaan_akun) p) as pemetaan`,
  );
  function find(pos: string, ref?: string | null): Akun | undefined {
    const own = pemetaan.filter((row) => row.pos === pos);
    const chosen = own.find((row) => row.metode_bayar_id === ref) ?? own.find((row) => !row.metode_bayar_id);
    return akun.find(({ id, bawaan }) => (chosen ? id === chosen.akun_id : bawaan === POS.get(pos)?.akun));
  }
  return {
    akun,
    pemetaan,
    akunOf(pos, ref) {
      const found = find(pos, ref) ?? find(SUSPENSE);
      if (!found) throw new Error("The clinic has no chart of accounts.");
      return found;
    },
    controlPosOf: (akunId) => [...POS].find(([pos, { kontrol }]) => kontrol && find(pos)?.id === akunId)?.[0],
  };
}
