import type { ServerBuild } from "@remix-run/node";
import type { GenericSchema } from "valibot";
import { apiRoutes } from "../api/router.server";
import type { Access, Permission } from "../plugin/manifest";
import type { Actions } from "../screens/handlers.server";
import { allScreens } from "../screens/menu.server";
import { actionsOf } from "../screens/router.server";
import { allFills } from "../slots/slots.server";

/** One way into the product: a loader, one intent of an action, or an API call. */
export interface Entrance {
  name: string;
  kind: "loader" | "action" | "api";
  plugin: string;
  method: string;
  path: string;
  access: Access;
  /** A loader that renders a page, and not a document or a file. */
  isPage?: boolean;
  /** An API call that paired devices may make. */
  forDevices?: true;
  intent?: string;
  /** What this intent needs beyond its screen's access. */
  permission?: Permission;
  schema?: GenericSchema;
  maxBodyBytes?: number;
}

type Place = Pick<Entrance, "plugin" | "path" | "access">;

function intents(
  { plugin, path, access }: Place,
  { handlers = {}, maxBodyBytes }: Partial<Actions>,
): Entrance[] {
  return Object.entries(handlers).map(([intent, { schema, permission }]) => {
    return {
      name: `POST ${path} ${intent}`,
      kind: "action",
      method: "POST",
      plugin,
      path,
      access,
      intent,
      schema,
      permission,
      maxBodyBytes,
    };
  });
}

export function allEntrances(build: ServerBuild): Entrance[] {
  const screens = allScreens().flatMap((screen) => {
    const { plugin, path, access } = screen;
    const isPage = screen.layout !== "resource";
    const loader: Entrance = {
      name: `GET ${path}`,
      kind: "loader",
      method: "GET",
      plugin,
      path,
      access,
      isPage,
    };
    return [
      ...(build.routes[path]?.module.loader ? [loader] : []),
      ...intents(screen, actionsOf(build, screen)),
    ];
  });
  const calls = apiRoutes().map(
    ({ plugin, path, access, forDevices, call: { method, input, maxBodyBytes } }): Entrance => {
      return {
        name: `${method} ${path}`,
        kind: "api",
        method,
        plugin,
        path,
        access,
        forDevices,
        schema: input,
        maxBodyBytes,
      };
    },
  );
  const fills = allFills().flatMap(({ server, ...fill }) =>
    intents(fill, { handlers: server.actions, maxBodyBytes: server.maxBodyBytes }),
  );
  return [...screens, ...fills, ...calls];
}
