import { defineEvent } from "@nadi/platform/plugin";

/**
 * A stranger booked an appointment on the clinic's site. `kodeReferal` is what they typed or brought with
 * `?ref=`, trimmed and in capitals, and may be nobody's code: a listener must not refuse the booking for it.
 * `nama` is as typed, since the record's own spelling would show that they are a patient.
 */
export const janjiBookedOnSitus = defineEvent<{ janjiId: string; nama: string; kodeReferal: string | null }>(
  "janjiBookedOnSitus",
);

export { situsPath } from "./paths";
