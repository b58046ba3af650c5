import { createLink, linkAddress, type Context } from "@nadi/platform/server";
import type { Sender } from "../akun/schema";
import type { Kampanye } from "../kampanye/schema";
import { compose } from "../kampanye/variables";
import { BERHENTI_PATH } from "../paths";
import { kampanyeChanged } from "../topics";
import type { Delivery, Outgoing } from "./delivery";
import { sendEmail } from "./email.server";
import { optOut } from "./opt-out.server";
import { valuesFor, type Pesan } from "./penerima.server";
import { sendWhatsapp } from "./whatsapp.server";

const MOST_TRIES = 5;

export function deliver(sender: Sender, message: Outgoing): Promise<Delivery> {
  return sender.jenis === "email" ? sendEmail(sender, message) : sendWhatsapp(sender, message);
}

/**
 * Marks a queued message as being sent, and gives it filled in; or skips it. Once this has committed, only
 * a sender's certain "not taken" puts it back, so a crash can lose a message but never repeat one.
 */
export async function takePesan(
  ctx: Context,
  kampanye: Kampanye,
  sender: Sender,
  pesan: Pesan,
): Promise<Outgoing | undefined> {
  const row = ctx.db("pesan").where({ id: pesan.id });
  const values = await valuesFor(ctx, kampanye, sender, pesan);
  if (!values) {
    await row.update({
      status: "skipped",
      keterangan:
        "Pasien berhenti atau sudah diingatkan, kontaknya berubah, atau jadwalnya tidak berlaku lagi.",
    });
    return undefined;
  }
  const link_id = pesan.link_id ?? (await createLink(ctx, BERHENTI_PATH, { hours: null })).id;
  await row.update({ status: "sending", waktu: ctx.now(), percobaan: pesan.percobaan + 1, link_id });
  const stopUrl = `${kampanye.origin}${linkAddress(ctx, { id: link_id, path: BERHENTI_PATH })}`;
  const content = compose(kampanye, { ...values, tautan_berhenti: stopUrl });
  return { ...content, id: pesan.id, tujuan: pesan.tujuan, klinik: ctx.klinik.nama, stopUrl };
}

export async function pauseFor(ctx: Context, kampanyeId: string, alasan_jeda: string): Promise<void> {
  await ctx
    .db("kampanye")
    .where({ id: kampanyeId, status: "running" })
    .update({ status: "paused", alasan_jeda });
  ctx.publish(kampanyeChanged);
}

export async function recordDelivery(
  ctx: Context,
  kampanyeId: string,
  { id, tujuan }: Outgoing,
  delivery: Delivery,
): Promise<void> {
  // A webhook may have been quicker, and knows more.
  const row = ctx.db("pesan").where({ id }).whereIn("status", ["sending", "unknown"]);
  if (delivery.outcome === "sent")
    return void (await row.update({ status: "sent", wamid: delivery.wamid ?? null, keterangan: null }));
  const { outcome, keterangan } = delivery;
  if (outcome === "blocked") await pauseFor(ctx, kampanyeId, keterangan);
  if (outcome === "refused") await optOut(ctx, tujuan, "lewat pengaturan WhatsApp");
  const again = ctx.db.raw("case when percobaan < ? then 'queued' else 'failed' end", [MOST_TRIES]);
  const status = { busy: again, blocked: "queued", failed: "failed", refused: "failed", unknown: "unknown" }[
    outcome
  ];
  await row.update({ status, keterangan });
}
