import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { dokterOfUser } from "@nadi/master/contract.server";
import { getPasien } from "@nadi/pasien/contract.server";
import { id } from "@nadi/platform/schema";
import { audit, conflict, outsideForm, type Context, type Courier } from "@nadi/platform/server";
import { openChart } from "@nadi/rekam-medis/contract.server";
import * as v from "valibot";
import { clientOf } from "../client/client.server";
import type { Call } from "../client/transport.server";
import { requireKoneksi, type Koneksi } from "../koneksi/koneksi.server";
import { mapped } from "../pemetaan/pemetaan.server";
import { cardOf } from "../peserta/peserta.server";
import { dpjpMapping } from "../vclaim/mappings.server";

const History = v.object({ url: v.pipe(v.string(), v.regex(/^https?:\/\//)) });

async function prepare(ctx: Context, kunjunganId: string): Promise<{ koneksi: Koneksi; call: Call }> {
  const visit = await getKunjungan(ctx, kunjunganId);
  await openChart(ctx, visit.pasien_id);
  const koneksi = await requireKoneksi(ctx, "icare");
  const param = await cardOf(ctx, await getPasien(ctx, visit.pasien_id));
  if (!param) throw conflict("Pasien belum punya nomor kartu BPJS.");
  await audit(ctx, { action: "view", entity: "pasien", id: visit.pasien_id, detail: { sumber: "iCare" } });
  if (koneksi.credentials.username)
    return { koneksi, call: { method: "POST", path: "api/pcare/validate", body: { param } } };
  const dokter = await dokterOfUser(ctx);
  const { kode } = mapped(
    await dpjpMapping.find(ctx, dokter?.id ?? visit.dokter_id),
    dokter?.nama ?? visit.dokter_nama ?? "Dokter",
  );
  return {
    koneksi,
    call: { method: "POST", path: "api/rs/validate", body: { param, kodedokter: Number(kode) } },
  };
}

/** The address opens the patient's history to whoever has it, so it is neither stored nor logged. */
export async function openIcare(courier: Courier, kunjunganId: string): Promise<string> {
  const { koneksi, call } = await courier.transact((ctx) => prepare(ctx, kunjunganId));
  return (await clientOf(courier, koneksi).send(call, History)).url;
}

export const icareForm = outsideForm(
  v.object({ kunjungan_id: id() }),
  async (gate, { kunjungan_id }) => ({ data: { url: await openIcare(gate, kunjungan_id) } }),
  { permission: "bpjs.icare" },
);
