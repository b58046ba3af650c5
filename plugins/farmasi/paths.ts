import type { Depo } from "@nadi/inventori/contract";

export const WORKLIST_PATH = "/admin/klinik/farmasi";
const HOSPITAL_PATH = "/admin/klinik/farmasi-rs";
export const RETURNS_PATH = "/admin/farmasi/pengembalian-stok";

export const worklistPath = (depo: Depo): string =>
  depo === "rawat_jalan" ? WORKLIST_PATH : `${HOSPITAL_PATH}?depo=${depo}`;

/** Stands for the visit in the address of a prescription that has none. */
export const NO_VISIT = "luar";

/** Without `resepId` the screen shows the visit's latest prescription. */
export function prosesPath(kunjunganId: string | null, resepId?: string, tab = "resep"): string {
  return `/admin/pelayanan/proses-farmasi/${tab}/${kunjunganId ?? NO_VISIT}${resepId ? `?resep=${resepId}` : ""}`;
}

export type Warna = "putih" | "biru";

/** White for what is swallowed, blue for all else. */
export const warnaOf = ({ rute }: { rute: string }): Warna => (rute === "oral" ? "putih" : "biru");

export const etiketPath = (resepId: string, warna: Warna): string =>
  `/admin/farmasi/etiket/${resepId}?warna=${warna}`;
export const resepPrintPath = (resepId: string): string => `/admin/farmasi/cetak-resep/${resepId}`;
export const salinanPath = (resepId: string): string => `/admin/farmasi/salinan-resep/${resepId}`;

export function returnPath(
  step: "show" | "process",
  { id, jenis }: { id: string; jenis: "resep" | "bhp" },
): string {
  return `${RETURNS_PATH}/${step}-${jenis}/${id}`;
}

export const unitDosePath = (kunjunganId: string): string => `/admin/farmasi/dosis-unit/${kunjunganId}`;
export const doseLabelPath = (keluarId: string): string => `/admin/farmasi/etiket-dosis/${keluarId}`;
