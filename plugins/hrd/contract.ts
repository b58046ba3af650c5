import { defineTopic } from "@nadi/platform/plugin";

export const rosterChanged = defineTopic("hrd.jadwal");
/** Attendance or leave. */
export const absensiChanged = defineTopic("hrd.absensi");
