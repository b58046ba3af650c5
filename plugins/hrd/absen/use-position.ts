import { useEffect, useState } from "react";
import type { Fix } from "./rules";

const TIMEOUT_MS = 15_000;

/** Keeps listening, because a phone's first fix is often its vaguest. */
export function usePosition(): { fix?: Fix; isSearching: boolean } {
  const [fix, setFix] = useState<Fix>();
  const [hasFailed, setHasFailed] = useState(false);

  useEffect(() => {
    const watch = navigator.geolocation.watchPosition(
      ({ coords: { latitude, longitude, accuracy } }) => setFix({ latitude, longitude, akurasi: accuracy }),
      () => setHasFailed(true),
      { enableHighAccuracy: true, maximumAge: 0, timeout: TIMEOUT_MS },
    );
    return () => navigator.geolocation.clearWatch(watch);
  }, []);

  return { fix, isSearching: !fix && !hasFailed };
}
