export {
  getKunjungan,
  lockKunjungan,
  lockOwnKunjungan,
  visitsOnBill,
  whereMatches,
} from "./kunjungan/query.server";
export { assignDokter, cancelKunjungan, setCaraPulang, setPrioritas } from "./kunjungan/kunjungan.server";
export { definePlaceSource, placesOf } from "./kunjungan/place.server";
export { registerKunjungan, type NewKunjungan } from "./kunjungan/register.server";
export { changePenjamin, moveKunjungan, referInternally } from "./ubah/ubah.server";
export { bookJanji, cancelJanji, checkInJanji, reserveNumber } from "./janji/janji.server";
export { findJanjiByKode, getJanji, listJanjiOf } from "./janji/query.server";
export { clockOf, listSesi } from "./janji/sesi.server";
export { bookUnchecked } from "./janji/unchecked.server";
export { listWalkIns, NO_WALK_IN, registerWalkIn } from "./janji/walk-in.server";
export { defineReceiptNote, defineTicketNote, receiptNotes } from "./pendaftaran/ticket-note.server";
export { defineRegistrationWarning, prepareRegistration } from "./pendaftaran/prepare.server";
/**
 * `defineTahap` adds a stage. `defineTahapLink` gives a link to a stage that a lower plugin owns, as in
 * `defineTahapLink({ kode: "poli", action: "Periksa", href, permission })`. List both in `definePlugin`.
 */
export { defineTahap, defineTahapLink, findTahap, listTahap } from "./tahap/registry.server";
export {
  attendTahap,
  finishTahap,
  getTahapStatus,
  openTahap,
  sendToTahap,
  skipTahap,
  startTahap,
} from "./tahap/tahap.server";
export { countWorklist, countWorklistByPoli, listWorklist, pickWorklist } from "./tahap/worklist.server";
