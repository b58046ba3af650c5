/** Common examinations, at example prices. */

export const THORAX = {
  nama: "Foto toraks PA",
  modalitas: "DX",
  harga: 150_000,
  persiapan: "Lepas kalung dan benda logam di dada.",
  templat_temuan:
    "Jantung tidak membesar.\nCorakan bronkovaskular normal, tanpa infiltrat.\nKedua sinus dan diafragma baik.",
  templat_kesan: "Jantung dan paru dalam batas normal.",
};

export const STARTER_KATALOG = [
  THORAX,
  { nama: "Foto polos abdomen", modalitas: "DX", harga: 170_000 },
  { nama: "Foto lutut kanan AP dan lateral", modalitas: "DX", harga: 190_000 },
  { nama: "Foto lutut kiri AP dan lateral", modalitas: "DX", harga: 190_000 },
  { nama: "Foto panoramik", modalitas: "PX", harga: 200_000, persiapan: "Lepas anting dan gigi palsu." },
  {
    nama: "USG abdomen lengkap",
    modalitas: "US",
    harga: 350_000,
    persiapan: "Puasa 6 jam dan tahan kencing.",
  },
  { nama: "CT kepala tanpa kontras", modalitas: "CT", harga: 1_200_000 },
];
