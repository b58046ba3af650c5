import { normalizeText, searchWords } from "../../format";
import { useApi } from "../hooks/use-api";
import { useDebounced } from "../hooks/use-debounced";
import { withQuery } from "../hooks/use-url-params";

export interface PagedList<Row> {
  data: Row[];
  total: number;
  current_page: number;
}

const MAX_LOCAL_HITS = 50;

interface SearchOptions<Row> {
  source?: string;
  options?: readonly Row[];
  getLabel: (row: Row) => string;
  debounce?: number;
  /** Null while nothing is being searched. */
  query: string | null;
  /** Skips the debounce. */
  urgent: boolean;
}

export interface PickerSearch<Row> {
  rows: Row[];
  total: number;
  /** The rows answer an older query. */
  loading: boolean;
  error?: string;
  retry: () => void;
}

function matchesWords(text: string, query: string): boolean {
  const haystack = normalizeText(text);
  return searchWords(query).every((word) => haystack.includes(word));
}

export function usePickerSearch<Row>({
  source,
  options = [],
  getLabel,
  debounce,
  query,
  urgent,
}: SearchOptions<Row>): PickerSearch<Row> {
  const settled = useDebounced(query, debounce);
  const sent = urgent || !query ? query : settled;
  const api = useApi<PagedList<Row>>(source && sent !== null ? withQuery(source, { filter: sent }) : null);
  if (!source) {
    const hits = query === null ? [] : options.filter((row) => matchesWords(getLabel(row), query));
    return { rows: hits.slice(0, MAX_LOCAL_HITS), total: hits.length, loading: false, retry: api.retry };
  }
  const loading = api.loading || sent !== query;
  const rows = query === null || api.error ? [] : (api.data?.data ?? []);
  return {
    rows,
    total: api.data?.total ?? rows.length,
    loading,
    error: loading ? undefined : api.error,
    retry: api.retry,
  };
}
