import { useNavigation, useRevalidator } from "@remix-run/react";
import { useEffect, useState, useSyncExternalStore } from "react";
import type { Topic } from "../plugin/tokens";
import { isConnected, onStatus, onTopics } from "./connection";
import { ReloadPace } from "./reload-pace";

/** Changes are counted for the whole page, because one reload serves every part of it that listens. */
let lastHeard = 0;
let lastReloaded = 0;
const pace = new ReloadPace();

const namesOf = (topics: Topic[]): string => topics.map(({ topic }) => topic).join(" ");

/** Reloads the screen's data when one of the topics is published, and after a reconnect. */
export function useLive(...topics: Topic[]): void {
  const [names, urgentNames] = [namesOf(topics), namesOf(topics.filter(({ isUrgent }) => isUrgent))];
  const [heard, setHeard] = useState(0);
  const [heardUrgent, setHeardUrgent] = useState(0);
  const { revalidate, state } = useRevalidator();
  // Revalidating restarts a load that is under way, so a busy clinic would never see one finish.
  const isBusy = useNavigation().state !== "idle" || state !== "idle";

  useEffect(() => {
    const [wanted, urgent] = [names.split(" "), urgentNames.split(" ")];
    return onTopics((changed) => {
      if (!changed || changed.some((name) => wanted.includes(name))) setHeard(++lastHeard);
      if (changed?.some((name) => urgent.includes(name))) setHeardUrgent(lastHeard);
    });
  }, [names, urgentNames]);

  // The wait runs from the first change: were each to restart it, a steady stream would show nothing.
  const dueSince = heard > lastReloaded && !isBusy ? lastReloaded : null;
  const isUrgent = heardUrgent > lastReloaded;
  useEffect(() => {
    if (dueSince === null) return;
    const timer = setTimeout(
      () => {
        if (lastReloaded > dueSince) return;
        lastReloaded = lastHeard;
        pace.count(performance.now());
        revalidate();
      },
      pace.waitMs(performance.now(), isUrgent),
    );
    return () => clearTimeout(timer);
  }, [dueSince, isUrgent, revalidate]);
}

export function useConnected(): boolean {
  return useSyncExternalStore(onStatus, isConnected, () => false);
}
