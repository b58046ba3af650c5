import { expect, test } from "vitest";
import { ReloadPace } from "./reload-pace";

/** The waits of a screen that has a change to show whenever it has reloaded. */
function reloadOften(pace, times) {
  let now = 0;
  const waits = Array.from({ length: times }, () => {
    const wait = pace.waitMs(now, false);
    pace.count((now += wait));
    return wait;
  });
  return { waits, now };
}

test("a few changes show at once, and a steady stream about every three seconds", () => {
  const { waits } = reloadOften(new ReloadPace(), 50);
  expect(Math.max(...waits.slice(0, 8))).toBeLessThan(100);
  expect(Math.min(...waits.slice(20))).toBeGreaterThan(2000);
  expect(Math.max(...waits)).toBeLessThan(4000);
});

test("an urgent change never waits, and does not lengthen the others' wait", () => {
  const pace = new ReloadPace();
  const { now } = reloadOften(pace, 50);
  for (let call = 0; call < 20; call++) pace.count(now);
  expect(pace.waitMs(now, true)).toBe(0);
  expect(pace.waitMs(now, false)).toBeLessThan(4000);
  expect(pace.waitMs(now + 5000, false)).toBeLessThan(100);
});
