import type { ReactElement } from "react";
import { HalamanList } from "./list";
import { listAction, listLoader } from "./list.server";

export const loader = listLoader("artikel");
export const action = listAction;

export default function ArtikelScreen(): ReactElement {
  return <HalamanList jenis="artikel" />;
}
