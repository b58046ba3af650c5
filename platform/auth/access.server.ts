import { forbidden, notFound, unauthenticated, Refusal } from "../errors/refusal";
import { catalogue } from "../plugin/catalogue.server";
import { PLATFORM_ID, type Access, type PermissionAccess, type Screen } from "../plugin/manifest";
import { hasPlugin, holds, isOperator, type Actor } from "../tenancy/actor.server";
import { isClosedToGuest } from "./guests.server";
import { mustEnrolTotp } from "./policy.server";

/** A screen, fill or API call, as the guard sees it. */
export interface Guarded {
  plugin: string;
  path: string;
  title: string;
  access: Access;
  layout?: Screen["layout"];
  forDevices?: true;
  opensWithoutKlinik?: true;
}

export type Mode = "read" | "write";

function meets(actor: Actor, { read, write, roles = [] }: PermissionAccess, mode: Mode): boolean {
  const hasRoles = roles.every((role) => actor.user?.roles.some(({ kode }) => kode === role));
  return hasRoles && holds(actor, read) && (mode === "read" || (write !== undefined && holds(actor, write)));
}

/** Whether this kind of token is good for this kind of target, whatever its permissions. */
function tokenFits({ login }: Actor, target: Guarded, mode: Mode): boolean {
  const { plugin, path, access, layout, forDevices } = target;
  const isForDevices = forDevices ?? (typeof access === "object" && access.device) ?? false;
  // A TV that someone logged in on keeps showing the queue after the login has gone idle.
  if (login?.isLocked) return isForDevices && mode === "read";
  if (login?.kind === "device") return forDevices ?? (isForDevices && login.screen?.split("?")[0] === path);
  if (login?.kind !== "api_key") return true;
  // No scope narrows what a plugin lets any person do for themselves, such as clocking in.
  if (access === "login" && plugin !== PLATFORM_ID) return false;
  return path.startsWith("/api/") || (layout === "resource" && mode === "read");
}

/** The one place that decides who may open or change what. */
export function mayOpen(actor: Actor | null, target: Guarded, mode: Mode = "read"): boolean {
  const { plugin, access } = target;
  if (access === "public" && !actor && target.opensWithoutKlinik) return mode === "read";
  if (access === "public")
    return plugin === PLATFORM_ID || (actor !== null && hasPlugin(actor.klinik, plugin));
  if (access === "link") return actor?.link?.isOver === false && hasPlugin(actor.klinik, plugin);
  if (!actor || !hasPlugin(actor.klinik, plugin) || !tokenFits(actor, target, mode)) return false;
  if (access === "login" && isClosedToGuest(actor, target.path)) return false;
  if (access === "login") return actor.user !== null || actor.login?.kind === "device";
  return access === "operator" ? isOperator(actor) && !mustEnrolTotp(actor) : meets(actor, access, mode);
}

/** Words why `mayOpen` said no. */
export function explainRefusal(actor: Actor | null, { plugin, title, access }: Guarded, mode: Mode): Refusal {
  if (access === "public") return notFound();
  if (access === "link" && actor?.link?.isOver)
    return new Refusal(410, "Tautan ini sudah kedaluwarsa atau dicabut. Mintalah tautan baru kepada klinik.");
  if (access === "link") return forbidden("Tautan ini tidak sah. Pastikan alamatnya tersalin utuh.");
  if (!actor?.user) return unauthenticated();
  if (actor.login?.isLocked) return unauthenticated("Layar terkunci. Buka kuncinya, lalu coba lagi.");
  if (mustEnrolTotp(actor))
    return forbidden("Klinik ini mewajibkan verifikasi dua langkah. Aktifkan dahulu di Profil Saya.");
  if (!hasPlugin(actor.klinik, plugin)) {
    const name = catalogue().manifests.find(({ id }) => id === plugin)?.name;
    return forbidden(`Modul ${name} tidak aktif di klinik ini.`);
  }
  if (access === "operator") return forbidden(`"${title}" hanya untuk operator.`);
  return forbidden(`Anda tidak memiliki izin untuk ${mode === "read" ? "membuka" : "mengubah"} "${title}".`);
}
