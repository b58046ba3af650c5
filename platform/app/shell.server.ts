import { dateInZone } from "../format";
import { menuFor } from "../screens/menu.server";
import { runtime } from "../server/runtime.server";
import { hasPlugin, type Actor, type User } from "../tenancy/actor.server";
import type { ShellData } from "./shell-data";

export function describeShell(actor: Actor, user: User): ShellData {
  const { klinik, cabang } = actor;
  return {
    user: {
      id: user.id,
      nama: user.nama,
      roles: user.roles.map(({ nama }) => nama),
      autoHideSidebar: user.autoHideSidebar,
    },
    klinik: { id: klinik.id, slug: klinik.slug, nama: klinik.nama },
    cabang: { id: cabang.id, nama: cabang.nama, zona: cabang.zona },
    branches: actor.branches.map(({ id, nama }) => ({ id, nama })),
    permissions: [...actor.permissions],
    plugins: klinik.plugins.filter((id) => hasPlugin(klinik, id)),
    menu: menuFor(actor),
    today: dateInZone(new Date(), cabang.zona),
    isDemo: runtime().isDemo,
  };
}
