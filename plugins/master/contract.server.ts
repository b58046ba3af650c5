export { dokterOfUser, getDokter, listDokter } from "./dokter/dokter.server";
export { faskesList, getFaskes } from "./faskes/faskes.server";
export { logPriceChange } from "./harga/log-harga.server";
export { listPraktik } from "./jadwal/jadwal.server";
export { findKaryawanOfUser, getKaryawan, listKaryawan } from "./karyawan/karyawan.server";
export {
  financialEventRecorded,
  recordFinancialEvent,
  type FinancialEvent,
  type FinancialLine,
  type RecordedFinancialEvent,
} from "./keuangan/peristiwa.server";
export { defineSourceDocument, findSourceDocuments, type SourceDocument } from "./keuangan/sumber.server";
export { listMetodeBayar, listTransferOptions } from "./metode-bayar/metode-bayar.server";
export { defaultPenjamin, getPenjamin, listPenjamin, usesPenjamin } from "./penjamin/penjamin.server";
export { getPoli, listPoli, poliList } from "./poli/poli.server";
export { assertDirectTarif, defineOrderedTarif, listDirectTarif } from "./tarif/ordered.server";
export { getTarif, listTarif, tarifList } from "./tarif/tarif.server";
export { listZat } from "./zat/zat.server";
