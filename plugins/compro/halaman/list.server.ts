import { form, screenAction, screenLoader } from "@nadi/platform/server";
import { editPath } from "../paths";
import { createHalaman, listHalaman } from "./halaman.server";
import { NewHalamanForm, type JenisHalaman } from "./schema";

export function listLoader(
  jenis: JenisHalaman,
): ReturnType<typeof screenLoader<Awaited<ReturnType<typeof listHalaman>>>> {
  return screenLoader((ctx, { query }) => listHalaman(ctx, jenis, query));
}

export const listAction = screenAction({
  create: form(NewHalamanForm, async (ctx, input) => ({
    redirect: editPath((await createHalaman(ctx, input)).id),
  })),
});
