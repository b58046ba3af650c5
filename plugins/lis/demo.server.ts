import { defineDemo } from "@nadi/platform/server";
import { installStarter } from "./katalog/starter.server";
import { demoLabDay } from "./order/demo.server";

export default defineDemo({
  async setUp(demo) {
    if (demo.isFirstCabang) await demo.as("admin", installStarter);
  },
  async day(demo) {
    await demoLabDay(demo);
  },
});
