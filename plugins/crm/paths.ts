export const KONTAK_PATH = "/crm/pasien";
export const KEMBALI_PATH = "/crm/pasien-kembali";
export const KAMPANYE_PATH = "/crm/campaign";
export const NEW_KAMPANYE_PATH = "/crm/campaign/baru";
export const SURVEI_PATH = "/auth/survey";
export const THANKS_PATH = "/auth/survey-success";
export const SURVEI_REPORT_PATH = "/laporan/survey";
export const BERHENTI_PATH = "/auth/berhenti";

export const kampanyePath = (id: string): string => `${KAMPANYE_PATH}/${id}`;

export const waLink = (number: string, text?: string): string =>
  `https://wa.me/${number}${text ? `?text=${encodeURIComponent(text)}` : ""}`;
