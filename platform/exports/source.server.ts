import { explainRefusal, mayOpen, type Guarded } from "../auth/access.server";
import { StartupError } from "../errors/startup-error";
import type { Manifest, Permission } from "../plugin/manifest";
import type { Context } from "../tenancy/context.server";

/** The screen that an export or a report belongs to. Its title and access are read from the manifest. */
export interface ScreenRef {
  manifest: Manifest;
  /** The screen's path. */
  screen: string;
}

export interface Source {
  title: string;
  /** What an API call that gives the screen's data declares as its access. */
  permission: Permission;
  allows: (ctx: Context) => boolean;
  /** Refuses whoever may not open the screen, whose access may also name roles. */
  authorize: (ctx: Context) => void;
}

export function sourceOf({ manifest, screen: path }: ScreenRef): Source {
  const screen = manifest.screens.find((each) => each.path === path);
  if (!screen) throw new StartupError(`The manifest of ${manifest.id} has no screen ${path}.`);
  const { title, access } = screen;
  // Under /api/, because API keys may read the data but open no screen.
  const target: Guarded = { plugin: manifest.id, path: `/api${path}`, title, access };
  return {
    title,
    permission: typeof access === "object" ? access.read : access,
    allows: (ctx) => mayOpen(ctx, target),
    authorize(ctx) {
      if (!mayOpen(ctx, target)) throw explainRefusal(ctx, target, "read");
    },
  };
}
