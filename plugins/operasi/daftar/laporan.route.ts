import { daftarLoader } from "./daftar.server";

const hasReport = (jenis: string): string =>
  `exists (select from operasi_laporan where operasi_id = documents.id and jenis = '${jenis}')`;

const COMPLETE = `${hasReport("operasi")} and (anestesi_id is null or ${hasReport("anestesi")})`;

export const loader = daftarLoader("Laporan Operasi dan Anestesi", "laporan", {
  belum: { label: "Perlu ditulis", where: `keluar_at is not null and not (${COMPLETE})`, order: "keluar_at" },
  semua: { label: "Semua" },
});

export { DaftarScreen as default } from "./daftar-screen";
