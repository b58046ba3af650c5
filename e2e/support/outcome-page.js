/** Runs in the browser: a save is answered just as a live reload is drawn, before React has run its effects. */
import { useLoaderData, useRevalidator } from "@remix-run/react";
import { createElement, useEffect, useLayoutEffect } from "react";
import { createRoot } from "react-dom/client";
import { createMemoryRouter, RouterProvider } from "react-router-dom";
import { useLatest } from "../../platform/ui/hooks/use-latest";
import { useOutcome } from "../../platform/ui/form/use-outcome";

let loads = 0;

function Screen() {
  const version = useLoaderData();
  const latest = useLatest({ version, applyOutcome: useOutcome(), reload: useRevalidator().revalidate });
  useEffect(() => latest.current.reload(), [latest]);
  useLayoutEffect(() => {
    if (version === 2)
      void latest.current.applyOutcome({}).then(() => (document.title = `version ${latest.current.version}`));
  }, [version, latest]);
  return null;
}

const loader = () => new Promise((resolve) => setTimeout(resolve, 50, ++loads));
const router = createMemoryRouter([{ path: "/", loader, Component: Screen }]);
createRoot(document.body.appendChild(document.createElement("div"))).render(
  createElement(RouterProvider, { router, future: { v7_startTransition: true } }),
);
