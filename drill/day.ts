import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { DRUG_PREFIX, type Clinic } from "../bench/clinic/clinic";
import { dataOf, type Reply, type Transport } from "../bench/clinic/desk";
import { DIAGNOSES, runVisit, type Drug, type Patient } from "../bench/clinic/visit";
import { receive } from "../bench/data/model-day";
import type { Line } from "./line";
import { until } from "./wait";

export const PATIENT_PREFIX = "Pasien Latihan";
export const OPENING_STOCK = 1_000_000;
export const PRICE = 500;
export const SOLD_AT_ONCE = 3;
const DRUGS = 2;
const PNG_START = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");

export interface Receipt {
  id: string;
  struk_url: string;
}

/** A clinic at work, with its own notes of all that the server acknowledged. */
export class Day {
  readonly patients: Patient[] = [];
  readonly visits: { pasienId: string; receipt: Receipt }[] = [];
  readonly sales: Receipt[] = [];
  readonly photos = new Map<string, Buffer>();
  readonly exports: { url: string; patient: Patient }[] = [];
  pdfs = 0;
  private serial = 0;
  private isOpen = true;

  private constructor(
    readonly clinic: Clinic,
    private readonly line: Line,
    readonly drugs: Drug[],
  ) {}

  static async open(clinic: Clinic, line: Line): Promise<Day> {
    for (let index = 1; index <= DRUGS; index++)
      await clinic.admin.post("/api/produk", {
        produk_nm: `${DRUG_PREFIX} ${index}`,
        harga_jual_inc_tax: PRICE,
      });
    const day = new Day(clinic, line, await clinic.drugs());
    for (const drug of day.drugs) await receive(clinic, drug, OPENING_STOCK, "LATIHAN");
    return day;
  }

  /** Every desk works until closing, and then finishes what it has begun. It fails if anything is refused. */
  async work(): Promise<void> {
    const repeat = async (pauseMs: number, task: () => Promise<unknown>): Promise<void> => {
      while (this.isOpen) await task().then(() => sleep(pauseMs));
    };
    await Promise.all([
      ...[1, 2, 3].map(() => repeat(200, () => this.visit())),
      repeat(500, async () => this.print(await this.sell())),
      repeat(1000, async () => this.savePhoto(await this.register())),
      repeat(2000, () => this.exportPatients()),
    ]);
  }

  close(): void {
    this.isOpen = false;
  }

  async register(): Promise<Patient> {
    const nama = `${PATIENT_PREFIX} ${++this.serial}`;
    const fields = { nama, tgl_lahir: "1980-05-17", jenis_kelamin: "L" };
    const reply = await this.clinic.team.pendaftaran.post("/api/pasien", fields);
    const patient = { id: dataOf<{ pasien_id: string }>(reply).pasien_id, nama };
    this.patients.push(patient);
    return patient;
  }

  async sell(): Promise<Receipt> {
    const obat = this.drugs.map(({ produk_id }) => ({ produk_id, resep_qty: SOLD_AT_ONCE }));
    const sale = { pembeli: "umum", obat, dibayar: 100_000 };
    const receipt = dataOf<Receipt>(await this.clinic.team.kasir.post("/api/finance/kasir", sale));
    this.sales.push(receipt);
    return receipt;
  }

  async print({ struk_url }: Receipt): Promise<void> {
    const reply = await this.clinic.team.kasir.ask(struk_url, undefined, { "accept-encoding": "identity" });
    if (!reply.text().startsWith("%PDF-"))
      throw new Error(`${struk_url} answered ${reply.status}, and no PDF.`);
    this.pdfs++;
  }

  /** The same form each time that it is sent, as after a press on "Coba lagi". */
  async photoForm({ id }: Patient): Promise<(transport: Transport) => Promise<Reply>> {
    const { url, token } = this.clinic.team.pendaftaran;
    const photo = Buffer.concat([PNG_START, randomBytes(8000)]);
    const form = new FormData();
    form.set("_intent", "foto");
    form.set("_once", crypto.randomUUID());
    form.set("foto", new File([photo], "foto.png"));
    const encoded = new Response(form);
    const headers = {
      token,
      "x-nadi-action": "1",
      "content-type": encoded.headers.get("content-type") ?? "",
    };
    const request = { method: "POST", headers, body: Buffer.from(await encoded.arrayBuffer()) };
    return async (transport) => {
      const reply = await transport(`${url}/admin/pelayanan/pasien/${id}`, request);
      if (reply.status < 300) this.photos.set(id, photo);
      else if (reply.status < 500) throw new Error(`A photo was refused: ${reply.text()}`);
      return reply;
    };
  }

  private async savePhoto(patient: Patient): Promise<void> {
    const submit = await this.photoForm(patient);
    await submit(this.line.send);
  }

  private async visit(): Promise<void> {
    const { team, poliId } = this.clinic;
    const patient = await this.register();
    const diagnosis = DIAGNOSES[this.serial % DIAGNOSES.length] as string;
    const replies = await runVisit(team, { patient, poliId, drugs: this.drugs, diagnosis });
    this.visits.push({ pasienId: patient.id, receipt: dataOf<Receipt>(replies.at(-1) as Reply) });
  }

  /** An export must end. One that a fault broke says so, and its user asks again. */
  private async exportPatients(): Promise<void> {
    const { admin } = this.clinic;
    const patient = await this.register();
    const asked = await admin.post("/api/export/laporan/pasien", { format: "csv" });
    const { pool_id } = JSON.parse(asked.text()) as { pool_id: string };
    const { status, url } = await until("an export ends", async () => {
      const job = dataOf<{ status: string; url: string }>(await admin.get(`/api/jobs/${pool_id}`));
      return ["done", "failed"].includes(job.status) ? job : undefined;
    });
    if (status === "done") this.exports.push({ url, patient });
  }
}
