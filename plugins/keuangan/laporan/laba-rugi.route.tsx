import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { labaRugiScreen } from "./screens.server";
import { StatementPage } from "./statement-page";

export const loader = labaRugiScreen.loader;

export default function LabaRugi(): ReactElement {
  return <StatementPage {...useLoaderData<typeof loader>()} title="Laba Rugi" />;
}
