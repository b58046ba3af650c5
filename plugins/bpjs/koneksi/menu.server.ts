import { defineSetting, showInMenuWhen, type Context } from "@nadi/platform/server";
import type { Layanan } from "../client/services";
import manifest from "../manifest";
import { hospitalScreens } from "../screens-rumah-sakit";

type Level = "semua" | "fktp" | "rs";

const level = defineSetting<Level>({
  key: "bpjs.menu",
  label: "Menu BPJS cabang ini",
  hint: "Dipilih otomatis saat PCare atau VClaim pertama kali disambungkan.",
  scope: "cabang",
  default: "semua",
  options: [
    { value: "semua", label: "Semua" },
    { value: "fktp", label: "Faskes tingkat pertama" },
    { value: "rs", label: "Rumah sakit" },
  ],
});

/** Call it with the branch's services when one joins them. */
export async function chooseMenu(ctx: Context, connected: Layanan[]): Promise<void> {
  const [isPrimary, isHospital] = [connected.includes("pcare"), connected.includes("vclaim")];
  await level.set(ctx, isPrimary === isHospital ? "semua" : isPrimary ? "fktp" : "rs");
}

const isForPrimaryCare = (path: string): boolean =>
  /^\/(bpjs\/pcare\/|pcare\/(data-obat|riwayat))/.test(path);
const hideAt = (other: Level, paths: string[]) =>
  paths.map((path) => showInMenuWhen(path, (actor) => level.get(actor) !== other));

/** A clinic's menu leaves out the hospital's screens, and the other way round. Settings stay in both. */
export const menuContributions = [
  level,
  ...hideAt("rs", manifest.screens.map(({ path }) => path).filter(isForPrimaryCare)),
  ...hideAt(
    "fktp",
    hospitalScreens.map(({ path }) => path).filter((path) => !path.startsWith("/bpjs/api/")),
  ),
];
