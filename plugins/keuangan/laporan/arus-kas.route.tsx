import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { arusKasScreen } from "./screens.server";
import { StatementPage } from "./statement-page";

export const loader = arusKasScreen.loader;

export default function ArusKas(): ReactElement {
  return <StatementPage {...useLoaderData<typeof loader>()} title="Arus Kas" />;
}
