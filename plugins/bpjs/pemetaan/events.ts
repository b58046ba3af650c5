import { defineEvent } from "@nadi/platform/plugin";

/** `ids` are our rows whose code was set, changed or taken away. */
export const pemetaanSaved = defineEvent<{ jenis: string; ids: string[] }>("bpjs.pemetaanSaved");
