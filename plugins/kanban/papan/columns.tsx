import {
  DndContext,
  DragOverlay,
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
  type CollisionDetection,
} from "@dnd-kit/core";
import { Button, VisuallyHidden } from "@nadi/platform/ui";
import { Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { CardFace } from "../kartu/card-face";
import type { Move } from "../kartu/schema";
import { Column, KolomDialog } from "./column";
import { KEYS_HELP_ID, MovableCard } from "./movable-card";
import { indexesOf, stepOf } from "./moves";
import type { Board, Kolom } from "./schema";
import { useMoves } from "./use-moves";

const MOUSE = { activationConstraint: { distance: 5 } };
/** A finger that moves at once scrolls. */
const TOUCH = { activationConstraint: { delay: 200, tolerance: 8 } };
const silent = (): undefined => undefined;
/** The library speaks English, so the board announces moves itself. */
const UNSPOKEN = {
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
  screenReaderInstructions: { draggable: "" },
};

/** The column nearest the pointer, and in it the first card whose middle is below the pointer. */
const placeUnderPointer: CollisionDetection = ({
  active,
  droppableContainers,
  pointerCoordinates: pointer,
}) => {
  if (!pointer) return [];
  const middleOf = (element: Element): { x: number; y: number } => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [nearest] = droppableContainers
    .flatMap(({ id, node: { current: list } }) =>
      list ? { id, list, away: Math.abs(middleOf(list).x - pointer.x) } : [],
    )
    .sort((a, b) => a.away - b.away);
  if (!nearest) return [];
  const next = [...nearest.list.querySelectorAll<HTMLElement>("[data-kartu]")].find(
    (card) => card.dataset.kartu !== active.id && middleOf(card).y > pointer.y,
  );
  const move: Move = {
    kartu_id: String(active.id),
    kolom_id: String(nearest.id),
    sebelum_id: next?.dataset.kartu ?? null,
  };
  return [{ id: nearest.id, data: move }];
};

interface ColumnsProps {
  board: Board;
  /** The board's columns, with the cards that pass the filters. */
  shown: Kolom[];
  canWrite: boolean;
  onOpen: (kartuId: string) => void;
}

export function Columns({ board, shown, canWrite, onOpen }: ColumnsProps): ReactElement {
  const moves = useMoves(shown);
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
  const [isAdding, setIsAdding] = useState(false);
  const { column, row } = indexesOf(moves.columns, moves.held?.kartu_id ?? "");
  const heldIn = moves.columns[column];
  const held = heldIn?.kartu[row];
  return (
    <DndContext
      id="papan"
      sensors={sensors}
      accessibility={UNSPOKEN}
      collisionDetection={placeUnderPointer}
      onDragStart={({ active }) => moves.hold(stepOf(moves.columns, String(active.id)))}
      onDragMove={({ collisions }) => collisions?.[0] && moves.hold(collisions[0].data as Move)}
      onDragEnd={moves.drop}
      onDragCancel={() => moves.hold(undefined)}
    >
      <div
        role="group"
        aria-label="Kolom papan"
        tabIndex={0}
        style={{
          display: "flex",
          alignItems: "start",
          gap: 12,
          height: "calc(100dvh - 190px)",
          minHeight: 320,
          overflowX: "auto",
        }}
      >
        {moves.columns.map((kolom) => (
          <Column key={kolom.id} kolom={kolom} canWrite={canWrite}>
            {kolom.kartu.map((kartu) => (
              <MovableCard
                key={kartu.id}
                id={kartu.id}
                moves={moves}
                canMove={canWrite}
                onOpen={() => onOpen(kartu.id)}
              >
                <CardFace kartu={kartu} labels={board.label} isDone={kolom.selesai} />
              </MovableCard>
            ))}
          </Column>
        ))}
        {canWrite && (
          <Button variant="ghost" icon={Plus} style={{ flexShrink: 0 }} onClick={() => setIsAdding(true)}>
            Tambah kolom
          </Button>
        )}
      </div>
      <DragOverlay
        dropAnimation={null}
        style={{ cursor: "grabbing", borderRadius: 8, boxShadow: "var(--shadows-float)" }}
      >
        {held && <CardFace kartu={held} labels={board.label} />}
      </DragOverlay>
      <span id={KEYS_HELP_ID} hidden>
        Enter membuka kartu. Spasi mengangkatnya, panah memindahkan, Spasi meletakkan, Esc membatalkan.
      </span>
      <VisuallyHidden aria-live="assertive">
        {held && `${held.judul}: ${heldIn.nama}, urutan ${row + 1} dari ${heldIn.kartu.length}`}
      </VisuallyHidden>
      {isAdding && <KolomDialog onClose={() => setIsAdding(false)} />}
    </DndContext>
  );
}
