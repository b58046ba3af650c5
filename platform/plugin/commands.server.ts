import { StartupError } from "../errors/startup-error";
import type { Contribution } from "./catalogue.server";
import { defineRegistry } from "./registry.server";

interface CommandSettings {
  env: NodeJS.ProcessEnv;
  /** The command's own, and locked for it. */
  folder: string;
}

interface RunningCommand {
  stop(): Promise<void>;
}

interface PluginCommand {
  /** As in the plugin's `commands.json`. */
  name: string;
  start(settings: CommandSettings): Promise<RunningCommand>;
}

const pluginCommands = defineRegistry<PluginCommand>("commands");

/** A `nadi` command that runs apart from the server, without a database, until a signal stops it. */
export function defineCommand(command: PluginCommand): Contribution {
  return pluginCommands.add(command);
}

export function startPluginCommand(name: string, settings: CommandSettings): Promise<RunningCommand> {
  const command = pluginCommands.all().find(({ item }) => item.name === name);
  if (!command) throw new StartupError(`The plugin that has the command "${name}" is not in this build.`);
  return command.item.start(settings);
}
