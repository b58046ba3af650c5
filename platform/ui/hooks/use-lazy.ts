import { useEffect, useState } from "react";
import { toast } from "../base/toast";
import { loadChunk } from "./load-chunk";
import { useLatest } from "./use-latest";

/** By their `load` functions, so that what was loaded ahead shows in the very render that wants it. */
const arrived = new WeakMap<() => Promise<unknown>, unknown>();

/**
 * Loads a module once it is wanted. Unlike `React.lazy`, a lost connection does not end in the error
 * page, which would throw away what the user has typed.
 */
export function useLazy<Module>(
  load: () => Promise<Module>,
  wanted: boolean,
  onFailure: () => void,
): Module | undefined {
  const [module, setModule] = useState<Module>();
  const latest = useLatest({ load, onFailure });
  useEffect(() => {
    if (!wanted) return;
    loadChunk(latest.current.load()).then(setModule, () => {
      toast.error("Bagian ini gagal dimuat. Periksa jaringan, lalu coba lagi atau muat ulang halaman.");
      latest.current.onFailure();
    });
  }, [wanted, latest]);
  return module ?? (wanted ? (arrived.get(load) as Module | undefined) : undefined);
}

/** Starts a load that `useLazy` will soon want. It is that one which tells of a failure. */
export function loadAhead(load: () => Promise<unknown>): void {
  load().then(
    (module) => arrived.set(load, module),
    () => undefined,
  );
}

/** Props for a button, so that what it opens has arrived by the time that it is pressed. */
export function loadWhenPointed(
  load: () => Promise<unknown>,
): Record<"onPointerEnter" | "onFocus", () => void> {
  const start = (): void => loadAhead(load);
  return { onPointerEnter: start, onFocus: start };
}
