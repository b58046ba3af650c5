import { fetchOutside, isRefusal, readableFailure } from "@nadi/platform/server";
import * as v from "valibot";
import {
  decryptEklaim,
  decryptResponse,
  encryptEklaim,
  pcareAuthorization,
  signature,
  type Signer,
} from "./cipher.server";
import { KNOWN_HOSTS, SERVICES, type Credentials, type Layanan } from "./services";

export interface Endpoint {
  layanan: Layanan;
  alamat: string;
  batas_ms: number;
  credentials: Credentials;
}

export interface Call {
  method: "GET" | "POST" | "PUT" | "DELETE";
  path: string;
  body?: unknown;
}

/** An `outage` leaves a write's outcome unknown. Its message is for the log, never BPJS's raw text. */
export interface Reply {
  outcome: "ok" | "refused" | "outage";
  code: string | null;
  message: string;
  payload: unknown;
}

const Meta = v.object({
  code: v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
  message: v.nullish(v.string(), ""),
  error_no: v.nullish(v.string()),
});
const Envelope = v.object({
  metaData: v.optional(Meta),
  metadata: v.optional(Meta),
  response: v.optional(v.unknown()),
});
const BASE64_BLOCKS = /^[A-Za-z0-9+/]{22,}={0,2}$/;

const outage = (message: string, code: string | null = null): Reply => ({
  outcome: "outage",
  code,
  message,
  payload: null,
});

function headersOf({ layanan, credentials }: Endpoint, signer: Signer): Record<string, string> {
  const { user_key, username, password } = credentials;
  const type = { "Content-Type": SERVICES[layanan].contentType };
  if (layanan === "eklaim") return type;
  return {
    ...type,
    "X-cons-id": signer.consId,
    "X-timestamp": signer.timestamp,
    "X-signature": signature(signer),
    ...(user_key && { user_key }),
    ...(username && password && { "X-authorization": pcareAuthorization(username, password) }),
  };
}

/** Some services answer in clear, and a number in clear is shorter than one cipher block. */
function payloadOf(response: unknown, signer: Signer): unknown {
  const isEncrypted = typeof response === "string" && BASE64_BLOCKS.test(response.trim());
  return isEncrypted ? JSON.parse(decryptResponse(signer, response)) : (response ?? null);
}

/** Throws when the text is no envelope, or does not decrypt. */
export function readReply(
  { layanan, credentials }: Pick<Endpoint, "layanan" | "credentials">,
  signer: Signer,
  text: string,
): Reply {
  const isSealed = layanan === "eklaim" && !text.trimStart().startsWith("{");
  const whole: unknown = JSON.parse(isSealed ? decryptEklaim(credentials.kunci ?? "", text) : text);
  const { metaData, metadata, response } = v.parse(Envelope, whole);
  const { code, message, error_no } = v.parse(Meta, metaData ?? metadata);
  if (/^(408|429|5\d\d)$/.test(code) || readableFailure(message) !== message)
    return outage("BPJS menjawab dengan galat server.", code);
  return {
    outcome: SERVICES[layanan].successCodes.includes(code) ? "ok" : "refused",
    code: error_no ?? code,
    message: message.trim(),
    // E-Klaim puts its results beside `metadata`, under a name that depends on the method.
    payload: layanan === "eklaim" ? whole : payloadOf(response, signer),
  };
}

function readAnswer(endpoint: Endpoint, signer: Signer, status: number, text: string): Reply {
  if (status === 204)
    return { outcome: "refused", code: "204", message: "Data tidak ditemukan", payload: null };
  try {
    return readReply(endpoint, signer, text);
  } catch {
    // BPJS's gateway turns a wrong user key away in plain text, before any service sees the call.
    if (status === 401 || status === 403)
      return { outcome: "refused", code: "401", message: "Authentication failed", payload: null };
    return outage("Jawaban tidak dapat dibaca.", `HTTP ${status}`);
  }
}

/** One call, signed anew. It throws only when the operator does not allow the address. */
export async function exchange(endpoint: Endpoint, { method, path, body }: Call): Promise<Reply> {
  const { cons_id = "", secret = "", kunci = "" } = endpoint.credentials;
  const signer = { consId: cons_id, secret, timestamp: String(Math.floor(Date.now() / 1000)) };
  const json = body === undefined ? undefined : JSON.stringify(body);
  const isEklaim = endpoint.layanan === "eklaim";
  const signal = AbortSignal.timeout(endpoint.batas_ms);
  try {
    const response = await fetchOutside(
      isEklaim ? endpoint.alamat : `${endpoint.alamat}/${path}`,
      {
        method,
        signal,
        headers: headersOf(endpoint, signer),
        body: json && isEklaim ? encryptEklaim(kunci, json) : json,
      },
      { known: KNOWN_HOSTS },
    );
    return readAnswer(endpoint, signer, response.status, await response.text());
  } catch (error) {
    if (isRefusal(error)) throw error;
    return outage(signal.aborted ? "Tidak ada jawaban dalam batas waktu." : "Sambungan gagal atau terputus.");
  }
}
