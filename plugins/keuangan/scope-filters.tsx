import { DateFilter, DateRangeFilter, FilterSelect } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { NamedScope } from "./scope.server";

function BranchFilter({ scope }: { scope: NamedScope }): ReactElement | null {
  return scope.branches.length > 1 ? (
    <FilterSelect param="cabang_id" label="Cabang" options={scope.branches} />
  ) : null;
}

/** `atDate` is for a statement of one day's balances. */
export function ScopeFilters({ scope, atDate }: { scope: NamedScope; atDate?: boolean }): ReactElement {
  return (
    <>
      {atDate ? (
        <DateFilter param="tgl_akhir" label="Per tanggal" value={scope.to} />
      ) : (
        <DateRangeFilter label="Periode" value={scope} />
      )}
      <BranchFilter scope={scope} />
    </>
  );
}
