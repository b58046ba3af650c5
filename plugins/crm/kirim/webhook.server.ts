import { createHmac, timingSafeEqual } from "node:crypto";
import { isId } from "@nadi/platform/schema";
import { defineOutsideApi, forbidden, rawBodyOf, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { getSender } from "../akun/akun.server";
import { kampanyeChanged } from "../topics";
import { optOut } from "./opt-out.server";
import { pauseFor } from "./pesan.server";
import { MEETS_EVERY_MESSAGE, STOPPED_BY_USER } from "./whatsapp.server";

const many = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), []);
const words = v.optional(v.string());

const Status = v.object({
  id: v.string(),
  status: v.string(),
  biz_opaque_callback_data: words,
  errors: many(v.object({ code: v.number(), title: words })),
});
const Reply = v.object({
  from: words,
  text: v.optional(v.object({ body: words })),
  button: v.optional(v.object({ text: words })),
});
const Preference = v.object({ wa_id: words, value: words });
const Change = v.object({
  statuses: many(Status),
  messages: many(Reply),
  user_preferences: many(Preference),
});
const Notification = v.object({ entry: many(v.object({ changes: many(v.object({ value: Change })) })) });

/** What each status may replace. Webhooks come late, twice and out of order. */
const REPLACES: Record<string, string[] | undefined> = {
  sent: ["sending", "unknown"],
  delivered: ["sending", "unknown", "sent", "failed"],
  read: ["sending", "unknown", "sent", "failed", "delivered"],
  failed: ["sending", "unknown", "sent"],
};

const STOP_WORDS = /^\W*(stop|berhenti|hentikan|unreg)\b/i;

function assertEqual(sent: string | null | undefined, expected: string | undefined): void {
  const [a, b] = [Buffer.from(sent ?? ""), Buffer.from(expected ?? "")];
  if (b.length === 0 || a.length !== b.length || !timingSafeEqual(a, b))
    throw forbidden("Tanda tangan webhook tidak cocok.");
}

async function applyStatus(
  ctx: Context,
  akun_id: string,
  update: v.InferOutput<typeof Status>,
): Promise<void> {
  const {
    id: wamid,
    status,
    biz_opaque_callback_data: id,
    errors: [error],
  } = update;
  const keterangan = error ? `WhatsApp (${error.code}): ${error.title ?? "gagal"}` : null;
  // Our own id also finds a message whose sender died before it could store WhatsApp's.
  const [pesan] = await ctx
    .db("pesan")
    .where(isId(id) ? { akun_id, id } : { akun_id, wamid })
    .whereIn("status", REPLACES[status] ?? [])
    .update({ status, wamid, keterangan })
    .returning<{ tujuan: string; kampanye_id: string }[]>(["tujuan", "kampanye_id"]);
  if (!pesan) return;
  ctx.publish(kampanyeChanged);
  if (!error || !keterangan) return;
  if (error.code === STOPPED_BY_USER) await optOut(ctx, pesan.tujuan, "lewat pengaturan WhatsApp");
  // Meta accepts such a message and fails it afterwards, so the whole queue would be used up.
  if (MEETS_EVERY_MESSAGE.includes(error.code)) await pauseFor(ctx, pesan.kampanye_id, keterangan);
}

async function applyChange(
  ctx: Context,
  akunId: string,
  change: v.InferOutput<typeof Change>,
): Promise<void> {
  for (const status of change.statuses) await applyStatus(ctx, akunId, status);
  for (const { from, text, button } of change.messages)
    if (from && STOP_WORDS.test(text?.body ?? button?.text ?? ""))
      await optOut(ctx, from, "lewat balasan WhatsApp");
  for (const { wa_id, value } of change.user_preferences)
    if (wa_id && value === "stop") await optOut(ctx, wa_id, "lewat pengaturan WhatsApp");
}

export const webhookApi = [
  defineOutsideApi({
    method: "GET",
    path: "crm/whatsapp/:id",
    summary: "Verifikasi webhook WhatsApp",
    access: "public",
    async handle({ transact }, _input, { id, query }) {
      const { kredensial } = await transact((ctx) => getSender(ctx, id("id")));
      assertEqual(
        query.get("hub.mode") === "subscribe" ? query.get("hub.verify_token") : null,
        kredensial.verify_token,
      );
      return new Response(query.get("hub.challenge"), { headers: { "content-type": "text/plain" } });
    },
  }),
  defineOutsideApi({
    method: "POST",
    path: "crm/whatsapp/:id",
    summary: "Status dan balasan dari WhatsApp",
    access: "public",
    maxBodyBytes: 3 * 1024 * 1024,
    handle: ({ transact, exchange: { req } }, _input, { id, body }) =>
      transact(async (ctx) => {
        const { app_secret } = (await getSender(ctx, id("id"))).kredensial;
        const signature =
          app_secret && `sha256=${createHmac("sha256", app_secret).update(rawBodyOf(req)).digest("hex")}`;
        assertEqual(req.get("x-hub-signature-256"), signature);
        // Anything but 200 is sent again for days, so a kind that is not understood is still acknowledged.
        const parsed = v.safeParse(Notification, body);
        for (const { value } of parsed.success ? parsed.output.entry.flatMap(({ changes }) => changes) : [])
          await applyChange(ctx, id("id"), value);
        return { message: "Diterima." };
      }),
  }),
];
