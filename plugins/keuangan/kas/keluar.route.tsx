import { screenLoader } from "@nadi/platform/server";
import { LinkButton } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { KAS_KELUAR_PATH } from "../paths";
import { KasPage } from "./kas-page";
import { loadKasList } from "./kas.server";

export const loader = screenLoader((ctx, { query }) => loadKasList(ctx, query, "kas_keluar"));

export default function KasKeluar(): ReactElement {
  const add = (
    <LinkButton to={`${KAS_KELUAR_PATH}/new`} variant="primary" icon={Plus}>
      Catat kas keluar
    </LinkButton>
  );
  return <KasPage {...useLoaderData<typeof loader>()} jenis="kas_keluar" add={add} />;
}
