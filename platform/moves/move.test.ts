import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { sql } from "../db/connect.server";
import { INVENTED_DUMP, runMove, test, TestKlinik } from "../testing";
import { uploadOf } from "../testing/imports";

const DUMP = { "sik.sql": INVENTED_DUMP };
const query = (klinik, text) => klinik.as("admin", (ctx) => sql(ctx.db, text));
const countsOf = ({ steps }) =>
  Object.fromEntries(
    steps.map((step) => [step.id, [step.read, step.added, step.unchanged, step.skipped, step.rejected]]),
  );
const search = async (klinik, typed) => (await klinik.api("admin", `GET pasien?filter=${typed}`)).body.data;

// In the file, new, already there, passed over, refused: counted from the invented dump's rows.
const COUNTS = {
  penjamin: [4, 1, 3, 0, 0],
  poli: [2, 2, 0, 0, 0],
  dokter: [1, 1, 0, 0, 0],
  tarif: [2, 1, 0, 1, 0],
  pasien: [4, 3, 0, 0, 1],
  kunjungan: [4, 3, 0, 0, 1],
  catatan: [3, 3, 0, 0, 0],
  diagnosa: [4, 3, 0, 0, 1],
  alergi: [3, 1, 1, 1, 0],
  produk: [3, 2, 0, 1, 0],
  stok: [4, 2, 0, 1, 1],
};

