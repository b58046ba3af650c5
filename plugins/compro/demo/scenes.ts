/** The demo's pictures, drawn in each clinic's colours. */
import { box, canvas, cloud, cross, disc, person, plant, repeat, shape, WARM } from "../publik/artwork";
import type { Palette } from "../publik/palette";

const WOOD = "#d9b48a";

function room(wall: string, things: string[]): string {
  return canvas([
    box(0, 0, 1200, 900, wall),
    box(0, 720, 1200, 180, "#ecdcc3"),
    box(0, 704, 1200, 18, "#fff"),
    ...things,
  ]);
}

const lamp = (x: number, fill: string): string =>
  box(x - 2, 0, 4, 130, fill) + disc(x, 186, 20, WARM.sun) + shape(`M${x - 62} 186a62 62 0 0 1 124 0z`, fill);

const skylight = (x: number, y: number, { mid }: Palette): string =>
  box(x, y, 340, 270, "#fff", 18) +
  box(x + 14, y + 14, 312, 242, mid, 8) +
  disc(x + 250, y + 84, 40, WARM.sun) +
  cloud(x + 36, y + 150, 0.6) +
  box(x + 164, y, 12, 270, "#fff");

const counter = ({ brand, deep }: Palette): string =>
  box(220, 600, 760, 210, brand, 10) + box(196, 576, 808, 34, "#fff", 12) + box(220, 786, 760, 24, deep, 6);

export function drawRuangTunggu(colours: Palette): string {
  const { brand, deep, tint, mid } = colours;
  return room(tint, [
    skylight(250, 230, colours),
    lamp(170, deep),
    lamp(1010, deep),
    box(680, 270, 240, 150, deep, 14),
    box(704, 294, 110, 102, WARM.sun, 8),
    repeat(3, (index) => box(830, 298 + index * 36, 66, 22, mid, 6)),
    box(220, 800, 760, 50, mid, 25),
    repeat(2, (index) => box(300 + index * 580, 740, 20, 70, deep, 6)),
    box(280, 550, 640, 170, brand, 44),
    repeat(3, (index) => box(312 + index * 194, 672, 188, 76, mid, 22)),
    repeat(2, (index) => box(246 + index * 644, 630, 64, 126, deep, 28)),
    box(340, 590, 104, 90, WARM.sun, 24),
    box(760, 590, 104, 90, WARM.cream, 24),
    plant(1060, 790, 1.4),
    plant(130, 780, 0.9),
  ]);
}

export function drawApotek(colours: Palette): string {
  const fills = [colours.brand, "#fff", WARM.clay, colours.mid, WARM.sun];
  const jar = (index: number): string => {
    const [x, y, height] = [
      176 + (index % 11) * 79,
      250 + Math.floor(index / 11) * 130,
      60 + ((index * 7) % 3) * 14,
    ];
    return (
      box(x, y - height, 56, height, fills[(index * 3) % 5] ?? "", 10) +
      box(x + 10, y - 42, 36, 22, WARM.cream, 4)
    );
  };
  return room(WARM.cream, [
    box(140, 120, 920, 420, colours.tint, 20),
    repeat(33, jar),
    repeat(3, (index) => box(140, 250 + index * 130, 920, 14, WOOD)),
    person(600, 760, 1.9, colours.deep, colours.brand),
    counter(colours),
    cross(600, 696, 48, "#fff"),
    plant(1090, 810, 1),
  ]);
}

export function drawLaboratorium(colours: Palette): string {
  const { brand, deep, mid, soft } = colours;
  const fills = [WARM.clay, WARM.sun, brand, WARM.leaf];
  return room(mid, [
    disc(600, 400, 310, soft),
    counter(colours),
    repeat(
      3,
      (index) =>
        box(250 + index * 240, 634, 220, 128, "#ffffff33", 10) +
        box(330 + index * 240, 654, 60, 10, "#fff", 5),
    ),
    `<path d="M520 310a130 130 0 0 1-20 240" fill="none" stroke="${brand}" stroke-width="40"/>`,
    `<g transform="rotate(24 480 330)">${box(446, 230, 68, 190, deep, 14)}${box(462, 190, 36, 50, WARM.clay, 8)}${box(462, 416, 36, 36, WARM.sun, 6)}</g>`,
    box(360, 476, 170, 18, deep, 9),
    box(370, 540, 230, 36, deep, 14),
    repeat(
      4,
      (index) =>
        box(690 + index * 50, 400, 32, 164, "#fff", 16) +
        box(690 + index * 50, 450 + (index % 2) * 30, 32, 114 - (index % 2) * 30, fills[index] ?? "", 16),
    ),
    box(670, 430, 222, 14, deep, 7),
    box(670, 560, 222, 16, deep, 7),
    plant(110, 800, 1),
  ]);
}

export function drawRuangPeriksa(colours: Palette): string {
  const { brand, deep, mid, soft } = colours;
  return room(soft, [
    skylight(180, 210, colours),
    box(640, 220, 150, 190, "#fff", 12),
    cross(715, 315, 44, WARM.clay),
    repeat(2, (index) => box(200 + index * 440, 660, 20, 140, deep, 6)),
    box(160, 610, 540, 66, brand, 26),
    box(180, 566, 150, 52, mid, 26),
    box(420, 600, 240, 110, WARM.sun, 16),
    person(850, 820, 2, mid),
    person(990, 820, 1.15, WARM.clay),
    plant(1120, 760, 0.8),
  ]);
}

export function drawGizi({ brand, deep, tint }: Palette): string {
  return canvas([
    box(0, 0, 1200, 900, WARM.sun),
    disc(1100, 120, 220, "#ffffff33"),
    disc(600, 450, 300, "#fff"),
    disc(600, 450, 250, tint),
    disc(510, 380, 110, WARM.cream),
    repeat(6, (index) =>
      disc(680 + (index % 2) * 66, 340 + Math.floor(index / 2) * 52, 44, index % 3 ? WARM.leaf : WARM.pine),
    ),
    repeat(3, (index) => disc(650 + index * 48, 600 - index * 30, 38, index % 2 ? brand : WARM.clay)),
    box(430, 520, 160, 86, WOOD, 40),
    box(206, 380, 22, 300, deep, 11),
    box(186, 340, 62, 60, deep, 24),
    repeat(3, (index) => box(186 + index * 24, 240, 14, 130, deep, 7)),
    box(972, 340, 22, 340, deep, 11),
    box(940, 240, 86, 140, deep, 43),
  ]);
}
