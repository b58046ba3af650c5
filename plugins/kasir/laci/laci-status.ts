import { dateInZone, formatDate, type PlainDate, type Zone } from "@nadi/platform/format";
import type { Laci } from "./schema";

/** A register that was left open overnight says so, since today's takings would join its count. */
export function openLaciStatus(
  { created_at, shift }: Pick<Laci, "created_at" | "shift">,
  { today, zona }: { today: PlainDate; zona: Zone },
): { tone: "success" | "warning"; label: string } {
  const opened = dateInZone(new Date(created_at), zona);
  const since = opened < today ? ` sejak ${formatDate(opened)}` : "";
  return { tone: since ? "warning" : "success", label: `Laci terbuka${since}${shift ? ` · ${shift}` : ""}` };
}
