import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { lainScreen } from "./screens.server";
import { StatementPage } from "./statement-page";

export const loader = lainScreen.loader;

export default function Lain(): ReactElement {
  return <StatementPage {...useLoaderData<typeof loader>()} title="PPN, Biaya dan Rekonsiliasi" />;
}
