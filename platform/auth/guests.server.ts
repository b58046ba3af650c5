import { catalogue } from "../plugin/catalogue.server";
import { HOME_PATH } from "../screens/paths";
import type { Actor } from "../tenancy/actor.server";

/** Their own login and account, and what the frame calls. The palette's sources each need a permission. */
const OPEN_TO_GUESTS = /^(\/api)?\/auth\/|^\/user\/profile$|^\/api\/(errors|palette)$/;

/** The home screen of a user who holds guests' roles only. Staff have none. */
export function guestHome({ user }: Actor): string | undefined {
  const homes = (user?.roles ?? []).map(
    ({ kode }) =>
      catalogue().manifests.find(({ guestRoles }) => guestRoles && Object.hasOwn(guestRoles, kode))
        ?.guestRoles?.[kode],
  );
  return homes.every(Boolean) ? homes[0] : undefined;
}

/** For a path that needs only a login. The staff's home sends a guest on to their own. */
export function isClosedToGuest(actor: Actor, path: string): boolean {
  return path !== HOME_PATH && !OPEN_TO_GUESTS.test(path) && guestHome(actor) !== undefined;
}
