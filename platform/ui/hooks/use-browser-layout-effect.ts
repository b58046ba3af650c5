import { useEffect, useLayoutEffect } from "react";

/** React 18 warns of a layout effect on the server, where neither kind runs. */
export const useBrowserLayoutEffect = typeof document === "undefined" ? useEffect : useLayoutEffect;
