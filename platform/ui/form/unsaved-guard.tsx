import { useBlocker, type Location } from "@remix-run/react";
import { useEffect } from "react";
import { Button } from "../base/button";
import { useLatest } from "../hooks/use-latest";
import { loadAhead, useLazy } from "../hooks/use-lazy";

const loadDialog = () => import("../base/dialog");

const screenOf = ({ pathname, search }: Location) => `${pathname} ${new URLSearchParams(search).get("tab")}`;

interface UnsavedGuardProps {
  isUnsaved: () => boolean;
}

export function UnloadGuard({ isUnsaved }: UnsavedGuardProps) {
  const latest = useLatest(isUnsaved);
  useEffect(() => {
    const warn = (event: BeforeUnloadEvent) => latest.current() && event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [latest]);
  return null;
}

/** The router heeds one blocker only, so render this just while there is something to lose. */
export function UnsavedGuard({ isUnsaved }: UnsavedGuardProps) {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      isUnsaved() && screenOf(currentLocation) !== screenOf(nextLocation),
  );
  useEffect(() => loadAhead(loadDialog), []);
  const loaded = useLazy(loadDialog, blocker.state === "blocked", () => blocker.reset?.());
  if (!loaded) return null;
  const { Dialog, DialogClose } = loaded;
  return (
    <Dialog
      size="sm"
      title="Tinggalkan halaman ini?"
      description="Perubahan yang belum disimpan akan hilang."
      open={blocker.state === "blocked"}
      onOpenChange={() => blocker.reset?.()}
      footer={
        <>
          <DialogClose>Tetap di sini</DialogClose>
          <Button variant="danger" onClick={() => blocker.proceed?.()}>
            Tinggalkan
          </Button>
        </>
      }
    />
  );
}
