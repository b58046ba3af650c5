import { Button, FieldError, HiddenField, Row, Status, Text, type Tone } from "@nadi/platform/ui";
import { RotateCcw } from "lucide-react";
import { useEffect, useRef, type CSSProperties, type ReactElement } from "react";
import type { Camera } from "./use-face-camera";

const STATES: Record<Camera["state"], { label: string; tone: Tone; advice?: string }> = {
  starting: { label: "Menyiapkan kamera…", tone: "neutral" },
  searching: {
    label: "Wajah belum terlihat",
    tone: "warning",
    advice: "Hadap kamera di tempat terang, tanpa masker.",
  },
  found: { label: "Wajah terdeteksi", tone: "success" },
  "no-face": { label: "Wajah tidak terdeteksi", tone: "warning" },
  "no-camera": {
    label: "Kamera tidak dapat dibuka",
    tone: "warning",
    advice: "Izinkan kamera di peramban. Alamatnya harus https.",
  },
  "no-detector": { label: "Pendeteksi wajah gagal dimuat", tone: "warning" },
};

const PICTURE: CSSProperties = {
  width: "100%",
  height: 220,
  objectFit: "cover",
  borderRadius: 8,
  background: "var(--colors-night)",
  transform: "scaleX(-1)",
};

/** Inside a form, which then sends `foto`, `skor_wajah` and `ciri_wajah`. */
export function FaceCamera({
  camera: { state, photo, face, attach, retry },
}: {
  camera: Camera;
}): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const still = useRef<HTMLImageElement>(null);
  const isLive = state === "starting" || state === "searching";
  const { label, tone, advice } = STATES[state];

  useEffect(() => {
    const chosen = new DataTransfer();
    if (photo) chosen.items.add(photo);
    if (input.current) input.current.files = chosen.files;
    if (!photo || !still.current) return;
    const url = URL.createObjectURL(photo);
    still.current.src = url;
    return () => URL.revokeObjectURL(url);
  }, [photo, isLive]);

  return (
    <>
      <video ref={attach} aria-label="Gambar kamera" hidden={!isLive} muted playsInline style={PICTURE} />
      {!isLive && photo && <img ref={still} alt="Foto yang akan dikirim" style={PICTURE} />}
      <input ref={input} type="file" name="foto" hidden />
      {face && <HiddenField name="skor_wajah" value={Number(face.score.toFixed(4))} />}
      {face?.descriptor && (
        <HiddenField name="ciri_wajah" value={face.descriptor.map((value) => value.toFixed(5)).join(" ")} />
      )}
      <Row justify="between" role="status">
        <Status tone={tone}>{label}</Status>
        {!isLive && (
          <Button size="sm" variant="ghost" icon={RotateCcw} onClick={retry}>
            Ulangi
          </Button>
        )}
      </Row>
      {advice && (
        <Text size="sm" muted>
          {advice}
        </Text>
      )}
      <FieldError name="foto" />
    </>
  );
}
