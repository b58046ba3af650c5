import type { Poli } from "@nadi/master/contract";
import { getPoli } from "@nadi/master/contract.server";
import type { LoadedSlot } from "@nadi/platform/plugin";
import { defineRegistry, loadSlot, type Context, type Contribution } from "@nadi/platform/server";
import { workspaceTabs } from "../contract";
import { formTab } from "../formulir/jawaban.server";
import { DOCTOR_TAB, NURSE_TAB } from "../workspace/paths";

export interface WorkspaceTab {
  name: string;
  label: string;
  asal: "Bawaan" | "Modul" | "Formulir";
  isShown: boolean;
}

/** Every poli has these two, first. */
export const OWN_TABS: WorkspaceTab[] = [
  { name: NURSE_TAB, label: "Asesmen Perawat", asal: "Bawaan", isShown: true },
  { name: DOCTOR_TAB, label: "Pemeriksaan", asal: "Bawaan", isShown: true },
];

interface SpecialTab {
  name: string;
  jenis: Poli["jenis"][];
}

const specialTabs = defineRegistry<SpecialTab>("rekam-medis.specialTabs");

/** Hides a tab in other kinds of poli, until the clinic chooses it there. List it in `definePlugin`. */
export function defineSpecialTab(tab: SpecialTab): Contribution {
  return specialTabs.add(tab);
}

/** The plugins' tabs by name alone, with none of them loaded. */
export function listPluginTabs(ctx: Context): Promise<LoadedSlot> {
  return loadSlot(ctx, workspaceTabs, { kunjunganId: "", pasienId: "" }, { isVisible: () => false });
}

/** The tabs that a poli can choose from, in its order. */
export async function arrangeTabs(
  ctx: Context,
  poli: Pick<Poli, "id" | "jenis">,
  { fills }: LoadedSlot,
): Promise<WorkspaceTab[]> {
  const forms = await ctx
    .db("formulir")
    .where({ aktif: true })
    .orderBy("nama")
    .select<{ id: string; nama: string }[]>("id", "nama");
  const { urutan = [], tersembunyi = [] } =
    (await ctx
      .db("tab_poli")
      .where({ poli_id: poli.id })
      .first<{ urutan: string[]; tersembunyi: string[] } | undefined>("urutan", "tersembunyi")) ?? {};
  const foreign = specialTabs
    .enabled(ctx)
    .filter(({ name, jenis }) => !jenis.includes(poli.jenis) && !urutan.includes(name));
  const hidden = [...tersembunyi, ...foreign.map(({ name }) => name)];
  const place = (name: string): number => (urutan.includes(name) ? urutan.indexOf(name) : urutan.length);
  return [
    ...fills.map(({ name, label }) => ({ name, label, asal: "Modul" as const })),
    ...forms.map(({ id, nama }) => ({ name: formTab(id), label: nama, asal: "Formulir" as const })),
  ]
    .map((tab) => ({ ...tab, isShown: !hidden.includes(tab.name) }))
    .sort((a, b) => place(a.name) - place(b.name));
}

export async function saveTabs(
  ctx: Context,
  poliId: string,
  tabs: Pick<WorkspaceTab, "name" | "isShown">[],
): Promise<void> {
  await getPoli(ctx, poliId);
  await ctx
    .db("tab_poli")
    .insert({
      poli_id: poliId,
      urutan: tabs.map(({ name }) => name),
      tersembunyi: tabs.filter(({ isShown }) => !isShown).map(({ name }) => name),
    })
    .onConflict(["klinik_id", "poli_id"])
    .merge(["urutan", "tersembunyi"]);
}
