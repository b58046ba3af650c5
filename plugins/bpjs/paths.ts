export const LOG_PATH = "/laporan/log-jkn-bpjs";
export const PCARE_SETTINGS_PATH = "/bpjs/api/pcare";
export const KELOMPOK_PATH = "/bpjs/pcare/kelompok";
export const KAPITASI_PATH = "/bpjs/pcare/kapitasi";
export const NONKAPITASI_PATH = "/bpjs/pcare/non-kapitasi";

export const visitPath = (kunjunganId: string): string => `/bpjs/kunjungan/${kunjunganId}`;
export const letterPath = (kunjunganId: string): string =>
  `/bpjs/pcare/surat-rujukan?kunjungan=${kunjunganId}`;

export const SEP_PATH = "/bpjs/sep";
export const KLAIM_PATH = "/bpjs/klaim";
export const FPK_PATH = "/bpjs/pembayaran-klaim";
export const VCLAIM_SETTINGS_PATH = "/bpjs/api/vclaim";
export const EKLAIM_SETTINGS_PATH = "/bpjs/api/inacbg";

export const sepPath = (kunjunganId: string): string => `${SEP_PATH}/${kunjunganId}`;
export const sepPrintPath = (kunjunganId: string): string => `/bpjs/cetak/sep?kunjungan=${kunjunganId}`;
export const suratPrintPath = (suratId: string): string => `/bpjs/cetak/surat?surat=${suratId}`;
export const klaimPath = (kunjunganId: string): string => `${KLAIM_PATH}/${kunjunganId}`;
export const bundlePath = (kunjunganId: string): string => `/bpjs/cetak/berkas?kunjungan=${kunjunganId}`;
