import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DetailPage } from "../jurnal/detail-page";
import { detailScreen } from "../jurnal/detail.server";
import { KAS_KELUAR_PATH } from "../paths";

const screen = detailScreen("kas_keluar");

export const loader = screen.loader;
export const action = screen.action;

export default function KasKeluarDetail(): ReactElement {
  return <DetailPage jurnal={useLoaderData<typeof loader>()} noun="Kas Keluar" back={KAS_KELUAR_PATH} />;
}
