import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { dataOf, Desk, type Transport } from "./desk";
import { DIAGNOSES, ROLES, type Case, type Drug, type Patient, type Team } from "./visit";

export const DRUG_PREFIX = "Obat Uji";

/** The demo's first clinic, as its staff reach it and as the database's owner sees it. */
export class Clinic {
  private turn = 0;

  private constructor(
    readonly db: pg.Pool,
    readonly id: string,
    readonly admin: Desk,
    readonly team: Team,
    readonly poliId: string,
  ) {}

  static async open(url: string, db: pg.Pool, transport?: Transport): Promise<Clinic> {
    const admin = await Desk.logIn(url, "admin@melati.test", transport);
    const team: Partial<Team> = {};
    for (const role of ROLES) team[role] = await Desk.logIn(url, `${role}@melati.test`, transport);
    const [poli] = dataOf<{ id: string }[]>(await admin.get("/api/poli"));
    const { rows } = await db.query<{ id: string }>("select id from klinik where slug = 'melati'");
    return new Clinic(db, rows[0]?.id ?? "", admin, team as Team, poli?.id ?? "");
  }

  /** `$1` is the clinic's id. */
  async rows<Row extends object>(text: string, ...values: unknown[]): Promise<Row[]> {
    return (await this.db.query<Row>(text, [this.id, ...values])).rows;
  }

  async count(table: string, condition = "true"): Promise<number> {
    const [row] = await this.rows<{ count: string }>(
      `select count(*) from ${table} where klinik_id = $1 and ${condition}`,
    );
    return Number(row?.count);
  }

  drugs(): Promise<Drug[]> {
    return this.rows(
      `select p.id as produk_id, v.id as varian_id from produk p join produk_varian v on v.produk_id = p.id
        where p.klinik_id = $1 and v.klinik_id = $1 and starts_with(p.nama, $2) order by p.id`,
      DRUG_PREFIX,
    );
  }

  /** New visits for adults who have not been here lately, so that no warning stops a prescription. */
  async cases(count: number): Promise<Case[]> {
    const drugs = await this.drugs();
    const patients = await this.rows<Patient>(
      `select id, nama from pasien p
        where klinik_id = $1 and sidik_impor is not null and tgl_lahir < current_date - interval '18 years'
          and not exists (select from kunjungan k where k.klinik_id = $1 and k.pasien_id = p.id and k.tanggal > current_date - 15)
        order by id desc limit $2`,
      count,
    );
    if (patients.length < count) throw new Error(`There are too few patients for ${count} more visits.`);
    return patients.map((patient) => {
      const turn = this.turn++;
      const diagnosis = DIAGNOSES[turn % DIAGNOSES.length] as string;
      const picked = [0, 1].map((line) => drugs[(2 * turn + line) % drugs.length] as Drug);
      return { patient, poliId: this.poliId, drugs: picked, diagnosis };
    });
  }

  /** Waits for the journals and whatever else the last actions queued. */
  async settle(): Promise<void> {
    while ((await this.count("job", "status in ('queued', 'running') and not scheduled")) > 0)
      await sleep(200);
  }

  /** The names of the invariants that do not hold. */
  async failedChecks(): Promise<string[]> {
    await this.settle();
    const reply = await fetch(`${this.admin.url}/api/checks`, { headers: { token: this.admin.token } });
    const { data } = (await reply.json()) as { data: { name: string; ok: boolean; detail: string }[] };
    return data.filter(({ ok }) => !ok).map(({ name, detail }) => `${name}: ${detail}`.slice(0, 300));
  }
}

export async function awaitJob<Result>(desk: Desk, id: string): Promise<Result> {
  for (;;) {
    const job = dataOf<{ status: string; message: string; result: Result }>(
      await desk.get(`/api/jobs/${id}`),
    );
    if (job.status === "done") return job.result;
    if (job.status === "failed") throw new Error(`A job failed: ${job.message}`);
    await sleep(500);
  }
}
