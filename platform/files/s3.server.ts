import { openAsBlob } from "node:fs";
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { AwsClient } from "aws4fetch";
import type { Store } from "./store.server";

interface Bucket {
  /** With the bucket in its host or its path. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export function s3Store({ url, ...account }: Bucket): Store {
  const client = new AwsClient({ ...account, service: "s3", retries: 3 });
  async function send(
    method: string,
    key: string,
    init?: Pick<RequestInit, "body" | "headers">,
  ): Promise<Response> {
    const response = await client.fetch(`${url.replace(/\/$/, "")}/${key}`, {
      method,
      ...init,
      // Also spares `fetch` from keeping a copy of the body in memory, to send again.
      redirect: "error",
    });
    if (response.ok) return response;
    const code = /<Code>(\w+)<\/Code>/.exec(await response.text())?.[1] ?? "";
    throw Object.assign(new Error(`The S3 store answered ${method} with ${response.status} ${code}`), {
      code,
    });
  }
  return {
    put: async (key, localPath) =>
      void (await (await send("PUT", key, { body: await openAsBlob(localPath) })).text()),
    async get(key, range) {
      const headers = range && { range: `bytes=${range.start}-${range.end}` };
      return Readable.fromWeb((await send("GET", key, { headers })).body as ReadableStream);
    },
    delete: async (key) => void (await (await send("DELETE", key)).text()),
  };
}
