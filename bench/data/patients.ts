import { seededRandom, type Random } from "../../platform/demo/random";
import { awaitJob, type Clinic } from "../clinic/clinic";
import { inBulk } from "./tables";

const words = (text: string): string[] => text.split(/\s+/);
const GIVEN = {
  L: words(`Muhammad Ahmad Agus Budi Andi Asep Dedi Eko Fajar Hendra Imam Joko Rizky Bambang Slamet Teguh Wahyu Yusuf
    Arif Bayu Dimas Gilang Hadi Irfan Lukman Made Nanang Putu Rahmat Surya Taufik Ujang Wayan Yoga Zainal`),
  P: words(`Siti Sri Nur Dewi Ani Ayu Dian Endang Fitri Indah Kartika Lina Maya Nia Putri Ratna Rina Sari Tuti Wulan
    Yanti Aisyah Bunga Citra Desi Eka Farida Gita Hana Intan Kadek Lilis Mega Novi Yuli`),
};
const FAMILY =
  words(`Santoso Wijaya Saputra Lestari Hidayat Pratama Kurniawan Setiawan Rahayu Nugroho Susanto Utama
  Siregar Nasution Lubis Simanjuntak Harahap Gunawan Permana Firmansyah Handayani Maulana Ramadhan Purnama Hakim
  Sitompul Tanjung Wibowo Kusuma Halim Sihombing Mahendra Anwar Syahputra Iskandar Budiman Hartono Suryadi Effendi
  Sembiring Tarigan Panjaitan Manurung Sinaga Yulianto Prasetyo Sudrajat Kuswanto Rachman Darmawan`);
const FILE_ROWS = 50_000;

/** Names early in a list are commoner, as a few real ones are. */
function pickName(random: Random, names: string[]): string {
  return names[random.int(0, random.int(0, names.length - 1))] as string;
}

function patientLine(random: Random, serial: number): string {
  const sex = random.pick(["L", "P"] as const);
  const nama = [
    pickName(random, GIVEN[sex]),
    random.chance(0.5) && random.pick(GIVEN[sex]),
    random.pick(FAMILY),
  ];
  const born = new Date(Date.UTC(1945, 0, 1 + random.int(0, 26_000))).toISOString().slice(0, 10);
  const phone = `0813${String(serial).padStart(8, "0")}`;
  return [nama.filter(Boolean).join(" "), born, sex, phone, `Jl. Uji No. ${random.int(1, 200)}`].join(",");
}

/** Through the product's import, so that search finds them as it finds any patient. */
export async function importPatients(clinic: Clinic, total: number): Promise<void> {
  const { admin } = clinic;
  const random = seededRandom("patients");
  let serial = 0;
  for (let missing; (missing = total - (await clinic.count("pasien"))) > 0;) {
    const lines = Array.from({ length: Math.min(missing, FILE_ROWS) }, () => patientLine(random, serial++));
    const body = new FormData();
    body.set(
      "file",
      new File([["nama,tgl_lahir,jenis_kelamin,telepon,alamat", ...lines].join("\n")], "pasien.csv"),
    );
    const reply = await fetch(`${admin.url}/api/import/pasien`, {
      method: "POST",
      headers: { token: admin.token },
      body,
    });
    const { pool_id } = (await reply.json()) as { pool_id: string };
    const { accepted } = await awaitJob<{ accepted: number }>(admin, pool_id);
    if (accepted === 0) throw new Error("The import accepted no patient.");
  }
}

/** Spreads the patients' first day over the history, which the reports of new patients count by. */
export async function backdatePatients({ db, id }: Clinic, days: number): Promise<void> {
  await inBulk(
    db,
    `update pasien set created_at = created_at - (1 + abs(hashtext(no_rm) % ${days})) * interval '1 day'
      where klinik_id = '${id}' and sidik_impor is not null;
     -- Their seals would tell of this, so the chain starts afresh.
     select pg_advisory_xact_lock(hashtextextended('audit${id}', 0));
     delete from audit_seal where klinik_id = '${id}'`,
  );
}
