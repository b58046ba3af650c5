import { test } from "@nadi/platform/testing";
import { expect } from "vitest";
import { aKunjungan } from "../testing";
import { loadPoliList } from "./poli-list.server";

test("a queue of more than fifty goes on, in order, on its next page", async ({ klinik }) => {
  const arrived = [];
  while (arrived.length < 52) arrived.push((await aKunjungan(klinik)).id);
  const open = (query) => klinik.as("dokter", (ctx) => loadPoliList(ctx, new URLSearchParams(query)));

  const [first, second] = [await open(""), await open("page=2")];

  expect([first.total, first.rows.length]).toEqual([52, 50]);
  expect([...first.rows, ...second.rows].map(({ id }) => id)).toEqual(arrived);
});
