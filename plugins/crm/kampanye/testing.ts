import type { NewPasien } from "@nadi/pasien/contract";
import { savePemasaran } from "@nadi/pasien/contract.server";
import { aPasien } from "@nadi/pasien/testing";
import type { Context, JobRun } from "@nadi/platform/server";
import type { TestKlinik } from "@nadi/platform/testing";
import * as v from "valibot";
import { onTestFinished } from "vitest";
import { akunList, getSender } from "../akun/akun.server";
import { AkunForm, type Templat } from "../akun/schema";
import { sendQueued } from "../kirim/dispatch.server";
import { fetchTemplates } from "../kirim/whatsapp.server";
import { openWhatsapp, signedWebhook, WHATSAPP_ACCOUNT, type WhatsappStandIn } from "../testing";
import { createKampanye } from "./draft.server";
import { getKampanye, pesanQuery } from "./results.server";
import { startKampanye } from "./run.server";
import { KampanyeForm, type KampanyeRow, type PesanRow } from "./schema";

export const at = (time: string, day = "10"): Date => new Date(`2026-03-${day}T${time}+07:00`);

export function admin<Result>(
  klinik: TestKlinik,
  work: (ctx: Context) => Result | PromiseLike<Result>,
): Promise<Result> {
  return klinik.as("admin", work);
}

export async function anAkun(klinik: TestKlinik, fields: object): Promise<string> {
  const input = v.parse(AkunForm, { nama: "Akun", ...fields });
  return (await admin(klinik, (ctx) => akunList.create(ctx, input))).id;
}

export async function consent(klinik: TestKlinik, id: string, setuju: boolean): Promise<void> {
  await admin(klinik, (ctx) => savePemasaran(ctx, id, { setuju, penanda_nama: "Uji", hubungan: "sendiri" }));
}

/** With `setuju` null, a patient who was never asked. */
export async function aContact(
  klinik: TestKlinik,
  nama: string,
  telepon: string | null,
  setuju: boolean | null = true,
  more: Partial<NewPasien> = {},
): Promise<string> {
  const { id } = await aPasien(klinik, { nama, telepon, ...more });
  if (setuju !== null) await consent(klinik, id, setuju);
  return id;
}

interface TestCampaign {
  id: string;
  start: () => Promise<void>;
  /** Runs the job whose turn it is, on the test's clock. */
  send: (transact?: JobRun["transact"]) => Promise<void>;
  get: () => Promise<KampanyeRow>;
  messages: () => Promise<PesanRow[]>;
  statuses: () => Promise<string[]>;
}

export async function aCampaign(klinik: TestKlinik, fields: object): Promise<TestCampaign> {
  const input = v.parse(KampanyeForm, {
    nama: "Uji",
    jenis: "promosi",
    jam_mulai: "8",
    jam_selesai: "20",
    ...fields,
  });
  const id = await admin(klinik, (ctx) => createKampanye(ctx, input));
  const turn = (): Promise<{ job_id: string }> =>
    admin(klinik, async (ctx) =>
      ctx.db("kampanye_giliran").where({ kampanye_id: id }).first<{ job_id: string }>(),
    );
  const messages = (): Promise<PesanRow[]> =>
    admin(klinik, async (ctx) => (await pesanQuery(ctx, id).orderBy("nama")) as PesanRow[]);
  return {
    id,
    start: () => admin(klinik, (ctx) => startKampanye(ctx, id, "http://uji")),
    send: async (transact = (work) => admin(klinik, work)) =>
      sendQueued({ jobId: (await turn()).job_id, transact }, id),
    get: () => admin(klinik, (ctx) => getKampanye(ctx, id)),
    messages,
    statuses: async () => (await messages()).map(({ status }) => status).sort(),
  };
}

interface WhatsappCampaign extends TestCampaign {
  whatsapp: WhatsappStandIn;
  akun_id: string;
  templat: Templat[];
  /** The patients. */
  ids: string[];
  hook: string;
  /** Calls the webhook, and gives the answer's status. */
  notify: (...args: Parameters<typeof signedWebhook>) => Promise<number>;
}

/** A WhatsApp campaign for so many consenting patients, at ten in the morning. */
export async function onWhatsapp(
  klinik: TestKlinik,
  patients: number,
  { akun, ...fields }: { akun?: object } & Record<string, unknown> = {},
): Promise<WhatsappCampaign> {
  klinik.now = at("10:00:00");
  const whatsapp = await openWhatsapp();
  onTestFinished(() => whatsapp.close());
  const akun_id = await anAkun(klinik, {
    jenis: "whatsapp",
    alamat: whatsapp.url,
    ...WHATSAPP_ACCOUNT,
    ...akun,
  });
  const templat = await fetchTemplates(await admin(klinik, (ctx) => getSender(ctx, akun_id)));
  await admin(klinik, async (ctx) => ctx.db("akun_pengirim").update({ templat: JSON.stringify(templat) }));
  const ids: string[] = [];
  for (let n = 1; n <= patients; n++) ids.push(await aContact(klinik, `Pasien ${n}`, `0812-0000-000${n}`));
  const campaign = await aCampaign(klinik, {
    akun_id,
    templat: "promo (id)",
    parameter: [{ isi: "{nama}" }, { isi: "diskon" }],
    ...fields,
  });
  const hook = `${klinik.server.url}/api/crm/whatsapp/${akun_id}?klinik=${klinik.slug}`;
  const notify: WhatsappCampaign["notify"] = async (...args) =>
    (await fetch(hook, signedWebhook(...args))).status;
  return { ...campaign, whatsapp, templat, ids, hook, notify, akun_id };
}
