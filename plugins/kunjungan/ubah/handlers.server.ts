import { form, type Outcome } from "@nadi/platform/server";
import type { KunjunganSummary } from "../contract";
import { cancelKunjungan } from "../kunjungan/kunjungan.server";
import { tiketPath } from "../paths";
import { MoveForm, PenjaminForm, ReasonForm, ReferForm, SubstituteForm } from "./schema";
import { takeOverQueue } from "./substitute.server";
import { changePenjamin, moveKunjungan, referInternally } from "./ubah.server";

/** A desk prints the new ticket; an examination room has no ticket printer. */
function queued({ id, nama, poli_nama, no_antrean }: KunjunganSummary, isDesk: boolean): Outcome {
  return {
    message: `${nama} masuk antrean ${poli_nama} dengan nomor ${no_antrean}.`,
    print: isDesk ? tiketPath(id) : undefined,
  };
}

const poli = { permission: "kunjungan.poli" };

/** The actions behind `useVisitMenu` and `SubstituteButton`. */
export const visitHandlers = {
  move: form(
    MoveForm,
    async (ctx, input) => queued(await moveKunjungan(ctx, input), ctx.can("kunjungan.register")),
    poli,
  ),
  refer: form(
    ReferForm,
    async (ctx, input) => queued(await referInternally(ctx, input), ctx.can("kunjungan.register")),
    poli,
  ),
  substitute: form(
    SubstituteForm,
    async (ctx, input) => ({ message: `${await takeOverQueue(ctx, input)} pasien dialihkan.` }),
    poli,
  ),
  penjamin: form(
    PenjaminForm,
    (ctx, input) =>
      changePenjamin(ctx, input).then(() => ({
        message: "Penjamin diganti, dan tagihannya dihitung ulang.",
      })),
    { permission: "kunjungan.penjamin" },
  ),
  cancel: form(
    ReasonForm,
    (ctx, { id, alasan }) =>
      cancelKunjungan(ctx, id, alasan).then(() => ({ message: "Kunjungan dibatalkan." })),
    { permission: "kunjungan.register" },
  ),
};
