import { randomUUID } from "node:crypto";
import { toWhatsappNumber } from "@nadi/platform/format";
import { email } from "@nadi/platform/schema";
import { conflict, defineLimit, invalid, orNotFound, type Context, type Gate } from "@nadi/platform/server";
import * as v from "valibot";
import { getSender } from "../akun/akun.server";
import { begin, finishIfSent, lockKampanye, startOf, wake } from "../kirim/dispatch.server";
import type { Pesan } from "../kirim/penerima.server";
import { deliver, recordDelivery, takePesan } from "../kirim/pesan.server";
import { waLink } from "../paths";
import { kampanyeChanged } from "../topics";
import { JENIS_KAMPANYE, type Kampanye } from "./schema";
import { compose, sampleValues } from "./variables";

/** A test goes to any address, without consent, so it must not become a way to send. */
const testSends = defineLimit("crmTestSends", { tries: 20, minutes: 60 });

async function lockIn(ctx: Context, id: string, statuses: Kampanye["status"][]): Promise<Kampanye> {
  const kampanye = await lockKampanye(ctx, id);
  if (!statuses.includes(kampanye.status))
    throw conflict("Status kampanye ini sudah berubah. Muat ulang halaman.");
  ctx.publish(kampanyeChanged);
  return kampanye;
}

/** Two reminders of one kind would tell a patient twice. */
async function assertOnlyReminder(ctx: Context, { id, jenis }: Kampanye): Promise<void> {
  const [other] = await ctx
    .db("kampanye")
    .where({ cabang_id: ctx.cabang.id, jenis, status: "running" })
    .whereNot({ id })
    .pluck<string[]>("nama");
  if (other)
    throw conflict(
      `${JENIS_KAMPANYE[jenis]} sudah berjalan dengan nama ${other}. Jeda atau hentikan itu dahulu.`,
    );
}

/** Starts a draft, now or at its time, or resumes after a pause. */
export async function startKampanye(ctx: Context, id: string, origin: string): Promise<void> {
  const kampanye = await lockIn(ctx, id, ["draft", "paused"]);
  const sender = await getSender(ctx, kampanye.akun_id);
  if (!sender.aktif) throw conflict(`Akun ${sender.nama} nonaktif.`);
  if (kampanye.jenis !== "promosi") await assertOnlyReminder(ctx, kampanye);
  await ctx.db("kampanye").where({ id }).update({ status: "scheduled", alasan_jeda: null, origin });
  const start = startOf(ctx, kampanye);
  if (start > ctx.now()) return wake(ctx, id, start);
  await begin(ctx, kampanye, sender);
  if (kampanye.jenis === "promosi" && !(await ctx.db("pesan").where({ kampanye_id: id }).first("id")))
    throw conflict("Tidak ada penerima: belum ada pasien di segmen ini yang setuju dan punya kontak.");
  if (sender.jenis !== "manual") await wake(ctx, id);
}

export async function pauseKampanye(ctx: Context, id: string): Promise<void> {
  await lockIn(ctx, id, ["scheduled", "running"]);
  await ctx.db("kampanye").where({ id }).update({ status: "paused" });
}

export async function stopKampanye(ctx: Context, id: string): Promise<void> {
  await lockIn(ctx, id, ["scheduled", "running", "paused"]);
  await ctx.db("kampanye").where({ id }).update({ status: "stopped", alasan_jeda: null });
  await ctx
    .db("pesan")
    .where({ kampanye_id: id, status: "queued" })
    .update({ status: "skipped", keterangan: "Kampanye dihentikan." });
}

/** Hands one message to a person, as a `wa.me` link. Null when it had to be skipped. */
export async function openByHand(ctx: Context, id: string, pesanId: string): Promise<string | null> {
  const kampanye = await lockIn(ctx, id, ["running"]);
  const sender = await getSender(ctx, kampanye.akun_id);
  if (sender.jenis !== "manual") throw conflict("Kampanye ini dikirim otomatis.");
  const pesan = await orNotFound<Pesan & { status: string }>(
    ctx.db("pesan").where({ id: pesanId, kampanye_id: id }),
  );
  if (pesan.status !== "queued") throw conflict("Pesan ini sudah ditangani petugas lain.");
  const message = await takePesan(ctx, kampanye, sender, pesan);
  if (message) await recordDelivery(ctx, id, message, { outcome: "sent" });
  await finishIfSent(ctx, kampanye);
  return message ? waLink(message.tujuan, message.isi) : null;
}

/** Sends the saved text with sample values. For a `wa.me` account it gives the link instead. */
export async function sendTest(
  { transact, exchange }: Gate,
  id: string,
  typed: string,
): Promise<string | undefined> {
  const { kampanye, sender, klinik } = await transact(async (ctx) => {
    const found = await lockKampanye(ctx, id);
    return { kampanye: found, sender: await getSender(ctx, found.akun_id), klinik: ctx.klinik };
  });
  const isEmail = sender.jenis === "email";
  const tujuan = isEmail ? typed : toWhatsappNumber(typed);
  if (isEmail ? !v.is(email(), tujuan) : !/^[1-9]\d{8,14}$/.test(tujuan))
    throw invalid(
      "tujuan",
      isEmail ? "Alamat email tidak valid" : "Nomor tidak dikenali. Contoh: 0812 3456 7890",
    );
  const content = compose(kampanye, sampleValues(klinik.nama));
  if (sender.jenis === "manual") return waLink(tujuan, content.isi);
  await testSends.spend(klinik.id);
  const delivery = await deliver(sender, {
    ...content,
    id: randomUUID(),
    tujuan,
    klinik: klinik.nama,
    stopUrl: exchange.origin,
  });
  if (delivery.outcome !== "sent") throw invalid("tujuan", delivery.keterangan);
  return undefined;
}
