export function studiPath(kunjunganId: string, orderId?: string): string {
  return `/admin/pelayanan/radiologi/${kunjunganId}${orderId ? `?order=${orderId}` : ""}`;
}

export const cetakPath = (hasilId: string): string => `/print/radiologi/${hasilId}`;
