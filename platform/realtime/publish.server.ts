import { relay } from "./relay.server";
import { TOPICS_EVENT } from "./topics";

export const rooms = {
  klinik: (id: string): string => `klinik:${id}`,
  user: (id: string): string => `user:${id}`,
  login: (id: string): string => `login:${id}`,
};

export function publishTopics(klinikId: string, topics: ReadonlySet<string>): void {
  if (topics.size > 0) relay({ room: rooms.klinik(klinikId), event: TOPICS_EVENT, data: [...topics] });
}

export function closeSockets(room: string): void {
  relay({ room });
}
