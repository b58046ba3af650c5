import { definePlaceSource } from "@nadi/kunjungan/contract.server";
import { definePlugin } from "@nadi/platform/server";
import { defineCareUnit } from "@nadi/rekam-medis/contract.server";
import { ugdApi } from "./api.server";
import { ugdChecks } from "./checks.server";
import { arrivalListeners } from "./kedatangan/arrival.server";
import { ugdPath } from "./paths";
import { doctorsEntry } from "./pelayanan/care.server";
import { outcomeListeners } from "./pelayanan/outcome.server";
import { ugdQuery } from "./query.server";
import { targetSettings } from "./triase/targets.server";

export default definePlugin([
  ugdApi,
  ugdChecks,
  ...targetSettings.map(({ setting }) => setting),
  arrivalListeners,
  doctorsEntry,
  outcomeListeners,
  defineCareUnit({ jenis: "ugd", chartPath: ugdPath }),
  definePlaceSource(async (ctx, ids) => {
    const placed = await ugdQuery(ctx).whereIn("id", ids).whereNull("keluar_at").whereNotNull("tempat");
    return new Map(placed.map(({ id, poli_nama, tempat }) => [id, `${poli_nama} ${tempat ?? ""}`]));
  }),
]);
