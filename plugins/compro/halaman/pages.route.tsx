import type { ReactElement } from "react";
import { HalamanList } from "./list";
import { listAction, listLoader } from "./list.server";

export const loader = listLoader("halaman");
export const action = listAction;

export default function HalamanScreen(): ReactElement {
  return <HalamanList jenis="halaman" />;
}
