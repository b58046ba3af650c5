import { useConnected, useLive } from "@nadi/platform/client";
import { useRevalidator } from "@remix-run/react";
import { useEffect } from "react";
import { alatChanged } from "./schema";

const RELOAD_MS = 60_000;

/** A bridge that falls silent announces nothing, so the screen also looks again by itself. */
export function useAlatStatus(): void {
  const { revalidate } = useRevalidator();
  const isConnected = useConnected();
  useLive(alatChanged);
  useEffect(() => {
    if (!isConnected) return;
    const timer = setInterval(revalidate, RELOAD_MS);
    return () => clearInterval(timer);
  }, [isConnected, revalidate]);
}
