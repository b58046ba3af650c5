import type { StandardRole } from "../auth/roles.server";
import type { NewKlinik } from "../tenancy/create-klinik.server";

export const DEMO_PASSWORD = "demo-nadi-123";
export const DEMO_OPERATOR = "operator@nadi.test";

export interface DemoKlinik extends Omit<NewKlinik, "plugins"> {
  pluginsOff: string[];
  staff: Record<StandardRole, string>;
  /** Roles whose accounts the plugins' samples make. The login page offers them too. */
  otherRoles: string[];
}

/** Every name and address here is invented. */
export const DEMO_CLINICS: DemoKlinik[] = [
  {
    slug: "melati",
    nama: "Klinik Pratama Melati",
    kode: "MLT",
    pluginsOff: ["ugd", "rawat-inap", "operasi", "radiologi"],
    otherRoles: ["dokter-gigi", "bidan", "pemasaran", "affiliator"],
    branches: [
      {
        nama: "Melati Dago",
        kode: "DG",
        zona: "WIB",
        alamat: "Jl. Melati Raya No. 12, Bandung",
        telepon: "022-5550112",
        no_izin: "445/KP-0112/2024",
      },
      {
        nama: "Melati Cimahi",
        kode: "CM",
        zona: "WIB",
        alamat: "Jl. Kenanga No. 7, Cimahi",
        telepon: "022-5550177",
        no_izin: "445/KP-0177/2025",
      },
    ],
    staff: {
      admin: "Ratna Kusuma",
      pendaftaran: "Dewi Anggraini",
      perawat: "Ns. Sari Wulandari",
      dokter: "dr. Andika Pratama",
      apoteker: "apt. Maya Lestari",
      laboran: "Rizky Ramadhan",
      kasir: "Putri Handayani",
      keuangan: "Hendra Gunawan",
    },
  },
  {
    slug: "harapan",
    nama: "RS Harapan Sehat",
    kode: "RHS",
    pluginsOff: [],
    otherRoles: ["dokter-gigi", "radiografer", "casemix"],
    branches: [
      {
        nama: "RS Harapan Sehat",
        kode: "MK",
        zona: "WITA",
        alamat: "Jl. Pantai Harapan No. 88, Makassar",
        telepon: "0411-5550188",
        no_izin: "503/RS-0088/2023",
      },
    ],
    staff: {
      admin: "Andi Mappasessu",
      pendaftaran: "Nurul Hikmah",
      perawat: "Ns. Fitriani Yusuf",
      dokter: "dr. Wayan Suardika",
      apoteker: "apt. Grace Tandiayu",
      laboran: "Ilham Syahputra",
      kasir: "Hasnawati",
      keuangan: "Yohanes Palinggi",
    },
  },
];

export function demoLogin(role: string, slug: string): string {
  return `${role}@${slug}.test`;
}
