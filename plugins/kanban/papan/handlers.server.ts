import { flag, id, integer, optional } from "@nadi/platform/schema";
import {
  form,
  listUsers,
  notFound,
  outsideForm,
  readQuery,
  screenAction,
  screenLoader,
} from "@nadi/platform/server";
import * as v from "valibot";
import {
  addKartu,
  archiveKartu,
  getKartuDetail,
  listArchived,
  moveKartu,
  updateKartu,
} from "../kartu/kartu.server";
import {
  addButir,
  addKomentar,
  addLampiran,
  removeButir,
  removeKomentar,
  removeLampiran,
  tickButir,
} from "../kartu/parts.server";
import { KartuForm, LAMPIRAN_MEGABYTES, LampiranForm, MoveForm, NewKartu, NoteForm } from "../kartu/schema";
import { removeKolom, saveKolom, shiftKolom } from "./kolom.server";
import { addLabel, archivePapan, removeAnggota, removeLabel, setAnggota, updatePapan } from "./papan.server";
import { getBoard } from "./query.server";
import { AnggotaForm, KolomForm, LabelForm, PapanForm } from "./schema";

const BOARD = "kanban_id";
const ById = v.object({ id: id() });
const Query = v.object({ kartu: optional(id()), panel: optional(v.string()) });

export const boardLoader = screenLoader(async (ctx, args) => {
  const board = await getBoard(ctx, args.id(BOARD));
  const { kartu, panel } = readQuery(Query, args.query);
  const detail = kartu ? await getKartuDetail(ctx, kartu) : null;
  if (detail && detail.papan_id !== board.id) throw notFound("Kartu tidak ditemukan.");
  const users = panel === "anggota" && board.peran === "pemilik" ? await listUsers(ctx) : [];
  return {
    board,
    detail,
    panel,
    archived: panel === "arsip" ? await listArchived(ctx, board.id) : [],
    users: users.map((user) => ({ value: user.id, label: user.nama })),
  };
});

export const boardAction = screenAction(
  {
    updatePapan: form(v.object({ ...PapanForm.entries, version: integer() }), (ctx, input, args) =>
      updatePapan(ctx, args.id(BOARD), input),
    ),
    archivePapan: form(v.object({ arsip: flag() }), (ctx, { arsip }, args) =>
      archivePapan(ctx, args.id(BOARD), arsip),
    ),
    setAnggota: form(AnggotaForm, (ctx, input, args) => setAnggota(ctx, args.id(BOARD), input)),
    removeAnggota: form(ById, async (ctx, input, args) => {
      await removeAnggota(ctx, args.id(BOARD), input.id);
      return { redirect: input.id === ctx.user?.id ? "/sintasi/boards" : undefined };
    }),
    addLabel: form(LabelForm, (ctx, input, args) => addLabel(ctx, args.id(BOARD), input)),
    removeLabel: form(ById, (ctx, input, args) => removeLabel(ctx, args.id(BOARD), input.id)),
    saveKolom: form(KolomForm, (ctx, input, args) => saveKolom(ctx, args.id(BOARD), input)),
    shiftKolom: form(v.object({ id: id(), step: integer({ min: -1, max: 1 }) }), (ctx, input, args) =>
      shiftKolom(ctx, args.id(BOARD), input.id, input.step),
    ),
    removeKolom: form(ById, (ctx, input, args) => removeKolom(ctx, args.id(BOARD), input.id)),
    addKartu: form(NewKartu, async (ctx, input, args) => void (await addKartu(ctx, args.id(BOARD), input))),
    moveKartu: form(MoveForm, async (ctx, move) => void (await moveKartu(ctx, move))),
    updateKartu: form(
      v.object({ ...KartuForm.entries, id: id() }),
      async (ctx, { id: kartuId, ...input }) => {
        await updateKartu(ctx, kartuId, input);
        return { message: "Kartu disimpan." };
      },
    ),
    archiveKartu: form(v.object({ id: id(), arsip: flag() }), async (ctx, input) => {
      await archiveKartu(ctx, input.id, input.arsip);
      return { message: input.arsip ? "Kartu dipindahkan ke arsip." : "Kartu dipulihkan ke kolom pertama." };
    }),
    addButir: form(NoteForm, addButir),
    tickButir: form(v.object({ id: id(), selesai: flag() }), (ctx, input) =>
      tickButir(ctx, input.id, input.selesai),
    ),
    removeButir: form(ById, (ctx, input) => removeButir(ctx, input.id)),
    addKomentar: form(NoteForm, addKomentar),
    removeKomentar: form(ById, (ctx, input) => removeKomentar(ctx, input.id)),
    addLampiran: outsideForm(LampiranForm, addLampiran),
    removeLampiran: form(ById, (ctx, input) => removeLampiran(ctx, input.id)),
  },
  { maxBodyBytes: (LAMPIRAN_MEGABYTES + 1) * 1024 * 1024 },
);
