import { PrintButton } from "@nadi/platform/ui";
import { useLoaderData, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { PAKET_PATH } from "../paths";
import { paketScreen } from "./screens.server";
import { StatementPage } from "./statement-page";

export const loader = paketScreen.loader;

export default function Paket(): ReactElement {
  const print = <PrintButton url={`${PAKET_PATH}/cetak${useLocation().search}`} />;
  return <StatementPage {...useLoaderData<typeof loader>()} title="Laporan Keuangan" actions={print} />;
}
