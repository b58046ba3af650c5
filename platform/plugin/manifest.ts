import type { Paper } from "../print/papers";
import type { MenuGroup } from "./menu-groups";

/** One permission, or several of which any one will do. */
export type Permission = string | readonly string[];

export interface PermissionAccess {
  read: Permission;
  /** Needed, beside `read`, for every action. Without it the screen takes none. */
  write?: Permission;
  /** Role codes, all of which the user must hold as well. */
  roles?: readonly string[];
  /** A kiosk or TV can be paired with this screen. It must show nothing that the waiting room may not see. */
  device?: true;
}

/**
 * `public` needs nothing, `link` a signed link to that very address, `login` any user, `operator` the platform's
 * operator. A plugin's public screen gets its clinic from the slug in the parameter `:klinik`, or in `?klinik=`.
 */
export type Access = "public" | "link" | "login" | "operator" | PermissionAccess;

export interface Screen {
  /** In Remix's notation: `/kasir/pos/pasien/:id_kunjungan`. */
  path: string;
  /** The route module, relative to the plugin's folder. */
  file: string;
  title: string;
  access: Access;
  /** `shell` (the default) has the sidebar, `bare` has none, and `resource` answers a file. */
  layout?: "shell" | "bare" | "resource";
  /** The papers that a document can be printed on, its default first. Each computer chooses among them. */
  papers?: readonly Paper[];
  menu?: MenuGroup;
  /** Other words under which the palette finds it. */
  keywords?: readonly string[];
  /** A plugin's public page that can also be read without a clinic. Its loader is an `outsideLoader`. */
  opensWithoutKlinik?: true;
}

/** A component that this plugin shows in another's slot. */
export interface Fill {
  /** Unique within the plugin. */
  name: string;
  slot: string;
  /** Default-exports the component. */
  file: string;
  /** Default-exports `defineFill(…)`. */
  server: string;
  label: string;
  access: "login" | PermissionAccess;
  /** Lower comes first; 100 by default. */
  order?: number;
}

/** Plain data, so that the build can read it: a manifest imports types only. */
export interface Manifest {
  id: string;
  name: string;
  description: string;
  /** Plugins that must be on. */
  requires: readonly string[];
  /** Plugins whose contract is imported, or whose slot is filled, but which may be off. */
  uses?: readonly string[];
  /** Labels by name. Names start with the plugin's id and a dot. */
  permissions: Readonly<Record<string, string>>;
  /** This plugin's permissions that each standard role starts with. `admin` always has all. */
  roles: Readonly<Record<string, readonly string[]>>;
  /** Roles for people who are not staff, each with its home screen. What needs only a login is closed to them. */
  guestRoles?: Readonly<Record<string, string>>;
  screens: readonly Screen[];
  /** Old paths, each with the path that it redirects to. */
  aliases?: Readonly<Record<string, string>>;
  slots?: readonly string[];
  fills?: readonly Fill[];
}

export const PLATFORM_ID = "platform";

export function fillId(pluginId: string, fill: Fill): string {
  return `${pluginId}.${fill.name}`;
}
