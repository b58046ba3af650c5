import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DetailPage } from "./detail-page";
import { detailScreen } from "./detail.server";

const screen = detailScreen();

export const loader = screen.loader;
export const action = screen.action;

export default function JurnalDetailScreen(): ReactElement {
  return <DetailPage jurnal={useLoaderData<typeof loader>()} noun="Jurnal" back />;
}
