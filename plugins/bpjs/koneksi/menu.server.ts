import { defineSetting, showInMenuWhen, type Context } from "@nadi/platform/server";
import type { Layanan } from "../client/services";
import manifest from "../manifest";
import { hospitalScreens } from "../screens-rumah-sakit";

type Level = "belum" | "semua" | "fktp" | "rs";

const level = defineSetting<Level>({
  key: "bpjs.menu",
  label: "Menu BPJS cabang ini",
  hint: "Dipilih otomatis saat layanan BPJS pertama kali disambungkan.",
  scope: "cabang",
  default: "belum",
  options: [
    { value: "belum", label: "Hanya pengaturan sambungan" },
    { value: "semua", label: "Semua" },
    { value: "fktp", label: "Faskes tingkat pertama" },
    { value: "rs", label: "Rumah sakit" },
  ],
});

/** Call it with the branch's services when one joins them. */
export async function chooseMenu(ctx: Context, joined: Layanan, connected: Layanan[]): Promise<void> {
  if (joined !== "pcare" && joined !== "vclaim" && level.get(ctx) !== "belum") return;
  const [isPrimary, isHospital] = [connected.includes("pcare"), connected.includes("vclaim")];
  await level.set(ctx, isPrimary === isHospital ? "semua" : isPrimary ? "fktp" : "rs");
}

const isForPrimaryCare = (path: string): boolean =>
  /^\/(bpjs\/pcare\/|pcare\/(data-obat|riwayat))/.test(path);
const isWorkScreen = (path: string): boolean => !path.startsWith("/bpjs/api/");
const hideAt = (other: Level, paths: string[]) =>
  paths.map((path) => showInMenuWhen(path, (actor) => level.get(actor) !== other));

/** A clinic's menu leaves out the hospital's screens, and the other way round. Settings are always there. */
export const menuContributions = [
  level,
  ...hideAt("belum", manifest.screens.map(({ path }) => path).filter(isWorkScreen)),
  ...hideAt("rs", manifest.screens.map(({ path }) => path).filter(isForPrimaryCare)),
  ...hideAt("fktp", hospitalScreens.map(({ path }) => path).filter(isWorkScreen)),
];
