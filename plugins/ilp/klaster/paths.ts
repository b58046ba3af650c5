export const skriningPath = (kunjunganId: string): string => `/admin/pelayanan/ilp/${kunjunganId}`;

export const SKRINING_TAB = "skrining";
export const KIA_TAB = "kia";
