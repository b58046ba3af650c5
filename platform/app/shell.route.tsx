import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { ScreenLock } from "../auth/lock/screen-lock";
import { FailurePage } from "../errors/failure-page";
import { shellChanged } from "../realtime/topics";
import { useConnected, useLive } from "../realtime/use-live";
import { loginRedirect } from "../screens/screen.server";
import { useOptionalShell, useShell } from "../ui/hooks/use-shell";
import { AppShell } from "../ui/shell/app-shell";
import { describeShell } from "./shell.server";
import type { ShellData } from "./shell-data";

export function loader({ context: { exchange } }: LoaderFunctionArgs): string {
  const { actor } = exchange;
  if (!actor?.user || actor.login?.isLocked || actor.login?.kind === "api_key") throw loginRedirect(exchange);
  return JSON.stringify(describeShell(actor, actor.user));
}

/** The user's profile and menu are refreshed with every navigation. It costs no query. */
export const shouldRevalidate = (): boolean => true;

function Frame({ data, children }: { data: ShellData; children: ReactNode }): ReactElement {
  useLive(shellChanged);
  return (
    <AppShell data={data} connected={useConnected()}>
      {children}
      <ScreenLock userId={data.user.id} />
    </AppShell>
  );
}

export default function Shell(): ReactElement {
  return (
    <Frame data={useShell()}>
      <Outlet />
    </Frame>
  );
}

export function ErrorBoundary(): ReactElement {
  const data = useOptionalShell();
  return data ? (
    <Frame data={data}>
      <FailurePage />
    </Frame>
  ) : (
    <FailurePage isAlone />
  );
}
