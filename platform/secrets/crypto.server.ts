import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes } from "node:crypto";
import { runtime } from "../server/runtime.server";

const IV_BYTES = 12;
const TAG_BYTES = 16;

/** Each purpose has a key of its own, so that a token made for one is worthless for another. */
function keyFor(purpose: string): Buffer {
  return createHmac("sha256", runtime().secret).update(purpose).digest();
}

/** For many texts in a row. */
export function keyedHasher(purpose: string): (text: string) => string {
  const key = keyFor(purpose);
  return (text) => createHmac("sha256", key).update(text).digest("base64url");
}

export function keyedHash(purpose: string, text: string): string {
  return keyedHasher(purpose)(text);
}

/** Encrypts and authenticates a JSON value into text that is safe in a URL. */
export function seal(purpose: string, value: unknown): string {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv("aes-256-gcm", keyFor(purpose), iv);
  const encrypted = Buffer.concat([cipher.update(JSON.stringify(value ?? null)), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), encrypted]).toString("base64url");
}

/** Gives undefined for anything that `seal` did not make for this purpose. */
export function unseal<Value>(purpose: string, token: string): Value | undefined {
  const bytes = Buffer.from(token, "base64url");
  try {
    const iv = bytes.subarray(0, IV_BYTES);
    const decipher = createDecipheriv("aes-256-gcm", keyFor(purpose), iv, { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
    const text = Buffer.concat([decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)), decipher.final()]);
    return JSON.parse(text.toString()) as Value;
  } catch {
    return undefined;
  }
}

export function randomToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Tokens are stored hashed, so that a copy of the database lets nobody in. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
