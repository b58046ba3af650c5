import { definePlugin } from "@nadi/platform/server";
import { situsApi } from "./api.server";
import { gambarCheck } from "./checks.server";
import { slugConstraint } from "./halaman/halaman.server";
import { domainParts } from "./situs/domain.server";

export default definePlugin([...situsApi, gambarCheck, slugConstraint, ...domainParts]);
