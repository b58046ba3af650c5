export type Params = Record<string, string | undefined>;

export type Matcher<Route> = (pathname: string) => { route: Route; params: Params } | undefined;

function compile(path: string): RegExp {
  const source = path.replaceAll(".", "\\.").replace(/\/:(\w+)(\?)?/g, "(?:/(?<$1>[^/]+))$2");
  return new RegExp(`^${source}$`);
}

function decodeParams(groups: Params = {}): Params | undefined {
  try {
    const decoded = Object.entries(groups).map(
      ([name, value]) => [name, value && decodeURIComponent(value)] as const,
    );
    return decoded.some(([, value]) => value?.includes("\0")) ? undefined : Object.fromEntries(decoded);
  } catch {
    return undefined;
  }
}

/** Compiles the patterns once. A fixed path wins, then the pattern with the most fixed segments. */
export function createMatcher<Route extends { path: string }>(routes: readonly Route[]): Matcher<Route> {
  const fixedSegments = ({ path }: Route): number =>
    path.split("/").filter((part) => !part.startsWith(":")).length;
  const fixed = new Map(routes.filter(({ path }) => !path.includes(":")).map((route) => [route.path, route]));
  const patterns = routes
    .filter(({ path }) => path.includes(":"))
    .sort((a, b) => fixedSegments(b) - fixedSegments(a))
    .map((route) => ({ route, pattern: compile(route.path) }));

  return (pathname) => {
    const path = pathname.length > 1 ? pathname.replace(/\/$/, "") : pathname;
    const exact = fixed.get(path);
    if (exact) return { route: exact, params: {} };
    for (const { route, pattern } of patterns) {
      const match = pattern.exec(path);
      const params = match && decodeParams(match.groups);
      if (params) return { route, params };
    }
    return undefined;
  };
}

/** Puts parameters into a pattern; an absent optional one drops its segment. */
export function fillPath(pattern: string, params: Params): string {
  return pattern.replace(/\/:(\w+)\??/g, (_, name: string) =>
    params[name] ? `/${encodeURIComponent(params[name])}` : "",
  );
}
