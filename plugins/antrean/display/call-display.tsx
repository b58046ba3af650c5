import { kunjunganChanged } from "@nadi/kunjungan/contract";
import { useIsStale, useLive } from "@nadi/platform/client";
import { DisplayCurrent, DisplayScreen, DisplayStart } from "@nadi/platform/ui";
import type { ReactElement, ReactNode } from "react";
import { numberCalled } from "../topics";
import type { Call, DisplaySettings } from "./call";
import { useAnnouncer } from "./use-announcer";

interface Props extends DisplaySettings {
  /** Newest first. */
  calls: Call[];
  /** Stands above the number, which then takes less room. */
  media?: ReactNode;
  footer?: ReactNode;
  /** What stands beside the number, given the call that is being announced. */
  children: (current: Call | undefined) => ReactNode;
}

/** A whole TV page that shows and speaks each new call. */
export function CallDisplay({ calls, speaks, media, footer, children, ...heading }: Props): ReactElement {
  const { current, isSoundOn, hasVoiceFailed, turnSoundOn } = useAnnouncer(calls, speaks);
  const isStale = useIsStale();
  useLive(kunjunganChanged, numberCalled);
  const shown = current ?? calls[0];
  return (
    <DisplayScreen
      {...heading}
      stale={isStale}
      footer={
        speaks && hasVoiceFailed ? "Suara panggilan sedang tidak tersedia. Mohon perhatikan layar." : footer
      }
    >
      <div
        style={{ display: "grid", gap: "2.5vmin", gridTemplateRows: media ? "minmax(0, 1fr) auto" : "1fr" }}
      >
        {media}
        <DisplayCurrent
          wide={Boolean(media)}
          label="Nomor antrean"
          number={shown?.no_antrean}
          detail={shown?.tujuan ?? "Silakan menunggu"}
          highlight={Boolean(current)}
        />
      </div>
      {children(current)}
      {speaks && !isSoundOn && <DisplayStart onStart={turnSoundOn} />}
    </DisplayScreen>
  );
}
