/** The WhatsApp Cloud API: `POST /{phone-number-id}/messages` and `GET /{waba-id}/message_templates`. */
import { conflict, fetchOutside, isRefusal } from "@nadi/platform/server";
import * as v from "valibot";
import type { Sender, Templat } from "../akun/schema";
import type { Delivery, Outgoing } from "./delivery";

export const META = { known: ["graph.facebook.com"], field: "alamat" };

/** The recipient stopped this business's marketing messages. */
export const STOPPED_BY_USER = 131050;
/** Too fast, or the account is under maintenance. */
const TRY_LATER = [4, 80007, 130429, 131056, 131057];
/** A missing permission, a locked account, unpaid fees, the spam limit, or a paused or disabled template. */
export const MEETS_EVERY_MESSAGE = [3, 368, 131031, 131042, 131048, 132015, 132016];
/** No WhatsApp at that number, the sender's own number, or held back by Meta for this one person. */
const ABOUT_RECIPIENT = [130472, 131009, 131021, 131026, 131030, 131049];
const NEVER_CONNECTED = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "ENETUNREACH", "UND_ERR_CONNECT_TIMEOUT"];
const MOST_PAGES = 30;

const Failure = v.object({ error: v.object({ code: v.number(), message: v.string() }) });
const Accepted = v.object({ messages: v.tuple([v.object({ id: v.string() })]) });
const Component = v.looseObject({
  type: v.string(),
  format: v.optional(v.string()),
  text: v.optional(v.string()),
});
const TemplatePage = v.object({
  data: v.array(
    v.object({ name: v.string(), language: v.string(), status: v.string(), components: v.array(Component) }),
  ),
  paging: v.optional(
    v.object({ next: v.optional(v.string()), cursors: v.optional(v.object({ after: v.string() })) }),
  ),
});

async function call(
  { pengaturan, kredensial }: Sender,
  path: string,
  body?: object,
): Promise<{ status: number; json: unknown }> {
  const headers = { authorization: `Bearer ${kredensial.token}`, "content-type": "application/json" };
  const init = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body) };
  const reply = await fetchOutside(`${pengaturan.alamat?.replace(/\/$/, "")}/${path}`, init, META);
  return { status: reply.status, json: await reply.json().catch(() => null) };
}

function explain(status: number, json: unknown): string {
  return v.is(Failure, json)
    ? `WhatsApp menolak (${json.error.code}): ${json.error.message.slice(0, 200)}`
    : `WhatsApp menjawab ${status}.`;
}

function messageBody({ id, tujuan, templat, parameter }: Outgoing): object {
  const parameters = (templat?.variabel ?? []).map((name, index) => ({
    type: "text",
    // A parameter may be neither empty nor broken into lines.
    text: parameter[index]?.replace(/\s+/g, " ").trim() || "-",
    ...(!/^\d+$/.test(name) && { parameter_name: name }),
  }));
  return {
    messaging_product: "whatsapp",
    recipient_type: "individual",
    to: `+${tujuan}`,
    type: "template",
    biz_opaque_callback_data: id,
    template: {
      name: templat?.nama,
      language: { code: templat?.bahasa },
      components: parameters.length > 0 ? [{ type: "body", parameters }] : [],
    },
  };
}

function judge(status: number, json: unknown): Delivery {
  if (v.is(Accepted, json)) return { outcome: "sent", wamid: json.messages[0].id };
  const code = v.is(Failure, json) ? json.error.code : 0;
  const keterangan = explain(status, json);
  if (status === 429 || TRY_LATER.includes(code)) return { outcome: "busy", keterangan };
  // The code says more than the status: some certain refusals come as a 500.
  if (MEETS_EVERY_MESSAGE.includes(code)) return { outcome: "blocked", keterangan };
  if (status < 300 || status >= 500) return { outcome: "unknown", keterangan };
  if (code === STOPPED_BY_USER) return { outcome: "refused", keterangan };
  return { outcome: ABOUT_RECIPIENT.includes(code) ? "failed" : "blocked", keterangan };
}

export async function sendWhatsapp(sender: Sender, message: Outgoing): Promise<Delivery> {
  try {
    const { status, json } = await call(
      sender,
      `${sender.pengaturan.phone_number_id}/messages`,
      messageBody(message),
    );
    return judge(status, json);
  } catch (error) {
    if (isRefusal(error)) return { outcome: "blocked", keterangan: error.message };
    return v.is(v.object({ cause: v.object({ code: v.picklist(NEVER_CONNECTED) }) }), error)
      ? { outcome: "busy", keterangan: "Server WhatsApp tidak dapat dihubungi." }
      : { outcome: "unknown", keterangan: "Sambungan terputus sebelum WhatsApp menjawab." };
  }
}

/** Only a body's blanks can be filled here, so a template that needs a picture or a button's value is left out. */
function isUsable(components: v.InferOutput<typeof Component>[]): boolean {
  return components.every((part) => {
    const needsValue = /\{\{|"(COPY_CODE|OTP|FLOW|CATALOG|MPM)"/.test(JSON.stringify(part));
    return (
      part.type === "BODY" ||
      (["HEADER", "FOOTER", "BUTTONS"].includes(part.type) &&
        (part.format ?? "TEXT") === "TEXT" &&
        !needsValue)
    );
  });
}

function toTemplat({
  name,
  language,
  components,
}: v.InferOutput<typeof TemplatePage>["data"][number]): Templat {
  const isi = components.flatMap(({ text }) => text ?? []).join("\n\n");
  const blanks = new Set(Array.from(isi.matchAll(/\{\{(\w+)\}\}/g), ([, blank = ""]) => blank));
  return {
    nama: name,
    bahasa: language,
    isi,
    variabel: [...blanks].toSorted((a, b) => Number(a) - Number(b) || 0),
  };
}

export async function fetchTemplates(sender: Sender): Promise<Templat[]> {
  const query = new URLSearchParams({ fields: "name,language,status,components", limit: "100" });
  const templates: Templat[] = [];
  for (let page = 0; page < MOST_PAGES; page++) {
    const { status, json } = await call(
      sender,
      `${sender.pengaturan.waba_id}/message_templates?${query.toString()}`,
    ).catch((error: unknown) => {
      throw isRefusal(error) ? error : conflict("Server WhatsApp tidak dapat dihubungi.");
    });
    if (!v.is(TemplatePage, json)) throw conflict(explain(status, json));
    templates.push(
      ...json.data.filter((each) => each.status === "APPROVED" && isUsable(each.components)).map(toTemplat),
    );
    if (!json.paging?.next || !json.paging.cursors) break;
    query.set("after", json.paging.cursors.after);
  }
  return templates;
}
