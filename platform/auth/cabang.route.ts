import * as v from "valibot";
import { id, optional, text } from "../schema";
import { form } from "../screens/handlers.server";
import { localPath } from "../screens/paths";
import { screenAction } from "../screens/screen.server";
import { switchCabang } from "./logins.server";

export const action = screenAction({
  switch: form(
    v.object({ cabang_id: id(), next: optional(text({ max: 500 })) }),
    async (ctx, { cabang_id, next }) => {
      await switchCabang(ctx, cabang_id);
      return { redirect: localPath(next) };
    },
  ),
});
