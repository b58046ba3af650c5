import { RemixBrowser } from "@remix-run/react";
import { startTransition, StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";
import { watchForLock } from "../auth/lock/lock-state";
import { watchForFaults } from "../errors/browser-faults";
import { DeferFillsContext, preloadFill } from "../slots/fill-components";
import { waitOutOutages } from "./outages";

watchForFaults();
watchForLock();
waitOutOutages();

const fills = [...document.querySelectorAll<HTMLElement>("[data-fill]")];

/**
 * Remix's first render starts to read the page's data and suspends, before it calls any hook. A key or
 * a click while the root is suspended stops React 18 for good, so that render is made here, outside React.
 */
async function readPageData(): Promise<void> {
  try {
    RemixBrowser({});
  } catch (reading) {
    await reading;
  }
}

void Promise.all([
  readPageData(),
  ...fills.map(({ dataset }) => preloadFill(dataset.fill ?? "", dataset.scripts?.split(" "))),
]).then(() => {
  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <DeferFillsContext.Provider value={fills.some(({ dataset }) => "deferred" in dataset)}>
          <RemixBrowser />
        </DeferFillsContext.Provider>
      </StrictMode>,
    );
  });
});
