/** The five things that staff do all day, each against the baseline. */
import { serialize } from "node:v8";
import type { Clinic } from "../clinic/clinic";
import { dataOf, send, type Desk, type Reply } from "../clinic/desk";
import { POLI_LIST, type Case, type Drug, type Patient } from "../clinic/visit";
import type { Measured } from "../processes";
import { holding, percentile, Stopwatch, type Timing } from "./timing";

export interface Work {
  name: string;
  desk: Desk;
  api: (turn: number) => Promise<Reply>;
  /** A read's screen, and something that it must show. A write has none. */
  screen?: (turn: number) => [address: string, expected: string];
}

export interface WorkResult {
  name: string;
  baseline: Timing;
  /** The baseline's time in its statements, from login look-up to commit. */
  sqlMs: number;
  statements: number;
  api: Timing;
  data?: Timing;
  page?: Timing;
}

const ROUNDS = 4;
const BLOCK = 40;
const INPUTS = 20;
const SEARCHES = [
  "siti",
  "muhammad hidayat",
  "dewi lest",
  "budi",
  "agus santoso",
  "sri rah",
  "wayan",
  "nur wij",
];

export async function worksOf(clinic: Clinic): Promise<Work[]> {
  const { pendaftaran, dokter, kasir } = clinic.team;
  const regulars = await clinic.rows<Patient>(
    `select p.id, p.nama from pasien p
       join (select pasien_id from kunjungan where klinik_id = $1 group by 1 having count(*) >= 10 order by count(*), 1 limit $2) k
         on k.pasien_id = p.id where p.klinik_id = $1`,
    INPUTS,
  );
  const [drugs, arrivals] = [await clinic.drugs(), await clinic.cases(ROUNDS * (BLOCK + 1) + 20)];
  // They are never examined, so they wait elsewhere than on the worklist that is measured.
  const otherPoli = dataOf<{ id: string }[]>(await clinic.admin.get("/api/poli")).at(1);
  const regular = (turn: number): Patient => regulars[turn % regulars.length] as Patient;
  const words = (turn: number): string => SEARCHES[turn % SEARCHES.length] as string;
  const firstWord = (turn: number): string => words(turn).split(" ")[0]?.slice(1) ?? "";
  return [
    {
      name: "Patient search",
      desk: pendaftaran,
      api: async (turn) =>
        holding(firstWord(turn), await pendaftaran.get(`/api/pasien?filter=${words(turn)}`)),
      screen: (turn) => [`/admin/pelayanan/pasien?q=${words(turn)}`, firstWord(turn)],
    },
    {
      name: "Today's worklist",
      desk: dokter,
      api: async () => holding("no_antrean", await dokter.get("/api/kunjungan?rowsPerPage=100")),
      screen: () => [`${POLI_LIST}?poli=${clinic.poliId}`, "MLT-"],
    },
    {
      name: "A patient's history",
      desk: dokter,
      api: async (turn) =>
        holding("Tidak enak badan", await dokter.get(`/api/pasien/${regular(turn).id}/riwayat`)),
      screen: (turn) => [`/admin/pelayanan/riwayat/${regular(turn).id}`, regular(turn).nama],
    },
    {
      name: "Registering a visit",
      desk: pendaftaran,
      async api() {
        const { patient } = arrivals.pop() as Case;
        return holding(
          patient.id,
          await pendaftaran.post("/api/kunjungan", { pasien_id: patient.id, poli_id: otherPoli?.id }),
        );
      },
    },
    {
      name: "A sale",
      desk: kasir,
      async api(turn) {
        const obat = [0, 1].map((line) => ({
          produk_id: (drugs[(2 * turn + line) % drugs.length] as Drug).produk_id,
          resep_qty: 2,
        }));
        return holding(
          "struk_url",
          await kasir.post("/api/finance/kasir", { pembeli: "umum", obat, dibayar: 50_000 }),
        );
      },
    },
  ];
}

async function measure(clinic: Clinic, work: Work, product: Measured, bare: Measured): Promise<WorkResult> {
  const { name, desk, screen } = work;
  const inputs = screen ? INPUTS : 1;
  const sqlMs: number[] = [];
  const baseline = new Stopwatch(bare, async (turn) => {
    const reply = holding("sqlMs", await send(`${bare.url}/${turn % inputs}`));
    sqlMs.push((JSON.parse(reply.text()) as { sqlMs: number }).sqlMs);
    return reply;
  });
  const api = new Stopwatch(product, work.api);
  const [data, page] = (["screenData", "get"] as const).map(
    (open) =>
      screen &&
      new Stopwatch(product, async (turn) => holding(screen(turn)[1], await desk[open](screen(turn)[0]))),
  );
  // A chart's first view is audited, which its later ones are not.
  for (let turn = 0; turn < inputs; turn++) await work.api(turn);
  let statements = 0;
  for (let round = 0; round < ROUNDS; round++) {
    await clinic.settle();
    const requests = [];
    for (let turn = 0; turn < inputs; turn++) requests.push(await product.record(() => work.api(turn)));
    statements = Math.max(...requests.map(({ length }) => length));
    await send(bare.url, { method: "PUT", body: serialize({ isWrite: !screen, requests }) });
    for (const stopwatch of [baseline, api, data, page]) await stopwatch?.block(BLOCK);
  }
  const timings = {
    baseline: baseline.result(),
    api: api.result(),
    data: data?.result(),
    page: page?.result(),
  };
  return { name, sqlMs: percentile(sqlMs, 0.5), statements, ...timings };
}

export async function measureDailyWork(
  clinic: Clinic,
  product: Measured,
  bare: Measured,
): Promise<WorkResult[]> {
  const results = [];
  for (const work of await worksOf(clinic)) results.push(await measure(clinic, work, product, bare));
  return results;
}
