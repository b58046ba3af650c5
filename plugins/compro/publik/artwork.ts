/** Flat drawings in a clinic's colours, as SVG on a 1200 by 900 canvas. */
import type { Palette } from "./palette";

export const WARM = { sun: "#fbc66b", clay: "#e58a63", cream: "#fff8ec", leaf: "#4f9d76", pine: "#2f7358" };

export const canvas = (shapes: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 900" width="1200" height="900">${shapes.join("")}</svg>`;

export const box = (x: number, y: number, width: number, height: number, fill: string, radius = 0): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;

export const disc = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const shape = (path: string, fill: string): string => `<path d="${path}" fill="${fill}"/>`;

export const cross = (x: number, y: number, arm: number, fill: string): string =>
  box(x - arm / 3, y - arm, arm / 1.5, arm * 2, fill, arm / 8) +
  box(x - arm, y - arm / 3, arm * 2, arm / 1.5, fill, arm / 8);

export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

const at = (x: number, y: number, scale: number, shapes: string): string =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${shapes}</g>`;

export const cloud = (x: number, y: number, scale: number): string =>
  at(x, y, scale, box(0, 0, 200, 50, "#fff", 25) + disc(70, 4, 40, "#fff") + disc(126, 10, 30, "#fff"));

/** A potted plant that stands on the point. */
export function plant(x: number, y: number, scale: number): string {
  const leaf = (index: number): string =>
    `<path transform="translate(0 -60) rotate(${(index - 2) * 24})" d="M0 0Q-42-100 0-${190 - Math.abs(index - 2) * 22}Q42-100 0 0" fill="${index % 2 ? WARM.pine : WARM.leaf}"/>`;
  return at(x, y, scale, repeat(5, leaf) + shape("M-44-76h88l-12 76h-64z", WARM.clay));
}

/** Someone who stands on the point. */
export function person(x: number, y: number, scale: number, clothes: string, hair = "#2b2530"): string {
  const skin = "#d9a07a";
  const legs = box(-22, -80, 19, 80, "#2f3a4d", 8) + box(3, -80, 19, 80, "#2f3a4d", 8);
  const arms = box(-43, -150, 15, 76, skin, 8) + box(28, -150, 15, 76, skin, 8);
  const body = shape("M-44-112v-20a34 34 0 0 1 34-34h20a34 34 0 0 1 34 34v20h-15l3 50h-64l3-50z", clothes);
  return at(x, y, scale, legs + arms + body + disc(0, -194, 28, hair) + disc(0, -186, 20, skin));
}

function tree(x: number, y: number, scale: number): string {
  const crown = disc(-52, -190, 68, WARM.pine) + disc(50, -200, 72, WARM.pine) + disc(0, -262, 84, WARM.leaf);
  return at(x, y, scale, box(-8, -170, 16, 170, "#6b4f3f", 4) + crown + disc(-20, -180, 56, WARM.leaf));
}

/** A clinic from the street. It opens a site that has no photo yet. */
export function drawGedung({ brand, deep, mid, tint, bright }: Palette): string {
  const pane = (x: number, y: number, width: number, height: number, isLit = false): string =>
    box(x, y, width, height, isLit ? WARM.sun : mid, 8) +
    shape(`M${x + 12} ${y + height}l${width * 0.45}-${height}h18l-${width * 0.45} ${height}z`, "#ffffff55") +
    box(x - 6, y + height, width + 12, 8, tint, 4);
  return canvas([
    box(0, 0, 1200, 900, tint),
    disc(880, 210, 170, "#ffffff55"),
    disc(880, 210, 110, WARM.sun),
    cloud(120, 190, 1.1),
    cloud(920, 270, 0.9),
    shape("M0 560Q170 380 380 520T800 500T1200 470V760H0z", mid),
    box(190, 450, 820, 290, WARM.cream),
    box(170, 428, 860, 28, brand, 10),
    box(390, 250, 420, 490, "#fff"),
    box(368, 226, 464, 32, deep, 12),
    disc(600, 208, 78, "#fff"),
    disc(600, 208, 64, bright),
    cross(600, 208, 36, "#fff"),
    repeat(6, (index) =>
      pane(430 + (index % 3) * 122, 312 + Math.floor(index / 3) * 108, 96, 72, index === 2 || index === 3),
    ),
    repeat(4, (index) => pane(index % 2 ? 846 : 226, index < 2 ? 496 : 610, 128, 72, index === 1)),
    box(500, 580, 200, 160, deep, 6),
    box(512, 596, 84, 144, mid),
    box(604, 596, 84, 144, mid),
    repeat(8, (index) => shape(`M${440 + index * 40} 540h40v40a20 20 0 0 1-40 0z`, index % 2 ? tint : brand)),
    box(0, 740, 1200, 160, "#cfe5cf"),
    box(0, 736, 1200, 22, "#eee6d8"),
    shape("M490 750h220l130 150H360z", "#eee6d8"),
    tree(110, 770, 1.05),
    tree(1100, 780, 1.2),
    plant(445, 744, 0.45),
    plant(755, 744, 0.45),
    repeat(
      4,
      (index) =>
        disc(225 + index * 40, 728, 28, index % 2 ? WARM.pine : WARM.leaf) +
        disc(850 + index * 40, 728, 28, index % 2 ? WARM.leaf : WARM.pine),
    ),
    person(560, 850, 0.78, WARM.clay, deep),
    person(618, 850, 0.48, WARM.sun),
    person(680, 842, 0.84, brand),
  ]);
}
