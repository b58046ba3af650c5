export * from "./blocks";
export * from "./codes.server";
export { pasienHead, usePaper, type PrintDocument } from "./document";
export type { Paper } from "./papers";
export * from "./tables";
export { documentLoader, renderDocument, type LoadedDocument } from "./loader.server";
