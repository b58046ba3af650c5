import { displaySettings, selfServiceHandlers } from "@nadi/antrean/contract.server";
import { screenAction, screenLoader } from "@nadi/platform/server";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { MemberKiosk } from "./kiosk";
import { cardOfScan, issueAtKiosk } from "./sep.server";
import { vetMember } from "./vet.server";

export { UnattendedError as ErrorBoundary } from "@nadi/platform/client";

export const loader = screenLoader((ctx) => ({
  settings: ctx.hasPlugin("antrean") ? displaySettings(ctx) : null,
}));
export const action = screenAction(selfServiceHandlers(vetMember, issueAtKiosk, cardOfScan));

export default function AnjunganRumahSakit(): ReactElement {
  const { settings } = useLoaderData<typeof loader>();
  return (
    <MemberKiosk
      settings={settings}
      hint="Atau pindai rujukan atau surat kontrol, atau ketik NIK atau kode booking."
    />
  );
}
