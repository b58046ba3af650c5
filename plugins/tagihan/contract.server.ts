export { openWalkInBill, removeCharge, setCharge, setPelaksana } from "./biaya/biaya.server";
export { listPaket, type Paket } from "./harga/daftar.server";
export { definePricedItems } from "./harga/items.server";
export { hasKelasPrices, kelasOfBill, listPrices } from "./harga/price.server";
export { receivableForms } from "./piutang/forms.server";
export { sellOnAccount } from "./piutang/on-account.server";
export { receivePayment, reversePayment } from "./piutang/payment.server";
export { startCollecting, withdrawCollection } from "./piutang/penagihan.server";
export { lockPiutang } from "./piutang/piutang.server";
export { listReceivingMetode, pembayaranQuery } from "./piutang/read.server";
export { definePreparationSource, findPreparations } from "./preparations.server";
export { depositOf, moveMoney, reverseMutasi, type Movement } from "./saldo/saldo.server";
export { isFinal, setBillStay, stayOfBill, unlockFinalBill } from "./tagihan/rawat.server";
export { setKelas, setPaket } from "./tagihan/reprice.server";
export { creditCharge } from "./kredit/credit.server";
export { getPelunasan } from "./pelunasan/read.server";
export { reverseSettlement } from "./pelunasan/reverse.server";
export { settleBill, type Receipt, type Settlement } from "./pelunasan/settle.server";
export { cashRounding, isPkp, pricingRules } from "./settings.server";
export {
  billStatuses,
  getBillStatus,
  getOpenBill,
  listSettledCharges,
  lockBill,
  lockBillOf,
  lockVisitBill,
  openDocumentBill,
} from "./tagihan/tagihan.server";
export { setCover } from "./tagihan/tanggungan.server";
