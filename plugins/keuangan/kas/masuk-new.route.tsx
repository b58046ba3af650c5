import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { KasFormPage } from "./kas-form";
import { kasFormAction, kasFormLoader } from "./kas.server";

export const loader = kasFormLoader;
export const action = kasFormAction("kas_masuk");

export default function NewKasMasuk(): ReactElement {
  return <KasFormPage {...useLoaderData<typeof loader>()} arah="kas_masuk" />;
}
