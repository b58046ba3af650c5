import { Button, Row, Stack, Text } from "@nadi/platform/ui";
import { useEffect, type ReactElement } from "react";
import { describeWait } from "../pantau/place";
import type { Issued } from "./handlers.server";
import { Step } from "./kiosk";
import { useNextScan } from "./use-next-scan";

const SHOWN_MS = 10_000;

export function IssuedStep({
  issued: { place, qr, note },
  onDone,
}: {
  issued: Issued;
  onDone: () => void;
}): ReactElement {
  useNextScan(onDone);
  useEffect(() => {
    const timer = setTimeout(onDone, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [onDone]);
  return (
    <Step title="Silakan ambil tiket Anda" hint={describeWait(place)}>
      <Row gap={8} justify="center" role="status">
        <Stack gap={1}>
          <Text strong numeric style={{ fontSize: 128, lineHeight: 1 }}>
            {place.no_antrean}
          </Text>
          <Text size="xxl">{place.tujuan}</Text>
        </Stack>
        <img src={qr} alt="Kode QR untuk memantau antrean" width={196} height={196} />
      </Row>
      {note && (
        <Text size="xxl" strong>
          {note}
        </Text>
      )}
      <Button size="xl" variant="primary" onClick={onDone}>
        Selesai
      </Button>
    </Step>
  );
}
