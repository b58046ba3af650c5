import { ADMIN_ROLE } from "../auth/roles.server";
import { createUser } from "../auth/users.server";
import type { Zone } from "../format";
import { actInKlinik, returning } from "../operator/as-operator.server";
import { readDefaults } from "../operator/defaults.server";
import { clinicsChanged } from "../operator/paths";
import { optionalPlugins } from "../plugin/toggles.server";
import { rememberPreset, setStage } from "../presets/onboarding.server";
import { OPERATOR_KLINIK_ID, type Klinik } from "../tenancy/actor.server";
import type { Context } from "../tenancy/context.server";
import { createKlinik } from "../tenancy/create-klinik.server";
import { kodeOf, slugOf } from "../tenancy/klinik-names";

interface Founding {
  nama: string;
  zona: Zone;
  status: Klinik["status"];
  admin: { nama: string; email: string; telepon?: string | null; passwordHash: string };
}

/** Clinics share names, so a taken slug gets a number. */
async function freeSlug(ctx: Context, nama: string): Promise<string> {
  // Locked, or two namesakes would pick the same number.
  await ctx.db("klinik").where({ id: OPERATOR_KLINIK_ID }).forNoKeyUpdate();
  const base = slugOf(nama);
  const taken = new Set(
    await ctx.db("klinik").whereRaw("starts_with(slug, ?)", [base]).pluck<string[]>("slug"),
  );
  let slug = base;
  for (let number = 2; taken.has(slug); number++) slug = `${base}-${number}`;
  return slug;
}

/** Creates a clinic from the operator's defaults, with an admin who has yet to pick a preset. `ctx` is the operator's. */
export async function foundKlinik(ctx: Context, { nama, zona, status, admin }: Founding): Promise<string> {
  const { plugins: limit, preset } = readDefaults(ctx);
  const plugins = optionalPlugins().flatMap(({ id }) => ((limit?.includes(id) ?? true) ? [id] : []));
  const slug = await freeSlug(ctx, nama);
  const branches = [{ nama, kode: "01", zona }];
  const { klinik } = await returning(ctx, () =>
    createKlinik(ctx.db, { nama, slug, kode: kodeOf(nama), status, plugins, branches }),
  );
  await ctx
    .db("klinik")
    .where({ id: klinik.id })
    .update({
      allowed_plugins: limit,
      kontak_nama: admin.nama,
      kontak_email: admin.email,
      kontak_telepon: admin.telepon ?? null,
    });
  await actInKlinik(ctx, klinik.id, async (inKlinik) => {
    await createUser(inKlinik, { ...admin, login: admin.email, roles: [ADMIN_ROLE] });
    await rememberPreset(inKlinik, preset);
    await setStage(inKlinik, "preset");
  });
  ctx.publish(clinicsChanged);
  return klinik.id;
}
