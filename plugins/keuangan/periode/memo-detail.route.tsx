import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DetailPage } from "../jurnal/detail-page";
import { detailScreen } from "../jurnal/detail.server";
import { MEMO_PATH } from "../paths";

const screen = detailScreen("penyesuaian");

export const loader = screen.loader;
export const action = screen.action;

export default function MemoDetail(): ReactElement {
  return <DetailPage jurnal={useLoaderData<typeof loader>()} noun="Jurnal Penyesuaian" back={MEMO_PATH} />;
}
