export const ORDERS_PATH = "/admin/klinik/laboratorium";
export const GROUP_PATH = "/admin/klinik/laboratorium/rombongan";
export const DONE_PATH = "/lis/selesai";
export const POST_PATH = "/admin/klinik/laboratorium/pos";
export const HISTORY_PATH = "/admin/klinik/hasil-laboratorium";
export const KATALOG_PATH = "/admin/master/lab";
export const REPORT_PATHS = { volume: "/laporan/laboratorium", kritis: "/laporan/laboratorium/kritis" };

/** The four steps of a visit's lab work: each one's worklist, screen and permission. */
export const STEPS = {
  sampel: { list: "/lis/antrian-sampel", screen: "proses-sampel-lis", permission: "lis.sampel" },
  hasil: { list: "/lis/antrian", screen: "proses-pemeriksaan-lab", permission: "lis.result" },
  validasi: { list: "/lis/list-validator", screen: "proses-validator-lab", permission: "lis.validate" },
  verifikasi: { list: "/lis/list-verifikasi", screen: "proses-verifikasi-lab", permission: "lis.verify" },
} as const;

export type Step = keyof typeof STEPS;

/** What a clinic calls the analyst's and the doctor's acceptance. */
export interface Istilah {
  analis: string;
  dokter: string;
}

export function stepLabel(step: Step, { analis, dokter }: Istilah): string {
  return { sampel: "Sampel", hasil: "Isi hasil", validasi: analis, verifikasi: dokter }[step];
}

export function stepPath(step: Step, kunjunganId: string, kategoriId?: string | null): string {
  return `/admin/pelayanan/${STEPS[step].screen}/${kunjunganId}${kategoriId ? `/${kategoriId}` : ""}`;
}

/** In a verification's address: the doctor came from the patient's note, and goes back to it. */
export const BACK_TO_NOTE = "lanjut-periksa";

export const historyPath = (pasienId: string): string => `${HISTORY_PATH}?pasien=${pasienId}`;
export const suratPath = (suratId: string): string => `/print/laboratorium/${suratId}`;
export const labelPath = (kunjunganId: string): string => `/print/label-laboratorium/${kunjunganId}`;
export const groupLabelPath = (badanUsahaId: string): string => `/print/label-rombongan/${badanUsahaId}`;
export const pengantarPath = (orderId: string, faskesId: string): string =>
  `/print/pengantar-laboratorium/${orderId}?faskes=${faskesId}`;
export const sharePath = (kunjunganId: string): string => `/auth/share/laboratorium/${kunjunganId}`;
export const sharedSuratPath = (kunjunganId: string): string =>
  `/auth/share-hasil-surat/laboratorium-new/${kunjunganId}`;
