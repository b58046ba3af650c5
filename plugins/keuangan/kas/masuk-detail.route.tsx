import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DetailPage } from "../jurnal/detail-page";
import { detailScreen } from "../jurnal/detail.server";
import { KAS_MASUK_PATH } from "../paths";

const screen = detailScreen("kas_masuk");

export const loader = screen.loader;
export const action = screen.action;

export default function KasMasukDetail(): ReactElement {
  return <DetailPage jurnal={useLoaderData<typeof loader>()} noun="Kas Masuk" back={KAS_MASUK_PATH} />;
}
