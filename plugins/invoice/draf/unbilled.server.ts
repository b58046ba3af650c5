import type { PlainDate } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import type { Knex } from "knex";
import { describeVisits } from "../read.server";
import type { BilledVisit } from "../schema";

export interface VisitScope {
  penjamin_id: string | null;
  /** Keeps the visits of this company's members only. */
  badan_usaha_id?: string | null;
  /** A draft whose own visits count as unbilled. */
  invoice_id?: string | null;
}

/** This branch's shares that are owed, and are on no invoice, draft or other claim. */
function unbilledShares(ctx: Context, ownInvoiceId: string | null = null): Knex.QueryBuilder {
  return ctx
    .db("piutang")
    .where({ "piutang.cabang_id": ctx.cabang.id, pos: "piutang_penjamin", penagihan_id: null })
    .where("sisa", ">", 0)
    .whereRaw(
      "not exists (select from invoice_kunjungan where piutang_id = piutang.id and aktif and invoice_id is distinct from ?)",
      [ownInvoiceId],
    );
}

export function unbilledVisits(ctx: Context, scope: VisitScope): Knex.QueryBuilder<object, BilledVisit[]> {
  const shares = unbilledShares(ctx, scope.invoice_id)
    .where({ penjamin_id: scope.penjamin_id })
    .select("id", "kunjungan_id", "penjamin_id", "sisa as jumlah");
  const visits = describeVisits(ctx, shares);
  if (!scope.badan_usaha_id) return visits;
  const members = ctx.db("anggota_badan_usaha").where({ badan_usaha_id: scope.badan_usaha_id });
  return visits.whereIn("k.pasien_id", members.select("pasien_id"));
}

export interface Unbilled {
  id: string;
  nama: string;
  kunjungan: number;
  sejak: PlainDate;
  jumlah: number;
}

/** By guarantor, whoever has waited longest first. */
export async function listUnbilled(ctx: Context): Promise<Unbilled[]> {
  return unbilledShares(ctx)
    .groupBy("penjamin_id", "debitur")
    .orderBy(["sejak", "nama"])
    .select<Unbilled[]>(
      ctx.db.raw(`penjamin_id as id, debitur as nama, count(distinct kunjungan_id) as kunjungan,
                  min(tanggal) as sejak, sum(sisa)::bigint as jumlah`),
    );
}
