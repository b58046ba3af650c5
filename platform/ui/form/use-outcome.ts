import { useLocation, useNavigate, useNavigation, useRevalidator } from "@remix-run/react";
import { startTransition, useContext, useEffect, useRef, useState } from "react";
import type { Outcome } from "../../forms/protocol";
import { FormScopeContext } from "../../forms/scope";
import { printDocument } from "../base/print-document";
import { toast } from "../base/toast";
import { useLatest } from "../hooks/use-latest";

export function useActionUrl(action: string | undefined): string {
  const scope = useContext(FormScopeContext);
  const { pathname, search } = useLocation();
  return action ?? scope.action ?? pathname + search;
}

/** Does what a successful action asked, and resolves once the screen shows the new data. */
export function useOutcome(): (outcome: Outcome) => Promise<void> {
  const revalidator = useRevalidator();
  const router = useLatest({ navigate: useNavigate(), revalidate: revalidator.revalidate });
  const idle = useNavigation().state === "idle" && revalidator.state === "idle";
  const waiting = useRef<{ round: number; resolve: () => void }[]>([]);
  const lastRound = useRef(0);
  const mounted = useRef(false);
  const [round, setRound] = useState(0);

  function release(upToRound: number): void {
    while (waiting.current[0] && waiting.current[0].round <= upToRound) waiting.current.shift()?.resolve();
  }

  // An effect may run after a later save has begun to wait, and its render has none of that save's data.
  useEffect(() => {
    if (idle) release(round);
  }, [idle, round]);
  useEffect(() => {
    mounted.current = true;
    return () => {
      mounted.current = false;
      release(Infinity);
    };
  }, []);

  return async ({ message, print, redirect }) => {
    if (message) toast.success(message);
    if (print) void printDocument(print);
    if (redirect && new URL(redirect, location.href).origin !== location.origin)
      return location.assign(redirect);
    if (redirect) router.current.navigate(redirect);
    // Also after a redirect: a navigation alone would keep the data of the routes that stay.
    router.current.revalidate();
    if (!mounted.current) return;
    await new Promise<void>((resolve) => {
      const next = ++lastRound.current;
      waiting.current.push({ round: next, resolve });
      // The router's own updates are transitions, so this one renders together with its "loading".
      startTransition(() => setRound(next));
    });
  };
}
