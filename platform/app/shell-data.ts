import type { PlainDate, Zone } from "../format";
import type { MenuGroup } from "../plugin/menu-groups";

export interface MenuEntry {
  title: string;
  path: string;
  /** Other words for the same screen, for the palette. */
  keywords: string[];
}

export interface MenuSection {
  group: MenuGroup;
  /** Set when the sidebar shows one link to a searchable index instead of the entries. */
  indexPath?: string;
  entries: MenuEntry[];
}

/** What the frame around every staff screen shows. */
export interface ShellData {
  user: { id: string; nama: string; roles: string[]; autoHideSidebar: boolean };
  klinik: { id: string; slug: string; nama: string };
  cabang: { id: string; nama: string; zona: Zone };
  branches: { id: string; nama: string }[];
  permissions: string[];
  plugins: string[];
  menu: MenuSection[];
  today: PlainDate;
  isDemo: boolean;
}

/** `GET /api/palette?filter=` answers `{data: PaletteGroup[]}`. */
export interface PaletteGroup {
  label: string;
  failed: boolean;
  hits: { title: string; detail: string; href: string }[];
}
