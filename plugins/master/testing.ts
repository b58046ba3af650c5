import { sql } from "@nadi/platform/server";
import { orNotFound } from "@nadi/platform/server";
import type { TestKlinik } from "@nadi/platform/testing";
import type { Dokter, Faskes, Jadwal, Karyawan, Penjamin, Poli, Tarif } from "./contract";
import { dokterList, getDokter } from "./dokter/dokter.server";
import { faskesList, getFaskes } from "./faskes/faskes.server";
import { addJadwal } from "./jadwal/jadwal.server";
import { getKaryawan, karyawanList, type KaryawanRow } from "./karyawan/karyawan.server";
import { createPenjamin, type NewPenjamin } from "./penjamin/penjamin.server";
import { getPoli, poliList } from "./poli/poli.server";
import { getTarif, tarifList } from "./tarif/tarif.server";

export { HOSPITAL_TARIF } from "./tarif/starter-tarif";

let made = 0;

/** `A`, `B`, … `Z`, `AA`: the first queue prefix that the branch has not used. */
function prefix(taken: number): string {
  return (taken >= 26 ? prefix(Math.floor(taken / 26) - 1) : "") + String.fromCharCode(65 + (taken % 26));
}

export function aPoli(
  klinik: TestKlinik,
  { cabang_id, ...overrides }: Partial<Omit<Poli, "id">> = {},
): Promise<Poli> {
  return klinik.as(
    "admin",
    async (ctx) => {
      await ctx.db("cabang").where({ id: ctx.cabang.id }).forNoKeyUpdate();
      const kode = prefix((await poliList.list(ctx, { status: "semua" })).total);
      const { id } = await poliList.create(ctx, { nama: `Poli ${kode}`, kode, jenis: "umum", ...overrides });
      return getPoli(ctx, id);
    },
    { cabangId: cabang_id },
  );
}

/** Pass `user_id: klinik.userIds.dokter` to make it the doctor who logs in. */
export function aDokter(
  klinik: TestKlinik,
  overrides: Partial<Omit<Dokter, "id" | "karyawan_id">> = {},
): Promise<Dokter> {
  const dokter = {
    nama: `dr. Uji ${++made}`,
    user_id: null,
    spesialisasi: null,
    no_sip: null,
    sip_berlaku: null,
    poli_ids: [],
  };
  return klinik.as("admin", async (ctx) =>
    getDokter(ctx, (await dokterList.create(ctx, { ...dokter, ...overrides })).id),
  );
}

export function aPenjamin(klinik: TestKlinik, overrides: Partial<NewPenjamin> = {}): Promise<Penjamin> {
  return klinik.as("admin", (ctx) =>
    createPenjamin(ctx, { nama: `Penjamin ${++made}`, jenis: "asuransi", ...overrides }),
  );
}

export function aTarif(klinik: TestKlinik, overrides: Partial<Omit<Tarif, "id">> = {}): Promise<Tarif> {
  const tarif = {
    nama: `Tindakan ${++made}`,
    kategori: "tindakan" as const,
    harga: 50_000,
    bhp: 0,
    kena_ppn: false,
  };
  return klinik.as("admin", async (ctx) =>
    getTarif(ctx, (await tarifList.create(ctx, { ...tarif, ...overrides })).id),
  );
}

/** A weekly session, on every day unless `hari` lists some. The doctor must work in the poli. */
export function aJadwal(
  klinik: TestKlinik,
  jadwal: Pick<Jadwal, "dokter_id" | "poli_id"> & Partial<Omit<Jadwal, "id" | "hari"> & { hari: number[] }>,
): Promise<void> {
  const session = {
    hari: [0, 1, 2, 3, 4, 5, 6],
    mulai: "08:00",
    selesai: "12:00",
    kuota: 16,
    menit_per_pasien: 15,
  };
  return klinik.as("admin", (ctx) => addJadwal(ctx, { ...session, ...jadwal }));
}

export function aKaryawan(
  klinik: TestKlinik,
  overrides: Partial<Omit<Karyawan, "id">> = {},
): Promise<Karyawan> {
  const blank = { user_id: null, nip: null, nik: null, no_str: null, telepon: null };
  const karyawan = { ...blank, nama: `Karyawan ${++made}`, profesi: "perawat" as const, ...overrides };
  return klinik.as("admin", async (ctx) => getKaryawan(ctx, (await karyawanList.create(ctx, karyawan)).id));
}

export function aFaskes(klinik: TestKlinik, overrides: Partial<Omit<Faskes, "id">> = {}): Promise<Faskes> {
  const blank = { kode: null, alamat: null, telepon: null };
  const faskes = {
    ...blank,
    nama: `RS Uji ${++made}`,
    jenis: "rumah-sakit" as const,
    tingkat: null,
    ...overrides,
  };
  return klinik.as("admin", async (ctx) => getFaskes(ctx, (await faskesList.create(ctx, faskes)).id));
}

/** Debit less credit of every neutral account that is not nil. */
export async function eventBalances(klinik: TestKlinik): Promise<Record<string, number>> {
  const rows = await klinik.as("admin", (ctx) =>
    sql<{ pos: string; saldo: number }>(
      ctx.db,
      `select pos, sum(debit - kredit)::bigint as saldo
         from peristiwa_keuangan, jsonb_to_recordset(baris) as line(pos text, debit bigint, kredit bigint)
        group by pos having sum(debit - kredit) <> 0`,
    ),
  );
  return Object.fromEntries(rows.map(({ pos, saldo }) => [pos, saldo]));
}

export function editKaryawan(
  klinik: TestKlinik,
  id: string,
  changes: Partial<KaryawanRow>,
): Promise<unknown> {
  return klinik.as("admin", async (ctx) => {
    const { nama, profesi, user_id, nip, nik, no_str, telepon, version } = {
      ...(await orNotFound(ctx.db("karyawan").where({ id }).select<KaryawanRow[]>())),
      ...changes,
    };
    return karyawanList.update(ctx, { id, version }, { nama, profesi, user_id, nip, nik, no_str, telepon });
  });
}
