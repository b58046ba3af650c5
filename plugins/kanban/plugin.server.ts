import { definePlugin } from "@nadi/platform/server";
import { kanbanApi } from "./api.server";
import { kanbanChecks } from "./checks.server";
import { lampiranGuard } from "./kartu/parts.server";
import { labelConstraint } from "./papan/papan.server";

export default definePlugin([kanbanApi, kanbanChecks, labelConstraint, lampiranGuard]);
