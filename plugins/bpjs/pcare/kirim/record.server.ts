import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { getPasien } from "@nadi/pasien/contract.server";
import { sql, type Context } from "@nadi/platform/server";
import type { AlergiItem, TindakLanjut, Vitals } from "@nadi/rekam-medis/contract";
import { getAlergi, getVitals } from "@nadi/rekam-medis/contract.server";
import { joinMapping } from "../../pemetaan/pemetaan.server";
import type { Kode } from "../../pemetaan/suggest";
import { numberOf } from "../../peserta/peserta";
import { cardOf } from "../../peserta/peserta.server";
import { getExtras, goesToPcare, type Extras } from "../form/extras.server";
import { servicesOf } from "../layanan.server";
import { dokterMapping, obatMapping, poliMapping, sehatMapping, tindakanMapping } from "../mappings.server";

export interface Drug {
  id: string;
  nama: string;
  kode: string | null;
  signa: string;
  aturan: string;
  sehari: string | null;
  qty: string;
  qty_resep: string;
  is_racikan: boolean;
  is_given: boolean;
}

export interface Procedure {
  id: string;
  nama: string;
  kode: string | null;
  keterangan: string | null;
  /** A test's result, where that is one number. */
  hasil: string | null;
  biaya: number;
}

export interface Examination extends Extras {
  subjektif: string | null;
  tindak_lanjut: TindakLanjut;
  /** The primary one first; null for one in words. */
  diagnosa: (string | null)[];
  dokter?: Kode;
  /** Set when the patient was sent on to another poli here. */
  internal?: { nama: string; poli?: Kode };
  alergi: AlergiItem[];
  drugs: Drug[];
  procedures: Procedure[];
}

/** All that PCare is told of one visit, as it stands now. */
export interface VisitRecord {
  visit: KunjunganSummary;
  nomor?: string;
  poli?: Kode;
  keluhan: string | null;
  vitals: Vitals;
  /** Null until the note is signed. */
  examination: Examination | null;
}

function listDrugs(ctx: Context, kunjunganId: string): Promise<Drug[]> {
  return sql<Drug>(
    ctx.db,
    `select item.id, item.nama, map.kode, item.signa, item.aturan, item.sehari, item.qty - item.qty_kembali as qty, item.qty_resep,
            item.bentuk is not null as is_racikan,
            resep.status = 'handed_over' and not item.luar and item.qty > item.qty_kembali as is_given
       from resep join resep_item item on item.resep_id = resep.id
       ${joinMapping(obatMapping, "item.varian_id")}
      where resep.kunjungan_id = ? and resep.status not in ('draft', 'cancelled') and item.status = 'active'
      order by item.id`,
    [kunjunganId],
  );
}

function listProcedures(ctx: Context, kunjunganId: string): Promise<Procedure[]> {
  return sql<Procedure>(
    ctx.db,
    `select t.id, t.nama, map.kode, t.keterangan, t.hasil, coalesce(map.tarif_klaim, 0) * t.qty as biaya
       from (${servicesOf(":kunjunganId")}) t
       ${joinMapping(tindakanMapping, "t.tarif_id")} order by t.id`,
    { kunjunganId },
  );
}

async function loadExamination(ctx: Context, visit: KunjunganSummary): Promise<Examination | null> {
  const own = { kunjungan_id: visit.id };
  const note = await ctx
    .db("catatan")
    .where({ ...own, status: "signed" })
    .first<Pick<Examination, "subjektif" | "tindak_lanjut"> | undefined>("subjektif", "tindak_lanjut");
  if (!note || visit.kegiatan_sehat) return null;
  const [next] = await ctx
    .db("kunjungan_ringkas")
    .where({ asal_id: visit.id, sumber: "rujukan" })
    .whereNot({ status: "cancelled" })
    .orderBy("id")
    .select<{ poli_id: string; poli_nama: string }[]>("poli_id", "poli_nama");
  return {
    ...note,
    ...(await getExtras(ctx, visit.id)),
    diagnosa: await ctx.db("diagnosa").where(own).orderBy("urutan").pluck<(string | null)[]>("kode"),
    dokter: await dokterMapping.find(ctx, visit.dokter_id),
    internal: next && { nama: next.poli_nama, poli: await poliMapping.find(ctx, next.poli_id) },
    alergi: (await getAlergi(ctx, visit.pasien_id)).items,
    drugs: await listDrugs(ctx, visit.id),
    procedures: await listProcedures(ctx, visit.id),
  };
}

/** Null for a visit of which PCare should hold nothing. */
export async function loadRecord(ctx: Context, visit: KunjunganSummary): Promise<VisitRecord | null> {
  if (!(await goesToPcare(ctx, visit))) return null;
  const [keluhan] = await ctx
    .db("asesmen")
    .where({ kunjungan_id: visit.id })
    .pluck<(string | null)[]>("keluhan");
  const pasien = await getPasien(ctx, visit.pasien_id);
  return {
    visit,
    nomor: numberOf({ nik: pasien.nik, no_bpjs: await cardOf(ctx, pasien) }),
    poli: await (visit.kegiatan_sehat
      ? sehatMapping.find(ctx, visit.kegiatan_sehat)
      : poliMapping.find(ctx, visit.poli_id)),
    keluhan: keluhan ?? visit.keterangan,
    vitals: await getVitals(ctx, visit.id),
    examination: await loadExamination(ctx, visit),
  };
}
