/** Invented, and written by a model. It is no medical advice. */
import type { Butir } from "../beranda/schema";

export const KEUNGGULAN: Partial<Butir>[] = [
  { judul: "Pilih jam sendiri", teks: "Buat janji temu dari rumah, tanpa akun." },
  { judul: "Menerima BPJS dan asuransi", teks: "Cukup bawa kartu identitas Anda." },
  { judul: "Semua di satu tempat", teks: "Periksa, tes laboratorium, lalu ambil obat." },
];

export const LAYANAN: Partial<Butir>[] = [
  {
    ikon: "stetoskop",
    judul: "Dokter umum",
    teks: "Untuk keluhan sehari-hari, surat sehat, dan kontrol penyakit menahun.",
  },
  {
    ikon: "gigi",
    judul: "Kesehatan gigi",
    teks: "Pembersihan karang, tambal dan cabut gigi, untuk anak dan dewasa.",
  },
  { ikon: "bayi", judul: "Ibu dan anak", teks: "Pemeriksaan kehamilan, KB, dan pemantauan tumbuh kembang." },
  {
    ikon: "lab",
    judul: "Laboratorium",
    teks: "Tes darah dan urine, dengan hasil yang dapat dibuka dari ponsel.",
  },
  { ikon: "suntik", judul: "Imunisasi", teks: "Vaksin dasar untuk anak, serta vaksin untuk orang dewasa." },
  {
    ikon: "obat",
    judul: "Apotek",
    teks: "Resep disiapkan di tempat, dan apoteker menjelaskan cara pakainya.",
  },
];

export const TANYA: Partial<Butir>[] = [
  {
    judul: "Apakah harus membuat janji temu?",
    teks: "Tidak harus. Dengan janji temu, Anda sudah mendapat tempat pada jadwal dokter pilihan Anda.",
  },
  {
    judul: "Apa yang perlu saya bawa?",
    teks: "Kartu identitas, kartu penjamin bila ada, dan obat yang sedang Anda minum.",
  },
  {
    judul: "Bagaimana membatalkan janji temu?",
    teks: "Buka tautan yang Anda dapat saat mendaftar, lalu pilih Batalkan janji temu.",
  },
  { judul: "Bagaimana cara membayar?", teks: "Kami menerima tunai, kartu debit, transfer dan QRIS." },
];

/** `gambar` names the cover. */
export const TULISAN = [
  {
    jenis: "halaman",
    judul: "Tentang kami",
    gambar: "Ruang tunggu",
    ringkasan: "Kami ingin setiap kunjungan terasa mudah, jelas dan ramah.",
    isi: "<p>Kami melayani keluarga di sekitar kami, dari imunisasi pertama hingga kontrol rutin di usia lanjut.</p><h2>Yang kami jaga</h2><ul><li><p>Waktu Anda, dengan jadwal yang dapat dipilih sendiri.</p></li><li><p>Penjelasan yang mudah dipahami.</p></li><li><p>Kerahasiaan rekam medis Anda.</p></li></ul>",
  },
  {
    jenis: "artikel",
    judul: "Persiapan sebelum tes darah",
    gambar: "Laboratorium",
    ringkasan: "Kapan perlu berpuasa, dan apa yang sebaiknya Anda sampaikan kepada petugas.",
    isi: "<p>Sebagian tes darah memerlukan puasa, sebagian lagi tidak. Tanyakan kepada dokter yang memintanya.</p><h2>Pada hari pemeriksaan</h2><ul><li><p>Tetap minum air putih.</p></li><li><p>Bawa daftar obat yang sedang Anda minum.</p></li><li><p>Kenakan baju yang lengannya mudah digulung.</p></li></ul><blockquote><p>Jangan menghentikan obat tanpa petunjuk dokter.</p></blockquote>",
  },
  {
    jenis: "artikel",
    judul: "Menemani anak ke dokter tanpa tangis",
    gambar: "Ruang periksa",
    ringkasan: "Beberapa langkah kecil agar si kecil lebih tenang saat diperiksa.",
    isi: "<p>Anak lebih tenang bila tahu apa yang akan terjadi. Ceritakan dengan jujur dan sederhana.</p><h2>Yang dapat membantu</h2><ol><li><p>Bawa mainan kesayangannya.</p></li><li><p>Pilih jam di luar waktu tidurnya.</p></li><li><p>Puji keberaniannya sesudah diperiksa.</p></li></ol>",
  },
  {
    jenis: "artikel",
    judul: "Mengisi piring dengan gizi seimbang",
    gambar: "Sepiring makanan bergizi",
    ringkasan: "Cara mudah membagi nasi, lauk, sayur dan buah setiap kali makan.",
    isi: "<p>Isi setengah piring dengan <strong>sayur dan buah</strong>, dan setengahnya lagi dengan makanan pokok dan lauk.</p><h2>Mulai dari yang kecil</h2><p>Ganti minuman manis dengan air putih, dan tambahkan satu jenis sayur pada makan siang Anda.</p>",
  },
] as const;
