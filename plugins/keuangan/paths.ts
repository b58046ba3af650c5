import type { JenisJurnal } from "./jurnal/jenis";

export const JURNAL_PATH = "/keuangan/general-journal";
export const NEW_JURNAL_PATH = `${JURNAL_PATH}/add-general-journal`;
export const MEMO_PATH = "/keuangan/memo";
export const KAS_MASUK_PATH = "/keuangan/cash-bank/cash-in";
export const KAS_KELUAR_PATH = "/keuangan/cash-bank/cash-out";
export const TRANSFER_PATH = "/keuangan/cash-bank/transfer";
export const BIAYA_PATH = "/biaya/list";
export const KATEGORI_PATH = "/biaya/kategori";
export const LEDGER_PATH = "/keuangan/ledger";
export const LABA_RUGI_PATH = "/keuangan/r_labarugi";
export const NERACA_PATH = "/keuangan/neraca";
export const ARUS_KAS_PATH = "/keuangan/r_arus_kas";
export const PAKET_PATH = "/report/financial-statement";
export const LAIN_PATH = "/report/other";
export const AKUN_PATH = "/keuangan/m_coa";
export const PEMETAAN_PATH = "/keuangan/account-mapping";
export const SALDO_AWAL_PATH = "/keuangan/saldo_awal";
export const LAMA_PATH = "/keuangan/dokumen-lama";
export const DASHBOARD_PATH = "/keuangan/dashboard";

/** A clinic's pattern may put slashes in a number. */
export const jurnalPath = (nomor: string): string => `${JURNAL_PATH}/details/${encodeURIComponent(nomor)}`;

export const lamaPath = (id: string): string => `${LAMA_PATH}?dokumen=${id}`;

export const buktiPath = (id: string): string => `/keuangan/bukti/${id}`;

const OWN_PAGES: Partial<Record<JenisJurnal, string>> = {
  kas_masuk: "/keuangan/cbm",
  kas_keluar: "/keuangan/cbk",
  penyesuaian: MEMO_PATH,
};

/** The page of a journal under the list of its own kind. */
export function documentPath({
  id,
  nomor,
  jenis,
}: {
  id: string;
  nomor: string;
  jenis: JenisJurnal;
}): string {
  const list = OWN_PAGES[jenis];
  return list ? `${list}/${id}` : jurnalPath(nomor);
}
