import { BLANK_BUTIR, type Bagian, type Butir } from "./schema";

function bagian(jenis: Bagian["jenis"], judul: string, teks: string, butir: Partial<Butir>[] = []): Bagian {
  const items = butir.map((given) => ({ ...BLANK_BUTIR, ...given }));
  return { jenis, tampil: true, judul, teks, gambar_id: null, butir: items };
}

/** What a new site starts with. It claims nothing that may be untrue of a clinic. */
export function starterBeranda(nama: string, poli: string[]): Bagian[] {
  return [
    bagian(
      "hero",
      "Sehat bersama, dekat dengan Anda",
      `Selamat datang di ${nama}. Lihat jadwal dokter dan pilih waktu kunjungan yang paling cocok.`,
    ),
    bagian(
      "layanan",
      "Layanan kami",
      "Perawatan untuk Anda dan keluarga, di satu tempat.",
      poli.map((judul) => ({ judul, ikon: /gigi/i.test(judul) ? "gigi" : "stetoskop" })),
    ),
    bagian(
      "dokter",
      "Dokter dan jadwal praktik",
      "Pilih dokter, lalu tentukan hari dan jam kedatangan Anda.",
    ),
    bagian("artikel", "Bacaan sehat", "Kabar dan panduan singkat dari tim kami."),
    bagian("galeri", "Lihat tempat kami", "Kenali ruangannya sebelum Anda datang."),
    bagian("tanya", "Yang sering ditanyakan", "Belum menemukan jawabannya? Hubungi kami.", [
      {
        judul: "Apa yang perlu saya bawa?",
        teks: "Bawa kartu identitas, kartu penjamin bila ada, dan obat yang sedang Anda minum.",
      },
    ]),
    bagian("kontak", "Kunjungi kami", "Datang langsung, atau hubungi kami lebih dahulu."),
    bagian("whatsapp", "Ada yang ingin ditanyakan?", "Kirim pesan, dan kami balas pada jam buka."),
  ];
}
