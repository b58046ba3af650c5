import { LinkButton, Tabs, useShell } from "@nadi/platform/ui";
import { useLocation } from "@remix-run/react";
import { ExternalLink } from "lucide-react";
import type { ReactElement } from "react";
import { GAMBAR_PATH, LIST_PATHS, situsPath } from "../paths";

const TABS = {
  "/compro/home": "Beranda",
  [LIST_PATHS.artikel]: "Artikel",
  [LIST_PATHS.halaman]: "Halaman",
  [GAMBAR_PATH]: "Gambar",
  "/compro/seo": "SEO",
  "/compro/setting": "Pengaturan",
};

export function SitusTabs(): ReactElement {
  const tabs = Object.entries(TABS).map(([to, label]) => ({ value: to, to, label }));
  return <Tabs tabs={tabs} value={useLocation().pathname} />;
}

export function VisitButton({ path = "" }: { path?: string }): ReactElement {
  return (
    <LinkButton
      to={situsPath(useShell().klinik.slug) + path}
      target="_blank"
      reloadDocument
      icon={ExternalLink}
    >
      Lihat di situs
    </LinkButton>
  );
}
