import { definePlugin } from "@nadi/platform/server";
import { slugConstraint } from "./halaman/halaman.server";
import { uncheckedWarning } from "./janji/match.server";
import { domainParts } from "./situs/domain.server";

export default definePlugin([slugConstraint, ...domainParts, uncheckedWarning]);
