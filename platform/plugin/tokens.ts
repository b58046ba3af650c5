/** Typed names that plugins put in their contracts. The `types` fields exist for the compiler only. */

export interface Event<Payload> {
  name: string;
  types?: { payload: Payload };
}

/** Something that happened. Its listeners run in the same transaction. */
export function defineEvent<Payload>(name: string): Event<Payload> {
  return { name };
}

export interface Topic {
  topic: string;
  /** Screens reload for it at once, however often they have lately. For what a person waits to see. */
  isUrgent?: boolean;
}

/** Tells open screens to reload their data. It carries nothing but its name. */
export function defineTopic(topic: string, options?: Pick<Topic, "isUrgent">): Topic {
  return { topic, ...options };
}

export interface Slot<Props, Saved = Props> {
  slot: string;
  types?: { props: Props; saved: Saved };
}

/** A place that other plugins fill. `Saved` is what a host's form tells its fills after saving. */
export function defineSlot<Props, Saved = Props>(slot: string): Slot<Props, Saved> {
  return { slot };
}
