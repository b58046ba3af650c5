export { cancelAdmisi, findAdmisiOf, requestAdmisi, type NewAdmisi } from "./admisi/admisi.server";
export { defineHakKelasSource, findHakKelas } from "./admisi/hak-kelas.server";
export { countBeds } from "./bed/query.server";
export { findRawatInap, findRawatInapOfPasien, getRawatInap, listBedPeriods } from "./rawat/query.server";
export { upgradeCost } from "./biaya/upgrade";
export { chargeUpgrade, upgradeOf, UPGRADE_SOURCE } from "./biaya/upgrade.server";
