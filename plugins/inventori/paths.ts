export const LIST_PATH = "/admin/produk/list";
export const CREATE_PATH = "/admin/produk/create";
export const BATCH_PATH = "/admin/produk/revisi";
export const PEMBELIAN_PATH = "/admin/produk/purchase/list";
export const BELI_PATH = "/admin/produk/purchase/add";
export const RETUR_PATH = "/admin/produk/purchase/return";
export const PESANAN_PATH = "/admin/farmasi/purchase-order";
export const PENERIMAAN_PATH = "/admin/farmasi/receive-order";
export const OPNAME_PATH = "/admin/farmasi/stock-opname";
export const TRANSFER_PATH = "/admin/farmasi/transfer-stok";
export const BHP_PATH = "/admin/farmasi/pengeluaran-bhp";
export const KARTU_PATH = "/admin/farmasi/mutasi";

interface Numbered {
  id: string;
  nomor: string;
}

/** A clinic's pattern may put slashes in a number. */
const segment = encodeURIComponent;

export const editPath = (produkId: string): string => `${CREATE_PATH}?id=${produkId}`;
export const kartuPath = (varianId: string): string => `${KARTU_PATH}?varian_id=${varianId}`;
export const batchPath = (id: string): string => `${BATCH_PATH}/${id}`;
export const pembelianPath = (id: string): string => `/admin/produk/purchase/detail/${id}`;
export const returPrintPath = (id: string): string => `${RETUR_PATH}/cetak/${id}`;
export const pesananDraftPath = (nomor: string): string => `/admin/farmasi/po/add/${segment(nomor)}`;
export const pesananPath = ({ id, nomor }: Numbered): string =>
  `/admin/farmasi/po/detail/${id}/${segment(nomor)}`;
export const suratPesananPath = (id: string, form: number): string =>
  `/admin/farmasi/po/cetak/${id}?form=${form}`;
export const terimaPath = (pesananId: string): string => `${PENERIMAAN_PATH}/detail/${pesananId}`;
export const hitungPath = (nomor: string): string => `${OPNAME_PATH}/add/${segment(nomor)}`;
export const selisihPath = ({ id, nomor }: Numbered): string =>
  `${OPNAME_PATH}/adjustment/${segment(nomor)}/${id}`;
export const lembarHitungPath = (id: string): string => `${OPNAME_PATH}/cetak/${id}`;
export const transferPath = (id: string): string => `${TRANSFER_PATH}/detail/${id}`;
export const bhpDraftPath = (nomor: string): string => `${BHP_PATH}/add/${segment(nomor)}`;
export const bhpPath = (nomor: string): string => `${BHP_PATH}/detail/${segment(nomor)}`;
