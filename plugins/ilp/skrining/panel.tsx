import { useLive } from "@nadi/platform/client";
import { Badge, Button, Card, Menu, Row, Stack, Text } from "@nadi/platform/ui";
import { Check } from "lucide-react";
import { useState, type ReactElement } from "react";
import { ilpChanged } from "../contract";
import { KELOMPOK, klasterLabel } from "../klaster/klaster";
import type { Standing } from "./due.server";
import { INSTRUMENTS, type Kode } from "./instruments";
import { Results } from "./results";
import { SkriningEditor } from "./skrining-form";
import type { SkriningPanelData } from "./skrining.server";

/** The due screenings open one after the other. */
export default function SkriningPanel({ data }: { data: SkriningPanelData }): ReactElement {
  const { visit, standings, canWrite } = data;
  useLive(ilpChanged);
  const due = standings.filter(({ isDue }) => isDue);
  // `after` is resolved on each render, because a result can make a later screening due, or needless.
  const [place, setPlace] = useState<{ kode?: Kode; after?: Kode } | null>({});
  const position = standings.findIndex(({ kode }) => kode === place?.after);
  const next = standings.slice(position + 1).find(({ isDue }) => isDue)?.kode;
  const open = canWrite && place ? (place.kode ?? next) : undefined;
  const isDone = ({ last }: Standing): boolean => last?.kunjungan_id === visit.id;
  const others = standings.filter((each) => !each.isDue && !isDone(each));
  return (
    <Stack>
      <Card
        title={
          due.length > 0 ? `${due.length} skrining perlu dilakukan` : "Tidak ada skrining yang jatuh tempo"
        }
        actions={
          <Badge tone="accent">{`${klasterLabel(visit.klaster)} · ${KELOMPOK[visit.kelompok]}`}</Badge>
        }
      >
        {canWrite ? (
          <Row gap={2}>
            {standings
              .filter((each) => each.isDue || isDone(each))
              .map(({ kode, isDue }) => (
                <Button
                  key={kode}
                  size="sm"
                  variant={kode === open ? "primary" : isDue ? "secondary" : "ghost"}
                  icon={isDue ? undefined : Check}
                  aria-pressed={kode === open}
                  onClick={() => setPlace({ kode })}
                >
                  {INSTRUMENTS[kode].nama}
                </Button>
              ))}
            {others.length > 0 && (
              <Menu
                label="Skrining lain"
                trigger={
                  <Button size="sm" variant="ghost">
                    Skrining lain…
                  </Button>
                }
                items={others.map(({ kode }) => ({
                  label: INSTRUMENTS[kode].nama,
                  onSelect: () => setPlace({ kode }),
                }))}
              />
            )}
          </Row>
        ) : (
          <Text muted>{due.map(({ kode }) => INSTRUMENTS[kode].nama).join(", ")}</Text>
        )}
      </Card>
      {open && (
        <SkriningEditor
          key={open}
          data={data}
          kode={open}
          onSaved={() => setPlace({ after: open })}
          onClose={() => setPlace(null)}
        />
      )}
      <Results data={data} />
    </Stack>
  );
}
