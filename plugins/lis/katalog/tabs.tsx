import { Tabs } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { KATALOG_PATH } from "../paths";

const TABS = [
  { value: "tes", label: "Pemeriksaan", to: KATALOG_PATH },
  { value: "panel", label: "Panel", to: `${KATALOG_PATH}/panel` },
  { value: "spesimen", label: "Spesimen dan tabung", to: `${KATALOG_PATH}/spesimen` },
  { value: "kategori", label: "Kategori", to: `${KATALOG_PATH}/kategori` },
];

export function KatalogTabs(): ReactElement {
  return <Tabs tabs={TABS} />;
}
