import { describeKunjungan } from "@nadi/kunjungan/contract";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import type { Pasien } from "@nadi/pasien/contract";
import { getPasien } from "@nadi/pasien/contract.server";
import type { PlainDate } from "@nadi/platform/format";
import type { Context } from "@nadi/platform/server";
import { getAlergi } from "../alergi/alergi.server";
import { getFindings } from "../asesmen/findings.server";
import { getCatatan } from "../catatan/catatan.server";
import type { Alergi, AllergyState, ClinicalSummary } from "../contract";
import { timelinePath } from "./paths";

/** Props for the kit's `PatientBanner`. */
export interface Banner {
  nama: string;
  noRm: string;
  tanggalLahir: PlainDate;
  jenisKelamin: string;
  ageOn: PlainDate;
  isAgeEstimated?: boolean;
  penjamin: string | null;
  kunjungan?: string;
  /** The patient's timeline, for those who may read it. */
  to?: string;
  deceased: boolean;
  allergy: AllergyState;
}

/** For a screen about a patient, outside any visit. */
export async function getPasienBanner(ctx: Context, pasienId: string): Promise<Banner> {
  return bannerOf(ctx, await getPasien(ctx, pasienId), await getAlergi(ctx, pasienId));
}

export function bannerOf(ctx: Context, pasien: Pasien, { state, names }: Alergi): Banner {
  return {
    nama: pasien.nama,
    noRm: pasien.no_rm,
    tanggalLahir: pasien.tgl_lahir,
    jenisKelamin: pasien.jenis_kelamin,
    ageOn: ctx.today(),
    isAgeEstimated: pasien.lahir_perkiraan,
    penjamin: null,
    to: ctx.can("rekam-medis.read") ? timelinePath(pasien.id) : undefined,
    deceased: Boolean(pasien.meninggal),
    allergy: state === "known" ? { state, names } : { state },
  };
}

/** For a screen about one visit. Age is taken on the visit's day. */
export async function getBanner(ctx: Context, kunjunganId: string): Promise<Banner> {
  const visit = await getKunjungan(ctx, kunjunganId);
  return {
    ...(await getPasienBanner(ctx, visit.pasien_id)),
    ageOn: visit.tanggal,
    penjamin: visit.penjamin_nama,
    kunjungan: describeKunjungan(visit),
  };
}

export async function getClinicalSummary(ctx: Context, kunjunganId: string): Promise<ClinicalSummary> {
  const { status, diagnosa, tindak_lanjut } = await getCatatan(ctx, kunjunganId);
  const { keluhan, berat_badan } = await getFindings(ctx, kunjunganId);
  return { isSigned: status === "signed", keluhan, berat_badan, diagnosa, tindak_lanjut };
}
