export { expiry } from "./expiry";
export * from "./fields";
export * from "./file";
export { parseInput } from "./parse";
export { regionCode } from "../regions/schema";
