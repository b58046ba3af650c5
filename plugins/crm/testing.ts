import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export const WHATSAPP_ACCOUNT = {
  phone_number_id: "1001",
  waba_id: "2002",
  token: "token-uji",
  app_secret: "rahasia-uji",
};

interface SentMessage {
  to: string;
  biz_opaque_callback_data: string;
  template: { name: string; components: { parameters: { text: string }[] }[] };
}

export interface WhatsappStandIn {
  url: string;
  /** What it accepted. */
  sent: SentMessage[];
  /** Answers for the next messages, in turn: a refusal, or a line that is cut once the message is taken. */
  script: ({ status: number; code: number } | "cut")[];
  close(): void;
}

const body = (text: string): object => ({ type: "BODY", text });
const TEMPLATES = [
  {
    name: "promo",
    status: "APPROVED",
    components: [body("Halo {{1}}, ada {{2}}."), { type: "FOOTER", text: "Balas BERHENTI" }],
  },
  { name: "belum", status: "PENDING", components: [body("Halo")] },
  { name: "gambar", status: "APPROVED", components: [{ type: "HEADER", format: "IMAGE" }, body("Halo")] },
].map((template) => ({ ...template, language: "id" }));

/** The part of the WhatsApp Cloud API that the plugin calls, on loopback. */
export async function openWhatsapp(): Promise<WhatsappStandIn> {
  const { sent, script }: Pick<WhatsappStandIn, "sent" | "script"> = { sent: [], script: [] };
  const { token, waba_id, phone_number_id } = WHATSAPP_ACCOUNT;
  const server = createServer((req, res) => {
    const answer = (status: number, value: object): void =>
      void res.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
    const refuse = (status: number, code: number): void =>
      answer(status, { error: { code, message: "Refused" } });
    if (req.headers.authorization !== `Bearer ${token}`) return refuse(401, 190);
    if (req.url?.startsWith(`/v23.0/${waba_id}/message_templates`)) return answer(200, { data: TEMPLATES });
    if (req.method !== "POST" || req.url !== `/v23.0/${phone_number_id}/messages`) return refuse(400, 100);
    void json(req).then((message) => {
      const next = script.shift();
      if (typeof next === "object") return refuse(next.status, next.code);
      sent.push(message as SentMessage);
      if (next === "cut") return void res.destroy();
      answer(200, { messaging_product: "whatsapp", messages: [{ id: `wamid.${sent.length}` }] });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v23.0`,
    sent,
    script,
    close: () => void server.close(),
  };
}

/** A webhook as Meta posts it. The spaces keep its bytes from being what parsing and printing again would give. */
export function signedWebhook(value: object, secret = WHATSAPP_ACCOUNT.app_secret): RequestInit {
  const text = JSON.stringify(
    { object: "whatsapp_business_account", entry: [{ changes: [{ field: "messages", value }] }] },
    null,
    1,
  );
  const signature = `sha256=${createHmac("sha256", secret).update(text).digest("hex")}`;
  return {
    method: "POST",
    body: text,
    headers: { "content-type": "application/json", "x-hub-signature-256": signature },
  };
}
