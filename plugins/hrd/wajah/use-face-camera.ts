import { useEffect, useState } from "react";
import { loadDetector, type Face } from "./detector.client";

const LONGEST_SIDE = 480;
const JPEG_QUALITY = 0.8;
const PAUSE_MS = 500;
const MAX_TRIES = 30;

interface Sight {
  state: "starting" | "searching" | "found" | "no-face" | "no-camera" | "no-detector";
  /** The picture in which the face was found, or else the latest one. */
  photo?: File;
  face?: Face;
}

export interface Camera extends Sight {
  attach: (video: HTMLVideoElement | null) => void;
  retry: () => void;
}

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

async function takePicture(video: HTMLVideoElement): Promise<{ canvas: HTMLCanvasElement; photo?: File }> {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: video.videoWidth * scale,
    height: video.videoHeight * scale,
  });
  canvas.getContext("2d")?.drawImage(video, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY),
  );
  return { canvas, photo: blob ? new File([blob], "absen.jpg", { type: blob.type }) : undefined };
}

async function search(
  video: HTMLVideoElement,
  describes: boolean,
  signal: AbortSignal,
  report: (sight: Sight) => void,
): Promise<void> {
  const loading = loadDetector(describes).catch(() => undefined);
  await video.play();
  // A phone's first frames are dark. This one is there for whoever cannot wait for the detector.
  await pause();
  let { canvas, photo } = await takePicture(video);
  report({ state: "starting", photo });
  const detect = await loading;
  for (let tries = 0; tries < MAX_TRIES && !signal.aborted; tries++) {
    ({ canvas, photo } = await takePicture(video));
    const face = detect ? await detect(canvas).catch(() => null) : null;
    if (face === null) return report({ state: "no-detector", photo });
    if (face) return report({ state: "found", photo, face });
    report({ state: "searching", photo });
    await pause();
  }
  report({ state: "no-face", photo });
}

/** Opens the front camera, and looks until it sees a face. The camera is on only while it looks. */
export function useFaceCamera(describes: boolean): Camera {
  const [video, attach] = useState<HTMLVideoElement | null>(null);
  const [sight, setSight] = useState<Sight>({ state: "starting" });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    if (!video) return;
    const life = new AbortController();
    const report = (next: Sight): void => void (life.signal.aborted || setSight(next));
    // Outside HTTPS a browser has no `mediaDevices` at all.
    const opening = Promise.resolve().then(() =>
      navigator.mediaDevices.getUserMedia({ video: { facingMode: "user" } }),
    );
    const close = (): void =>
      void opening.then(
        (stream) => stream.getTracks().forEach((track) => track.stop()),
        () => undefined,
      );
    void opening
      .then((stream) => {
        if (life.signal.aborted) return;
        video.srcObject = stream;
        return search(video, describes, life.signal, report);
      })
      .catch(() => report({ state: "no-camera" }))
      .finally(close);
    return () => {
      life.abort();
      close();
    };
  }, [video, describes, attempt]);

  function retry(): void {
    setSight({ state: "starting" });
    setAttempt(attempt + 1);
  }

  return { ...sight, attach, retry };
}
