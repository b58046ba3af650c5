import type { PlainDate, Zone } from "../format";
import type { MenuGroup } from "../plugin/menu-groups";

export interface MenuEntry {
  title: string;
  path: string;
  /** Other words for the same screen, for the palette. */
  keywords: readonly string[];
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

let last: { json: string; data: ShellData } | undefined;

/**
 * The shell's data comes with every request, so it travels as JSON: Remix takes many times longer to encode
 * its hundreds of small values. While it stays the same, it stays the same object.
 */
export function readShell(json: string): ShellData {
  if (last?.json !== json) last = { json, data: JSON.parse(json) as ShellData };
  return last.data;
}

/** `GET /api/palette?filter=` answers `{data: PaletteGroup[]}`. */
export interface PaletteGroup {
  label: string;
  failed: boolean;
  hits: { title: string; detail: string; href: string }[];
}
