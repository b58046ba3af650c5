import { useShell } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { gambarPath, situsPath } from "../paths";

export function Thumbnail({ id, width = "100%" }: { id: string; width?: number | string }): ReactElement {
  return (
    <img
      src={situsPath(useShell().klinik.slug) + gambarPath(id, "kecil")}
      alt=""
      loading="lazy"
      style={{
        display: "block",
        width,
        aspectRatio: "3/2",
        objectFit: "cover",
        borderRadius: "var(--radii-md)",
      }}
    />
  );
}
