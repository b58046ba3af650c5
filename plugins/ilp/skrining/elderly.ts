import { sum } from "@nadi/platform/format";
import { atRisk, finding, normal, yesNo, type Instrument } from "./instrument";

const SKILAS_ITEMS = {
  orientasi: yesNo("Salah menyebut tanggal atau tempat"),
  ingatan: yesNo("Tidak dapat mengulang ketiga kata"),
  berdiri: yesNo("Tidak dapat berdiri dari kursi 5 kali dalam 14 detik"),
  susut: yesNo("Berat turun lebih dari 3 kg dalam 3 bulan, atau pakaian melonggar"),
  makan: yesNo("Hilang nafsu makan atau sulit makan"),
  lengan: yesNo("Lingkar lengan atas kurang dari 21 cm"),
  mata: yesNo("Ada masalah mata, atau salah pada tes hitung jari"),
  bisik: yesNo("Tidak mendengar pada tes bisik"),
  sedih: yesNo("Sedih atau putus asa dalam 2 minggu terakhir"),
  tak_berminat: yesNo("Kurang berminat melakukan sesuatu dalam 2 minggu terakhir"),
};
type SkilasItem = keyof typeof SKILAS_ITEMS;

const CAPACITIES: { nama: string; items: SkilasItem[]; next: string }[] = [
  { nama: "kognitif", items: ["orientasi", "ingatan"], next: "Mini-Cog" },
  { nama: "mobilitas", items: ["berdiri"], next: "SPPB" },
  { nama: "gizi", items: ["susut", "makan", "lengan"], next: "MNA-SF" },
  { nama: "penglihatan", items: ["mata"], next: "tes tajam penglihatan" },
  { nama: "pendengaran", items: ["bisik"], next: "pemeriksaan telinga" },
  { nama: "suasana hati", items: ["sedih", "tak_berminat"], next: "GDS-4" },
];

export const skilas: Instrument<SkilasItem> = {
  nama: "SKILAS",
  petunjuk: "Sebutkan tiga kata untuk diingat, tanyakan tanggal dan tempat, lalu minta ketiga kata diulang.",
  items: SKILAS_ITEMS,
  suits: ({ years }) => years >= 45,
  assess(answers) {
    const declined = CAPACITIES.filter(({ items }) => items.some((item) => answers[item]));
    if (declined.length === 0) return normal(0, "Tidak ada penurunan");
    return finding(
      declined.length,
      `Penurunan ${declined.map(({ nama }) => nama).join(", ")}`,
      `Lanjutkan dengan ${declined.map(({ next }) => next).join(", ")}.`,
    );
  },
};

const CONTINENCE = ["Tak terkendali", "Kadang tak terkendali", "Terkendali"];
const HELP = ["Tergantung", "Sebagian dibantu", "Mandiri"];

/** The 20-point form. */
export const barthel: Instrument = {
  nama: "Kemandirian (Barthel)",
  items: {
    bab: { label: "Buang air besar", options: CONTINENCE },
    bak: { label: "Buang air kecil", options: CONTINENCE },
    rawat_diri: { label: "Cuci muka, menyisir, sikat gigi", options: ["Dibantu", "Mandiri"] },
    jamban: { label: "Memakai jamban", options: HELP },
    makan_minum: { label: "Makan dan minum", options: HELP },
    berpindah: {
      label: "Berpindah dari tempat tidur ke kursi",
      options: ["Tidak mampu", "Banyak dibantu", "Sedikit dibantu", "Mandiri"],
    },
    berjalan: {
      label: "Berjalan di tempat rata",
      options: ["Tidak mampu", "Dengan kursi roda", "Dibantu satu orang", "Mandiri"],
    },
    berpakaian: { label: "Berpakaian", options: HELP },
    tangga: { label: "Naik turun tangga", options: ["Tidak mampu", "Dibantu", "Mandiri"] },
    mandi: { label: "Mandi", options: ["Dibantu", "Mandiri"] },
  },
  suits: ({ years }) => years >= 18,
  assess(answers, _subject, limits) {
    const skor = sum(Object.values(answers));
    if (skor === 20) return normal(skor, "Mandiri (skor 20)");
    const words = (band: string): string => `Ketergantungan ${band} (skor ${skor})`;
    if (skor >= limits.barthel_ringan)
      return atRisk(skor, words("ringan"), "Latih kegiatan harian dan cegah jatuh bersama keluarga.");
    const band = skor >= limits.barthel_sedang ? "sedang" : skor >= limits.barthel_berat ? "berat" : "total";
    return finding(
      skor,
      words(band),
      "Pengkajian geriatri oleh dokter, kunjungan rumah, dan rencana perawatan jangka panjang.",
    );
  },
};
