import { defineApi, defineOutsideApi, wholePage } from "@nadi/platform/server";
import { addKartu, getKartuDetail, moveKartu, updateKartu } from "./kartu/kartu.server";
import { addKomentar, addLampiran } from "./kartu/parts.server";
import { KartuForm, LAMPIRAN_MEGABYTES, LampiranForm, MoveForm, NewKartu, NoteForm } from "./kartu/schema";
import { createPapan, setAnggota } from "./papan/papan.server";
import { getBoard, listDue, listPapan } from "./papan/query.server";
import { AnggotaForm, PapanForm } from "./papan/schema";

const read = { method: "GET", access: "kanban.read" } as const;
const write = { method: "POST", access: "kanban.write" } as const;

export const kanbanApi = [
  defineApi({
    ...read,
    path: "kanban/papan",
    summary: "Daftar papan",
    handle: async (ctx) => wholePage(await listPapan(ctx)),
  }),
  defineApi({
    ...read,
    path: "kanban/tugas-saya",
    summary: "Kartu saya yang jatuh tempo",
    handle: async (ctx) => wholePage(await listDue(ctx)),
  }),
  defineApi({
    ...write,
    path: "kanban/papan",
    summary: "Buat papan",
    input: PapanForm,
    status: 201,
    handle: async (ctx, input) => ({ data: await getBoard(ctx, (await createPapan(ctx, input)).id) }),
  }),
  defineApi({
    ...read,
    path: "kanban/papan/:id",
    summary: "Satu papan, dengan kolom dan kartunya",
    handle: async (ctx, _input, { id }) => ({ data: await getBoard(ctx, id("id")) }),
  }),
  defineApi({
    ...write,
    path: "kanban/papan/:id/anggota",
    summary: "Tambah anggota papan, atau ubah perannya",
    input: AnggotaForm,
    async handle(ctx, input, { id }) {
      await setAnggota(ctx, id("id"), input);
      return { data: input };
    },
  }),
  defineApi({
    ...write,
    path: "kanban/papan/:id/kartu",
    summary: "Tambah kartu",
    input: NewKartu,
    status: 201,
    handle: async (ctx, input, { id }) => ({ data: await addKartu(ctx, id("id"), input) }),
  }),
  defineApi({
    ...read,
    path: "kanban/kartu/:id",
    summary: "Satu kartu, dengan komentar dan riwayatnya",
    handle: async (ctx, _input, { id }) => ({ data: await getKartuDetail(ctx, id("id")) }),
  }),
  defineApi({
    ...write,
    method: "PUT",
    path: "kanban/kartu/:id",
    summary: "Ubah kartu",
    input: KartuForm,
    handle: async (ctx, input, { id }) => ({ data: await updateKartu(ctx, id("id"), input) }),
  }),
  defineApi({
    ...write,
    path: "kanban/pindah",
    summary: "Pindahkan kartu",
    input: MoveForm,
    handle: async (ctx, move) => ({ data: await moveKartu(ctx, move) }),
  }),
  defineApi({
    ...write,
    path: "kanban/komentar",
    summary: "Komentari kartu",
    input: NoteForm,
    status: 201,
    async handle(ctx, input) {
      await addKomentar(ctx, input);
      return { data: input };
    },
  }),
  defineOutsideApi({
    ...write,
    path: "kanban/lampiran",
    summary: "Lampirkan berkas pada kartu",
    input: LampiranForm,
    status: 201,
    maxBodyBytes: (LAMPIRAN_MEGABYTES + 1) * 1024 * 1024,
    handle: addLampiran,
  }),
];
