import { permissionsOfRoles, type StoredRole } from "../auth/roles.server";
import { sqlOne } from "../db/connect.server";
import { notFound } from "../errors/refusal";
import type { Zone } from "../format";
import { PLATFORM_ID, type Permission } from "../plugin/manifest";
import { runtime } from "../server/runtime.server";

/** The operator's accounts live in a tenant of their own, so row-level security keeps them out of every clinic. */
export const OPERATOR_KLINIK_ID = "00000000-0000-7000-8000-000000000000";

export interface Klinik {
  id: string;
  slug: string;
  nama: string;
  /** A few letters that start its document numbers. */
  kode: string;
  status: "unconfirmed" | "pending" | "active" | "suspended";
  plugins: string[];
  /** Null when the operator has set no limit. */
  allowedPlugins: string[] | null;
  settings: Record<string, unknown>;
}

export interface Cabang {
  id: string;
  nama: string;
  kode: string;
  zona: Zone;
  alamat: string | null;
  telepon: string | null;
  noIzin: string | null;
  settings: Record<string, unknown>;
}

export interface User {
  id: string;
  nama: string;
  login: string;
  autoHideSidebar: boolean;
  hasTotp: boolean;
  roles: { kode: string; nama: string }[];
}

/** The token that a request came with. */
export interface Login {
  id: string;
  kind: "browser" | "program" | "api_key" | "device";
  /** The address of a device's one screen. */
  screen: string | null;
  /** By hand, by idling, or because someone else is now using the computer. */
  isLocked: boolean;
}

/** Who is acting, where, and with what rights. It is read afresh for every request. */
export interface Actor {
  klinik: Klinik;
  cabang: Cabang;
  /** The branches that this actor may work in. */
  branches: Cabang[];
  /** Null for scheduled work, devices and public pages. */
  user: User | null;
  /** Only permissions of plugins that are on. */
  permissions: ReadonlySet<string>;
  login?: Login;
  /** The signed link that a stranger came by. */
  link?: { id: string; isOver: boolean };
}

/** What the database function `describe_actor` answers. */
export interface ActorRow {
  klinik: Klinik;
  branches: Cabang[];
  user: Omit<User, "roles"> | null;
  roles: StoredRole[];
}

export function hasPlugin(klinik: Klinik, id: string): boolean {
  return id === PLATFORM_ID || (klinik.plugins.includes(id) && (klinik.allowedPlugins?.includes(id) ?? true));
}

export function holds(actor: Actor, permission: Permission): boolean {
  const { permissions } = actor;
  return typeof permission === "string"
    ? permissions.has(permission)
    : permission.some((name) => permissions.has(name));
}

export function isOperator(actor: Actor): boolean {
  return actor.klinik.id === OPERATOR_KLINIK_ID && actor.user !== null;
}

/** Null when the user has no open branch to work in. */
export function toActor({ klinik, branches, user, roles }: ActorRow, cabangId?: string | null): Actor | null {
  const cabang = branches.find(({ id }) => id === cabangId) ?? branches[0];
  if (!cabang) return null;
  return {
    klinik,
    cabang,
    branches,
    user: user && { ...user, roles: roles.map(({ kode, nama }) => ({ kode, nama })) },
    permissions: permissionsOfRoles(user ? roles : [], (plugin) => hasPlugin(klinik, plugin)),
  };
}

export interface ActorKey {
  klinikId: string;
  userId?: string | null;
  /** The first branch by default. */
  cabangId?: string | null;
}

/** An actor for work that comes with no login: a job, a signed link, a public page. */
export async function loadActor({ klinikId, userId, cabangId }: ActorKey, db = runtime().db): Promise<Actor> {
  const { row } = await sqlOne<{ row: ActorRow | null }>(db, "select describe_actor(?, ?) as row", [
    klinikId,
    userId ?? null,
  ]);
  const actor = row && toActor(row, cabangId);
  if (!actor) throw notFound("Klinik atau cabang tidak ditemukan.");
  return actor;
}

/** The active clinic with this slug, as a stranger sees it. */
export async function loadPublicActor(slug: string): Promise<Actor | null> {
  if (!/^[a-z0-9-]+$/.test(slug)) return null;
  const { id } = await sqlOne<{ id: string | null }>(runtime().db, "select klinik_of_slug(?) as id", [slug]);
  const actor = id && id !== OPERATOR_KLINIK_ID ? await loadActor({ klinikId: id }) : null;
  return actor?.klinik.status === "active" ? actor : null;
}
