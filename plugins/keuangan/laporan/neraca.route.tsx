import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { neracaScreen } from "./screens.server";
import { StatementPage } from "./statement-page";

export const loader = neracaScreen.loader;

export default function Neraca(): ReactElement {
  return <StatementPage {...useLoaderData<typeof loader>()} title="Neraca" atDate />;
}
