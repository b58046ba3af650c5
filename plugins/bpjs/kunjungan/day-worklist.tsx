import type { PlainDate } from "@nadi/platform/format";
import { DateFilter, SearchBox, Worklist, type Tab } from "@nadi/platform/ui";
import type { ComponentProps, ReactElement } from "react";

type Given = "filters" | "filterParams" | "rows" | "tabs" | "tab" | "pagination";

interface DayWorklistProps<Row> extends Omit<ComponentProps<typeof Worklist<Row>>, Given> {
  /** What `listDocuments` gave for that day. */
  list: { tanggal: PlainDate; data: Row[]; total: number; tabs?: Tab[]; tab?: string };
}

/** One day's rows, with a search and a choice of day. */
export function DayWorklist<Row>({ list, ...props }: DayWorklistProps<Row>): ReactElement {
  return (
    <Worklist<Row>
      {...props}
      tabs={list.tabs}
      tab={list.tab}
      filters={
        <>
          <SearchBox />
          <DateFilter value={list.tanggal} />
        </>
      }
      rows={list.data}
      pagination={{ total: list.total }}
    />
  );
}
