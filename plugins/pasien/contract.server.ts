export { listAnggota } from "./badan-usaha/anggota.server";
export { listKartu } from "./kartu/kartu.server";
export { mergePasien } from "./merge/merge.server";
export { collidingRows, definePasienReference, type Merge } from "./merge/registry.server";
export { undoMerge } from "./merge/undo.server";
export {
  createManyPasien,
  createPasien,
  fillTelepon,
  getPasien,
  lockPasien,
  setMeninggal,
  updatePasien,
} from "./pasien/pasien.server";
export { getPersetujuan, savePemasaran } from "./persetujuan/persetujuan.server";
export { createBayi } from "./profil/bayi.server";
export { getProfil } from "./profil/profil.server";
export { refuseDuplicates } from "./search/duplicates.server";
export { wherePasienMatches } from "./search/matching.server";
export { findPasien, searchPasien } from "./search/search.server";
export { findByCardNumber } from "./search/exact.server";
export { createUnidentified, identifyPasien } from "./pasien/unidentified.server";
export { inventNiks } from "./demo-nik.server";
