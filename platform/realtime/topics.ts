import { defineTopic } from "../plugin/tokens";

/** The socket event that carries a list of topic names, or null when any may have changed. */
export const TOPICS_EVENT = "topics";

/** Plugins, roles or branches changed, so menus and rights may have. */
export const shellChanged = defineTopic("platform.shell");
