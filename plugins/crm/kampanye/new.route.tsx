import { choice, id, optional } from "@nadi/platform/schema";
import { form, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import { EmptyState, LinkButton, Page, useCan } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { KAMPANYE_PATH, kampanyePath } from "../paths";
import { createKampanye, loadEditorChoices } from "./draft.server";
import { Editor } from "./editor";
import { getKampanye } from "./results.server";
import { JENIS_KAMPANYE, KampanyeForm, type Kampanye } from "./schema";

const Query = v.object({
  jenis: optional(choice(JENIS_KAMPANYE)),
  segmen_id: optional(id()),
  salin: optional(id()),
});

export const loader = screenLoader(async (ctx, { query }) => {
  const { jenis, segmen_id, salin } = readQuery(Query, query);
  const initial: Partial<Kampanye> = salin
    ? { ...(await getKampanye(ctx, salin)), version: undefined, dimulai: null, tanggal: null, jam: null }
    : { jenis: jenis ?? "promosi", segmen_id };
  return { initial, ...(await loadEditorChoices(ctx)) };
});

export const action = screenAction({
  save: form(KampanyeForm, async (ctx, input) => ({
    redirect: kampanyePath(await createKampanye(ctx, input)),
  })),
});

export default function NewKampanye(): ReactElement {
  const data = useLoaderData<typeof loader>();
  const canAddAkun = useCan("crm.akun");
  return (
    <Page title="Kampanye Baru" back={KAMPANYE_PATH}>
      {data.accounts.length > 0 ? (
        <Editor {...data} />
      ) : (
        <EmptyState
          title="Belum ada akun pengirim"
          description="Admin menambahkannya di Akun Pengirim. Tautan wa.me dapat dipakai tanpa pengaturan."
          action={canAddAkun && <LinkButton to="/crm/akun">Tambah akun</LinkButton>}
        />
      )}
    </Page>
  );
}
