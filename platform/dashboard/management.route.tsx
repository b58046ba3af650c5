import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { screenLoader } from "../screens/screen.server";
import { LinkButton, Page, useShell } from "../ui";
import { Dashboard } from "./dashboard";
import { loadDashboard } from "./load.server";

export const loader = screenLoader(async (ctx, { query }) => ({
  view: await loadDashboard(ctx, "management", query),
  hasBranches: ctx.branches.length > 1,
}));

export default function ManagementDashboard(): ReactElement {
  const { view, hasBranches } = useLoaderData<typeof loader>();
  const { cabang } = useShell();
  const branches = `/page/groupdashboard?tgl_awal=${view.period.from}&tgl_akhir=${view.period.to}`;
  return (
    <Page
      title="Dashboard Manajemen"
      description={cabang.nama}
      actions={hasBranches && <LinkButton to={branches}>Bandingkan cabang</LinkButton>}
    >
      <Dashboard view={view} />
    </Page>
  );
}
