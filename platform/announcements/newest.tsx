import type { ReactElement } from "react";
import { shortenText } from "../format";
import { Link, Notice } from "../ui";
import type { Pengumuman } from "./announcements.server";

const TEASER_LENGTH = 160;

export function NewestPengumuman({ pengumuman: { judul, isi } }: { pengumuman: Pengumuman }): ReactElement {
  return (
    <Notice tone="info">
      <p>
        <Link to="/sintasi/update-log">{judul}</Link>
        {" · "}
        {shortenText(isi, TEASER_LENGTH)}
      </p>
    </Notice>
  );
}