test("a dry run stores nothing and foretells the move, and repeating the move adds nothing", async ({
  klinik,
}) => {
  const dry = await runMove(klinik, DUMP, { dry_run: true });
  expect(countsOf(dry)).toEqual(COUNTS);
  expect(dry.left).toEqual([{ table: "bridging_sep", rows: 1 }]);
  expect(dry.rejected).toContainEqual({
    step: "Kunjungan",
    row: 4,
    key: "2023/03/03/000001",
    message: expect.stringContaining("Pasien 999999"),
  });
  for (const table of ["pasien", "poli", "produk", "pindah_kunci"])
    expect(await query(klinik, `select from ${table}`)).toEqual([]);

  const moved = await runMove(klinik, { "sik.sql.gz": gzipSync(INVENTED_DUMP) });
  expect([moved.steps, moved.rejected]).toEqual([dry.steps, dry.rejected]);
  expect((await klinik.api("admin", `GET ${moved.url}`)).status).toBe(200);
  const again = await runMove(klinik, DUMP, { sumber: "khanza" });
  expect(again.steps.map(({ unchanged }) => unchanged)).toEqual(
    moved.steps.map((step) => step.added + step.unchanged),
  );
  expect(await query(klinik, "select from kunjungan")).toHaveLength(3);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("patients, history and stock arrive as they were, with no queue or debt", async ({ klinik }) => {
  await runMove(klinik, DUMP, { jawaban: { "penjamin:A01": "perusahaan" } });

  expect(
    await query(
      klinik,
      "select d.aktif, k.aktif as employed from dokter d join karyawan k on k.id = d.karyawan_id",
    ),
  ).toEqual([{ aktif: false, employed: false }]);

  expect(await query(klinik, "select * from pasien order by no_rm")).toMatchObject([
    {
      no_rm: "880001",
      nama: "Ma'ruf Pindahan",
      nik: "3301011705800001",
      no_bpjs: "0001234567890",
      alamat: "Jl. Melati 1; (belakang), SUKAMAJU",
      agama: "1",
      pendidikan: "3",
      pj_nama: "Rénata",
      pj_hubungan: "pasangan",
      pj_alamat: null,
    },
    { no_rm: "880002", nik: null, no_bpjs: null, nama_ibu: null },
    { no_rm: "880003", nik: null, lahir_perkiraan: true },
  ]);
  expect(
    await query(
      klinik,
      "select no_rm, jenis from pasien_temuan t join pasien p on p.id = pasien_id order by 1, 2",
    ),
  ).toEqual([
    { no_rm: "880002", jenis: "nik" },
    { no_rm: "880003", jenis: "lahir" },
    { no_rm: "880003", jenis: "nik" },
  ]);
  expect(
    await query(klinik, "select no_kartu, jenis from pasien_penjamin join penjamin p on p.id = penjamin_id"),
  ).toEqual([{ no_kartu: "POL-77", jenis: "perusahaan" }]);
  expect(await query(klinik, "select * from kunjungan_ringkas order by waktu")).toMatchObject([
    {
      no_rm: "880001",
      status: "done",
      nomor: null,
      sumber: "impor",
      penjamin_jenis: "bpjs",
      waktu: new Date("2023-03-01T01:00Z"),
    },
    { no_rm: "880002", status: "done", poli_nama: "Tanpa poli" },
    { no_rm: "880003", status: "cancelled", dokter_id: null },
  ]);
  expect(
    await query(
      klinik,
      "select from tagihan union all select from kunjungan_tahap where finished_at is null",
    ),
  ).toEqual([]);
  expect(await query(klinik, "select * from riwayat_impor order by tanggal, kunci")).toMatchObject([
    {
      subjektif: "Batuk\nsejak Senin\nAlergi: obat warung",
      penulis_nama: "Petugas P01",
      vital: { suhu: "38.5", sistolik: "120", diastolik: "80" },
    },
    {
      objektif: "Suhu: 365",
      penilaian: "ISPA",
      rencana: "Istirahat",
      diagnosa: [{ kode: "J06.9" }, { kode: "I10" }],
    },
    { subjektif: null, diagnosa: [{ kode: null, nama: "XX1" }] },
    { subjektif: "Pusing\nAlergi: tidak ada", diagnosa: [] },
  ]);
  expect(await query(klinik, "select nama, harga, golongan, satuan from produk_jual order by nama")).toEqual([
    { nama: "Amoxsan Lama 500", harga: 750, golongan: "keras", satuan: "kapsul" },
    { nama: "Kasa Lama", harga: 2000, golongan: "non_obat", satuan: "pcs" },
  ]);
  const stock =
    "select nomor, kedaluwarsa, sum(m.qty)::float as qty from stok_mutasi m join stok_batch b on b.id = m.batch_id group by 1, 2";
  expect(await query(klinik, stock)).toEqual([{ nomor: "AX1", kedaluwarsa: "2099-06-30", qty: 120.5 }]);
});

const OTHER = {
  "pasien.csv": `no_rkm_medis;nm_pasien;jk;tgl_lahir;no_ktp
880001;Orang Lain;L;25/12/1970;
000055;Ma'ruf Pindahan;L;17/05/1980;3301011705800001
UJI-000001;Nomor Depan;P;01/02/1999;`,
  "poli.csv": "kd_poli,nm_poli\nANA,Anak Lama",
  "reg.csv": "no_rawat,tgl_registrasi,no_rkm_medis,kd_poli\n2022/01/05/000001,2022-01-05,880001,ANA",
};

test("a second source's numbers stay searchable when they clash", async ({ klinik }) => {
  await runMove(klinik, DUMP);
  expect(countsOf(await runMove(klinik, OTHER, { sumber: "mLITE" }))).toMatchObject({
    pasien: [3, 2, 1, 0, 0],
    poli: [1, 0, 1, 0, 0],
  });

  expect(await search(klinik, "880001")).toMatchObject([
    { no_rm: "880001" },
    { nama: "Orang Lain", no_rm: "UJI-000002", tgl_lahir: "1970-12-25" },
  ]);
  expect(await search(klinik, "55")).toMatchObject([{ no_rm: "880001" }]);
  expect(await query(klinik, "select nama from kunjungan_ringkas where tanggal = '2022-01-05'")).toEqual([
    { nama: "Orang Lain" },
  ]);
  expect(await klinik.failedChecks()).toEqual([]);
});

test("another database under the same name gives nobody a stranger's visits", async ({ klinik }) => {
  await runMove(klinik, DUMP);
  const result = await runMove(klinik, {
    ...OTHER,
    "reg.csv": `${OTHER["reg.csv"]}\n2023/03/01/000001,2023-03-01,880001,ANA`,
    "dx.csv": "no_rawat,kd_penyakit\n2023/03/01/000001,B20",
  });
  expect(result.rejected).toMatchObject([
    { step: "Pasien", key: "880001", message: expect.stringContaining("sebagai Ma'ruf Pindahan") },
    { step: "Kunjungan", key: "2022/01/05/000001" },
    { step: "Kunjungan", key: "2023/03/01/000001" },
    { step: "Diagnosis", key: "2023/03/01/000001" },
  ]);
});

test("a sheet's doubtful date or total row is refused, not stored as a patient", async ({ klinik }) => {
  const csv =
    "no_rkm_medis,nm_pasien,jk,tgl_lahir\n1,Ani,P,5/17/1980\n2,Budi,L,3/4/1975\n3,Cici,P,1980-00-00\nTotal,,,";
  const { rejected } = await runMove(klinik, { "pasien.csv": csv });
  expect(rejected.map(({ key }) => key)).toEqual(["1", "2", "Total"]);
  expect(await query(klinik, "select nama from pasien join pasien_temuan on pasien_id = pasien.id")).toEqual([
    { nama: "Cici" },
  ]);
});

test("a step whose plugin is off says so", async () => {
  const klinik = await TestKlinik.create({ plugins: ["master", "pasien"] });
  const { steps } = await runMove(klinik, DUMP);
  expect(steps.find(({ id }) => id === "pasien")).toMatchObject({ added: 3, idle: null });
  expect(steps.find(({ id }) => id === "stok")).toMatchObject({
    read: 4,
    skipped: 4,
    idle: expect.stringContaining("tidak aktif"),
  });
});

test("a broken file stores nothing, and a move needs its permission and its own parts", async ({
  klinik,
}) => {
  await expect(runMove(klinik, { "sik.sql": INVENTED_DUMP.slice(0, -20) })).rejects.toThrow(
    "sik.sql: Berkas terpotong",
  );
  await expect(runMove(klinik, { "a.csv": "nama,umur\nSiti,3" })).rejects.toThrow("Tidak ada tabel");
  expect(await query(klinik, "select from pasien")).toEqual([]);
  expect((await klinik.api("pendaftaran", "POST pindah/bagian", uploadOf("x"))).status).toBe(403);
  const berkas = [{ nama: "sik.sql", bagian: [klinik.id] }];
  expect((await klinik.api("admin", "POST pindah", { sumber: "Khanza", berkas })).body.errors).toHaveProperty(
    "berkas",
  );
});
