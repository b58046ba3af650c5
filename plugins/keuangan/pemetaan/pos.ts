import type { MetodeBayar } from "@nadi/master/contract";

export interface Pos {
  label: string;
  /** The code of its account in the default chart. */
  akun: string;
  /** Its account mirrors a sub-ledger, so it has the account to itself and takes no manual journal. */
  kontrol?: true;
  /** Each payment method of these kinds may have an account of its own. */
  metode?: MetodeBayar["jenis"][];
}

/** Takes the lines of a `pos` that is neither listed here nor mapped by the clinic. */
export const SUSPENSE = "penampung";

export const POS_SECTIONS: Record<string, Record<string, Pos>> = {
  "Kas dan bank": {
    kas: { label: "Tunai", akun: "1101" },
    bank: { label: "Transfer dan setoran bank", akun: "1102", metode: ["transfer"] },
    kliring: { label: "Kartu dan QRIS yang belum cair", akun: "1103", metode: ["kartu", "qris"] },
    selisih_kas: { label: "Selisih laci kas", akun: "6103" },
    pembulatan: { label: "Pembulatan", akun: "7102" },
    beban_bank: { label: "Biaya bank", akun: "6104" },
    pendapatan_lain: { label: "Pendapatan lain", akun: "7101" },
    beban_lain: { label: "Belanja kecil dari laci", akun: "6199" },
  },
  Pendapatan: {
    pendapatan_tindakan: { label: "Konsultasi dan tindakan", akun: "4101" },
    pendapatan_rawat_inap: { label: "Rawat inap", akun: "4102" },
    pendapatan_obat: { label: "Obat dan barang", akun: "4103" },
    pendapatan_penunjang: { label: "Laboratorium dan radiologi", akun: "4104" },
    pendapatan_administrasi: { label: "Administrasi dan tuslah", akun: "4106" },
    pendapatan_invoice: { label: "Baris bebas pada invoice", akun: "4107" },
    diskon: { label: "Diskon", akun: "4901" },
    retur_penjualan: { label: "Retur penjualan", akun: "4902" },
  },
  "Pasien dan penjamin": {
    piutang_pasien: { label: "Piutang pasien", akun: "1201", kontrol: true },
    piutang_penjamin: { label: "Piutang penjamin", akun: "1202", kontrol: true },
    piutang_invoice: { label: "Piutang dari baris bebas invoice", akun: "1204", kontrol: true },
    uang_muka: { label: "Deposit pasien", akun: "2201", kontrol: true },
    kredit_pasien: { label: "Retur yang belum dibayarkan", akun: "2202", kontrol: true },
    selisih_klaim: { label: "Klaim yang tidak dibayar", akun: "4903" },
    kerugian_piutang: { label: "Piutang yang dihapus", akun: "6107" },
  },
  BPJS: {
    // Under capitation nothing more is paid for a visit. A claim moves its bill from here to `piutang_bpjs`.
    tanggungan_bpjs: { label: "Tagihan yang ditanggung BPJS", akun: "4904" },
    pendapatan_kapitasi: { label: "Kapitasi", akun: "4105" },
    piutang_bpjs: { label: "Klaim yang diajukan", akun: "1203" },
  },
  "Persediaan dan pembelian": {
    persediaan: { label: "Persediaan", akun: "1301", kontrol: true },
    persediaan_transit: { label: "Barang dalam perjalanan", akun: "1302", kontrol: true },
    utang_usaha: { label: "Utang kepada supplier", akun: "2101", kontrol: true },
    barang_belum_ditagih: { label: "Barang diterima belum ditagih", akun: "2102" },
    hpp: { label: "Harga pokok penjualan", akun: "5101" },
    beban_bhp: { label: "Pemakaian bahan habis pakai", akun: "5104" },
    selisih_persediaan: { label: "Selisih stok opname", akun: "5103" },
    kerugian_persediaan: { label: "Barang rusak, hilang dan kedaluwarsa", akun: "5105" },
  },
  "Jasa dan komisi": {
    beban_jasa: { label: "Jasa medis", akun: "5102" },
    utang_jasa: { label: "Jasa medis yang belum dibayar", akun: "2103", kontrol: true },
    beban_komisi: { label: "Komisi", akun: "6106" },
    utang_komisi: { label: "Komisi yang belum dibayar", akun: "2104" },
  },
  Pajak: {
    ppn_keluaran: { label: "PPN keluaran", akun: "2301" },
    ppn_masukan: { label: "PPN masukan", akun: "1401" },
    utang_pph21: { label: "PPh 21 yang dipotong klinik", akun: "2302" },
    pph_dibayar_dimuka: { label: "PPh yang dipotong pembayar", akun: "1402" },
  },
  Pembukuan: {
    saldo_awal: { label: "Lawan saldo awal dan stok awal", akun: "3101" },
    piutang_lama: { label: "Piutang dari sebelum memakai Nadi", akun: "1205", kontrol: true },
    utang_lama: { label: "Utang dari sebelum memakai Nadi", akun: "2109", kontrol: true },
    saldo_laba: { label: "Laba yang dibawa saat tutup tahun", akun: "3201" },
    [SUSPENSE]: { label: "Transaksi yang belum dipetakan", akun: "1499" },
  },
};

export const POS: ReadonlyMap<string, Pos> = new Map(
  Object.values(POS_SECTIONS).flatMap((section) => Object.entries(section)),
);
