import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Fails on any WCAG 2.1 A or AA violation that axe finds on the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  // A dialog that is still fading in has too little contrast.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      // One that follows the scroll never ends.
      .filter((one) => one.timeline === document.timeline)
      .every((one) => one.playState !== "running" || one.effect?.getTiming().iterations === Infinity),
  );
  // One run in the page itself, with details for violations only, takes half the time. No frame is another origin's.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"])
    .analyze();
  const found = violations.flatMap(({ id, help, nodes }) =>
    nodes.map(({ html }) => `${id} (${help}): ${html}`),
  );
  expect.soft(found, `accessibility of ${page.url()}`).toEqual([]);
}
