import { createSocket } from "node:dgram";
import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import dnsPacket from "dns-packet";
import { runtime } from "../server/runtime.server";
import { screenServer } from "./screen-server";

const NO_SUCH_NAME = 3;

/** A DNS server on loopback that knows only the names in `txt`. The product asks it until it is closed. */
export async function openDnsStandIn(): Promise<{ txt: Map<string, string[]>; close(): void }> {
  const txt = new Map<string, string[]>();
  const socket = createSocket("udp4").on("message", (message, { port, address }) => {
    const { id, questions = [] } = dnsPacket.decode(message);
    const answers = questions.flatMap(({ name }) =>
      (txt.get(name) ?? []).map((data) => ({ type: "TXT" as const, name, data })),
    );
    const flags = dnsPacket.RECURSION_AVAILABLE | (answers.length > 0 ? 0 : NO_SUCH_NAME);
    socket.send(dnsPacket.encode({ type: "response", id, flags, questions, answers }), port, address);
  });
  await once(socket.bind(0, "127.0.0.1"), "listening");
  runtime().env.DNS_SERVER = `127.0.0.1:${socket.address().port}`;
  return { txt, close: () => void socket.close() };
}

/** Asks the test's own server on loopback under another host name, which `fetch` cannot. */
export async function fetchAtHost(
  host: string,
  path: string,
  headers: Record<string, string> = {},
): Promise<{ status?: number; text: string }> {
  const { hostname, port } = new URL((await screenServer()).url);
  const request = get({ hostname, port, path, headers: { ...headers, host } });
  const [reply] = (await once(request, "response")) as [IncomingMessage];
  return { status: reply.statusCode, text: await text(reply) };
}
