import { visitsOnBill } from "@nadi/kunjungan/contract.server";
import { dateInZone, type PlainDate } from "@nadi/platform/format";
import { notFound, sql, type Context } from "@nadi/platform/server";
import type { BedPeriod } from "@nadi/rawat-inap/contract";
import { listBedPeriods, upgradeOf } from "@nadi/rawat-inap/contract.server";
import type { SepBody } from "../sep/bodies.server";
import { loadCase, type SepCase } from "../sep/case.server";
import { kelasOf } from "../sep/rules";
import type { Klaim } from "./row.server";
import { sumOf, type KlaimDraft, type KlaimForm, type Part, type Parts } from "./schema";

export interface Line {
  nama: string;
  qty: string;
  jumlah: number;
  part: Part;
}

/** All the care that one SEP pays for: the visits that share its bill. */
export interface Episode extends SepCase {
  noSep: string;
  visitIds: [string, ...string[]];
  masuk: Date;
  keluar: Date | null;
  pulang: PlainDate;
  periods: BedPeriod[];
  upgrade: ReturnType<typeof upgradeOf>;
  lines: Line[];
  parts: Parts;
  /** BPJS's shares of the bill, once it is booked. */
  shares: { id: string; jumlah: number }[];
  klaim: Klaim | null;
}

const LINES = `
  select b.nama, b.qty, b.bruto as jumlah, case
           when b.sumber_jenis like 'lab\\_%' then 'laboratorium'
           when b.sumber_jenis like 'radiologi\\_%' then 'radiologi'
           when b.sumber_jenis = 'operasi_pemakaian' then 'bmhp'
           when b.sumber_jenis like 'operasi\\_%' or exists (
             select from operasi o join tindakan done on done.id = o.tindakan_id
              where o.kunjungan_id = any(:ids) and done.tarif_id = b.item_id) then 'prosedur_bedah'
           when b.sumber_jenis = 'rawat-inap.visite' or tarif.kategori = 'konsultasi' then 'konsultasi'
           when b.kategori = 'kamar' and b.kelas = 'intensif' then 'rawat_intensif'
           when b.kategori in ('kamar', 'administrasi') then 'kamar'
           when b.kategori in ('obat', 'racikan') then 'obat'
           when b.kategori = 'tindakan' then 'prosedur_non_bedah'
           else 'penunjang' end as part
    from biaya b join tagihan t on t.id = b.tagihan_id left join tarif on tarif.id = b.item_id
   where t.kunjungan_id = any(:ids) and b.status <> 'removed' and not b.dibayar_pasien order by b.urutan`;

export async function loadEpisode(ctx: Context, kunjunganId: string): Promise<Episode> {
  const sepCase = await loadCase(ctx, kunjunganId);
  const { visit, stay } = sepCase;
  if (!sepCase.noSep) throw notFound("Kunjungan ini belum punya SEP.");
  const visitIds = await visitsOnBill(ctx, visit.id);
  const lines = await sql<Line>(ctx.db, LINES, { ids: visitIds });
  const parts: Parts = {};
  for (const { part, jumlah } of lines) parts[part] = (parts[part] ?? 0) + jumlah;
  const periods = stay ? await listBedPeriods(ctx, stay.id) : [];
  const keluar = stay ? stay.keluar_at : visit.waktu;
  const [klaim = null] = await ctx.db("bpjs_klaim").where({ kunjungan_id: visit.id }).select<Klaim[]>();
  return {
    ...sepCase,
    ...{
      noSep: sepCase.noSep,
      visitIds,
      lines,
      parts,
      periods,
      klaim,
      keluar,
      masuk: stay?.masuk_at ?? visit.waktu,
    },
    pulang: dateInZone(keluar ?? ctx.now(), ctx.cabang.zona),
    upgrade: stay && upgradeOf(stay, periods),
    shares: await ctx
      .db("piutang")
      .where({ kunjungan_id: visitIds[0], pos: "tanggungan_bpjs" })
      .select<Episode["shares"]>("id", "jumlah"),
  };
}

/** The form as the record, the bill and the coder's last claim fill it in. */
export async function draftKlaim(
  ctx: Context,
  { visit, visitIds, parts, klaim }: Episode,
): Promise<KlaimDraft> {
  if (klaim)
    return {
      ...klaim.isian,
      tarif_rs: sumOf(klaim.isian.tarif_rs) === sumOf(parts) ? klaim.isian.tarif_rs : parts,
    };
  const diagnoses = await ctx
    .db("diagnosa")
    .whereIn("kunjungan_id", visitIds)
    .whereNotNull("kode")
    .orderByRaw("kunjungan_id <> ?, kunjungan_id, urutan", [visit.id])
    .pluck<string[]>("kode");
  const procedures = await ctx
    .db("tindakan")
    .whereIn("kunjungan_id", visitIds)
    .whereNotNull("icd9_kode")
    .where({ alasan_batal: null })
    .orderBy("id")
    .pluck<string[]>("icd9_kode");
  const [last] = await ctx
    .db("bpjs_klaim as klaim")
    .join("kunjungan as k", "k.id", "klaim.kunjungan_id")
    .where("k.cabang_id", ctx.cabang.id)
    .orderBy("klaim.id", "desc")
    .limit(1)
    .pluck<KlaimForm[]>("klaim.isian");
  const [nik] = await ctx
    .db("karyawan")
    .where({ user_id: ctx.user?.id ?? null })
    .whereNotNull("user_id")
    .pluck<(string | null)[]>("nik");
  return {
    diagnosa: [...new Set(diagnoses)].join(" "),
    prosedur: [...new Set(procedures)].join(" ") || null,
    ...{
      diagnosa_inacbg: null,
      prosedur_inacbg: null,
      special_cmg: null,
      berat_lahir: null,
      jam_ventilator: null,
      no_sitb: null,
    },
    coder_nik: nik ?? last?.coder_nik ?? "",
    kode_tarif: last?.kode_tarif,
    tarif_rs: parts,
  };
}

/** The class on the SEP, or for one made in BPJS's application, the ward's. */
export function entitledClass({ held, stay, peserta }: Episode): string {
  const sep = held.find(({ jenis }) => jenis === "sep")?.isi as SepBody | null | undefined;
  return sep?.klsRawat.klsRawatHak ?? kelasOf(stay?.hak_kelas ?? peserta?.kelas);
}

/** What E-Klaim was told beside the coder's form. When it changes, the grouping no longer holds. */
export function basisOf(episode: Episode): string {
  const { noSep, masuk, keluar, stay, upgrade } = episode;
  const ofStay = stay && [entitledClass(episode), stay.cara_keluar, upgrade?.kelas];
  return JSON.stringify([noSep, masuk, keluar, ofStay]);
}
