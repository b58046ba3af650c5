/**
 * Carries socket messages between processes. socket.io's own Redis adapter is not used: while Redis is
 * down it leaves its promises rejected and closes no socket, not even one of this process.
 */
import { connectRedis, redisName } from "../server/redis.server";
import { onShutdown, runtime } from "../server/runtime.server";
import { TOPICS_EVENT } from "./topics";

/** Without a room it is for every socket. Without an event it closes the room's sockets. */
type Message = { room?: string; event: string; data: unknown } | { room: string; event?: undefined };

const POLL_MS = 5000;
const RELOAD_ALL: Message = { event: TOPICS_EVENT, data: null };
const OWN_ID = crypto.randomUUID();

function deliver(message: Message): void {
  const { sockets } = runtime();
  if (message.event === undefined) sockets?.in(message.room).disconnectSockets(true);
  else (message.room ? sockets?.to(message.room) : sockets)?.emit(message.event, message.data);
}

/** Reaches the sockets of this process at once, and those of the others if Redis is up. */
export function relay(message: Message): void {
  deliver(message);
  runtime()
    .redis?.publish(redisName("sockets"), JSON.stringify({ from: OWN_ID, message }))
    .catch(() => undefined);
}

/** What this process published while cut off was lost, so every screen reloads once it is back. */
export function makeUpForOutages(): void {
  const { redis } = runtime();
  redis?.once("close", () => redis.on("ready", () => relay(RELOAD_ALL)));
}

/** Hears the other processes. While it cannot, it has its own screens reload every few seconds. */
export function listenToRelay(url: string): void {
  const subscriber = connectRedis(url);
  let isListening = false;
  async function subscribe(): Promise<void> {
    await subscriber.subscribe(redisName("sockets"));
    isListening = true;
    deliver(RELOAD_ALL);
  }
  subscriber.on("ready", () => void subscribe().catch(() => subscriber.disconnect(true)));
  subscriber.on("close", () => (isListening = false));
  subscriber.on("message", (_channel: string, text: string) => {
    const { from, message } = JSON.parse(text) as { from: string; message: Message };
    if (from !== OWN_ID) deliver(message);
  });
  const timer = setInterval(() => isListening || deliver(RELOAD_ALL), POLL_MS);
  onShutdown(() => Promise.resolve(clearInterval(timer)));
}
