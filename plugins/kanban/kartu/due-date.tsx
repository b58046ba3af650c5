import { formatDate, type PlainDate } from "@nadi/platform/format";
import { Badge, useToday } from "@nadi/platform/ui";
import type { ReactElement } from "react";

export function DueDate({ tenggat, isDone = false }: { tenggat: PlainDate; isDone?: boolean }): ReactElement {
  const today = useToday();
  const date = formatDate(tenggat).replace(` ${today.slice(0, 4)}`, "");
  if (isDone || tenggat > today) return <Badge tone="neutral">{date}</Badge>;
  return tenggat < today ? <Badge tone="danger">Lewat {date}</Badge> : <Badge tone="warning">Hari ini</Badge>;
}
