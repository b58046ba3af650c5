import { createHash } from "node:crypto";
import type { Request } from "express";
import { Refusal } from "../errors/refusal";
import { formatNumber } from "../format";
import { keyedHash } from "../secrets/crypto.server";
import { assertWithinLimits } from "./input-limits.server";

const DEFAULT_MAX_BODY_BYTES = 1024 * 1024;

export type Body = FormData | URLSearchParams | Record<string, unknown>;

async function readBytes(req: Request, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  const tooLarge = (): Refusal =>
    new Refusal(413, `Kiriman terlalu besar. Batasnya ${formatNumber(maxBytes / 1024 / 1024, 0)} MB.`);
  if (Number(req.get("content-length")) > maxBytes) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of req.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch {
    throw new Refusal(400, "Kiriman terputus sebelum selesai.");
  }
  if (size > maxBytes) throw tooLarge();
  return Buffer.concat(chunks);
}

const rawBodies = new WeakMap<Request, Buffer>();

/** The bytes that `readBody` read, for checking a webhook's signature. */
export function rawBodyOf(req: Request): Buffer {
  return rawBodies.get(req) ?? Buffer.alloc(0);
}

function parseJsonObject(text: string): Record<string, unknown> {
  const value: unknown = text.trim() ? JSON.parse(text) : {};
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new TypeError("Not an object");
  return value as Record<string, unknown>;
}

/** Reads a form, a multipart form or a JSON object. Call it after the guard, so that strangers cost nothing. */
export async function readBody(req: Request, maxBytes = DEFAULT_MAX_BODY_BYTES): Promise<Body> {
  const bytes = await readBytes(req, maxBytes);
  rawBodies.set(req, bytes);
  const body = await parseBody(req, bytes);
  assertWithinLimits(body);
  return body;
}

async function parseBody(req: Request, bytes: Buffer<ArrayBuffer>): Promise<Body> {
  try {
    if (req.is("multipart/form-data")) {
      return await new Response(bytes, {
        headers: { "content-type": req.get("content-type") ?? "" },
      }).formData();
    }
    return req.is("urlencoded") ? new URLSearchParams(bytes.toString()) : parseJsonObject(bytes.toString());
  } catch {
    throw new Refusal(422, "Isi kiriman tidak dapat dibaca. Kirim sebuah objek JSON atau formulir.");
  }
}

export function isForm(body: unknown): body is FormData | URLSearchParams {
  return body instanceof FormData || body instanceof URLSearchParams;
}

/** The last one counts, so that a submit button can override a hidden field. */
export function textField(body: Body, name: string): string | undefined {
  const value = isForm(body) ? body.getAll(name).at(-1) : body[name];
  return typeof value === "string" && value ? value : undefined;
}

/** Equal for equal requests, although a multipart body gets a new boundary each time it is sent. */
export async function fingerprint(req: Request, body: Body): Promise<string> {
  const hash = createHash("sha256").update(`${req.method} ${req.path}\n`);
  // Keyed, because a body may hold a password and the fingerprint is stored.
  const finish = (): string => keyedHash("fingerprint", hash.digest("base64"));
  if (!isForm(body)) {
    hash.update(JSON.stringify(body));
    return finish();
  }
  for (const [name, value] of body) {
    hash
      .update(`${name}\0`)
      .update(typeof value === "string" ? value : Buffer.from(await value.arrayBuffer()))
      .update("\0");
  }
  return finish();
}
