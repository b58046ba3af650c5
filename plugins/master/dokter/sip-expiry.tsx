import { daysBetween, formatDate, type PlainDate } from "@nadi/platform/format";
import { Badge, Row, useToday } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { SIP_WARNING_DAYS } from "./sip";

export function SipExpiry({ date }: { date: PlainDate }): ReactElement {
  const daysLeft = daysBetween(useToday(), date);
  return (
    <Row gap={2}>
      {formatDate(date)}
      {daysLeft < 0 && <Badge tone="danger">Kedaluwarsa</Badge>}
      {daysLeft >= 0 && daysLeft <= SIP_WARNING_DAYS && <Badge tone="warning">{daysLeft} hari lagi</Badge>}
    </Row>
  );
}
