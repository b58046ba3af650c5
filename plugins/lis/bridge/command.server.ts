import { defineCommand, StartupError } from "@nadi/platform/server";
import { Bridge } from "./bridge.server";

export const bridgeCommand = defineCommand({
  name: "lis-bridge",
  start({ env: { NADI_URL: url = "", NADI_KEY: key = "", HOST: host }, folder }) {
    if (!/^https?:\/\//.test(url) || !URL.canParse(url))
      throw new StartupError("Set NADI_URL to the server's address, such as https://nadi.example.");
    if (!/^[!-~]+$/.test(key))
      throw new StartupError("Set NADI_KEY to a bridge key, which is made on the screen Alat Laboratorium.");
    const log = (line: string): void => console.log(`${new Date().toISOString()} ${line}`);
    log(`Messages wait in ${folder}`);
    return Bridge.start({ url, key, folder, host: host || "0.0.0.0", log });
  },
});
