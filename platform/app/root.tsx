import fontStyles from "@fontsource-variable/inter/wght.css?url";
import { Links, Outlet, Scripts, ScrollRestoration, useRouteLoaderData } from "@remix-run/react";
import type { LinksFunction, LoaderFunctionArgs } from "@remix-run/node";
import { useContext, useEffect, type ReactElement, type ReactNode } from "react";
import { FailurePage } from "../errors/failure-page";
import { NavigationProgress } from "../ui/shell/navigation-progress";
import { Toaster } from "../ui/base/toast";
import { getCssText, globalStyles, reset } from "../ui/theme";
import { useBrowserLayoutEffect } from "../ui/hooks/use-browser-layout-effect";
import { keepEarlyInput } from "./early-input";
import { NonceContext } from "./nonce";

export const links: LinksFunction = () => [
  { rel: "stylesheet", href: fontStyles },
  { rel: "icon", href: "/favicon.svg", type: "image/svg+xml" },
];

export function loader({ context }: LoaderFunctionArgs): { title: string } {
  return { title: context.exchange.target.title };
}

/** The title follows the screen, so it is asked for on every navigation. */
export const shouldRevalidate = (): boolean => true;

/** The layout is mounted anew when the root's error boundary shows, which empties the style element. */
function restoreStyles(): void {
  const element = document.getElementById("stitches");
  if (!element || element.textContent) return;
  element.textContent = getCssText();
  reset();
}

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const nonce = useContext(NonceContext);
  const title = useRouteLoaderData<typeof loader>("root")?.title;
  globalStyles();
  useBrowserLayoutEffect(restoreStyles, []);
  useBrowserLayoutEffect(keepEarlyInput, []);
  // Tells scripts outside React, such as browser tests, that keys and clicks will now be handled.
  useEffect(() => document.documentElement.setAttribute("data-hydrated", ""), []);
  return (
    <html lang="id">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title ? `${title} · Nadi` : "Nadi"}</title>
        <Links />
        <style id="stitches" suppressHydrationWarning dangerouslySetInnerHTML={{ __html: "" }} />
      </head>
      <body>
        <NavigationProgress />
        {children}
        <Toaster />
        <ScrollRestoration nonce={nonce} />
        <Scripts nonce={nonce} />
      </body>
    </html>
  );
}

export default function Root(): ReactElement {
  return <Outlet />;
}

export function ErrorBoundary(): ReactElement {
  return <FailurePage isAlone />;
}
