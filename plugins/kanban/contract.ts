import { searchWords } from "@nadi/platform/format";
import { defineTopic, type Topic } from "@nadi/platform/plugin";

/** One for each board, so that a move reloads only those who look at it. */
export const papanChanged = (id: string): Topic => defineTopic(`kanban.papan.${id}`);

/** The last part is only there to be read: it grants nothing, and links outlive a change of name. */
export function papanPath({ id, nama }: { id: string; nama: string }): string {
  return `/sintasi/boards/views/${id}/${encodeURIComponent(searchWords(nama).join("-") || "papan")}`;
}
