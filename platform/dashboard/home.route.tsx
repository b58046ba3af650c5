import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { newestPengumuman } from "../announcements/announcements.server";
import { NewestPengumuman } from "../announcements/newest";
import { guestHome } from "../auth/guests.server";
import { formatLongDate, greetingAt } from "../format";
import { OperatorHome } from "../operator/home";
import { loadOperatorSummary } from "../operator/home.server";
import { OnboardingCard } from "../presets/onboarding-card";
import { loadOnboarding } from "../presets/onboarding.server";
import { screenLoader } from "../screens/screen.server";
import { Slot } from "../slots/slot";
import { loadSlot } from "../slots/slots.server";
import { EmptyState, Page, useShell, WidgetGrid } from "../ui";
import { dashboardWidgets } from "./slot";

export const loader = screenLoader(async (ctx) => {
  const ownHome = guestHome(ctx);
  if (ownHome) throw redirect(ownHome);
  return {
    greeting: greetingAt(ctx.now(), ctx.cabang.zona),
    pengumuman: await newestPengumuman(ctx),
    onboarding: await loadOnboarding(ctx),
    operator: await loadOperatorSummary(ctx),
    widgets: await loadSlot(ctx, dashboardWidgets, {}),
  };
});

export default function Home(): ReactElement {
  const { greeting, pengumuman, onboarding, operator, widgets } = useLoaderData<typeof loader>();
  const { user, cabang, today } = useShell();
  return (
    <Page
      title={`Selamat ${greeting}, ${user.nama}`}
      description={`${formatLongDate(today)} · ${cabang.nama}`}
    >
      {pengumuman && <NewestPengumuman pengumuman={pengumuman} />}
      {onboarding && <OnboardingCard onboarding={onboarding} />}
      {operator && <OperatorHome summary={operator} />}
      {widgets.fills.length > 0 && (
        <WidgetGrid>
          <Slot slot={widgets} />
        </WidgetGrid>
      )}
      {widgets.fills.length === 0 && !operator && !onboarding && (
        <EmptyState
          title="Belum ada pekerjaan untuk ditampilkan"
          description="Pilih menu di samping, atau tekan Ctrl+K untuk mencari."
        />
      )}
    </Page>
  );
}
