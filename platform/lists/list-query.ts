import * as v from "valibot";
import { flag, integer, optional, text } from "../schema";

export const DEFAULT_PAGE_SIZE = 20;

/** What every list takes, on screen and in the API. Spread its `entries` to add filters. */
export const ListQuery = v.object({
  filter: optional(text()),
  page: optional(integer({ min: 1, max: 100_000 })),
  rowsPerPage: optional(integer({ min: 1, max: 100 })),
  sortBy: optional(text({ max: 60 })),
  descending: flag(),
});

export type ListQuery = v.InferOutput<typeof ListQuery>;

export interface ListPage<Row> {
  data: Row[];
  total: number;
  /** The count stopped at `total`, and there are more. */
  capped?: boolean;
  current_page: number;
}

/** A short list as its own only page. */
export function wholePage<Row>(data: Row[]): ListPage<Row> {
  return { data, total: data.length, current_page: 1 };
}

/** One page of rows that are already in memory. For a query, use `paginate`. */
export function slicePage<Row>(rows: readonly Row[], list: Partial<ListQuery>): ListPage<Row> {
  const page = list.page ?? 1;
  const size = list.rowsPerPage ?? DEFAULT_PAGE_SIZE;
  return { data: rows.slice((page - 1) * size, page * size), total: rows.length, current_page: page };
}
