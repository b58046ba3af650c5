declare module "virtual:nadi/plugins" {
  const plugins: import("./catalogue.server").LoadedPlugin[];
  export default plugins;
}

declare module "virtual:nadi/fills" {
  type FillComponent = import("react").ComponentType<{ data: unknown; props: unknown }>;
  const fills: Record<string, () => Promise<{ default: FillComponent }>>;
  export default fills;
}

/** Empty except in the built server. */
declare module "virtual:nadi/fill-scripts" {
  const scripts: Record<string, string[] | undefined>;
  export default scripts;
}
