import { createContext } from "react";

/** The patient whose screen a dialog opens on. The overlay dims the banner, so the dialog repeats the name. */
export const DialogSubject = createContext<{ nama: string; noRm: string } | null>(null);
