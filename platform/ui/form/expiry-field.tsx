import type { ComponentProps, ReactElement } from "react";
import { parseExpiry } from "../../format";
import { DateField } from "./date-field";

/** Also takes a month alone, and shows it as that month's last day. */
export function ExpiryField(props: ComponentProps<typeof DateField>): ReactElement {
  return <DateField {...props} parse={parseExpiry} example="31-08-2028, atau 08/2028" />;
}
