import { useRouteLoaderData } from "@remix-run/react";
import { readShell, type ShellData } from "../../app/shell-data";
import { dateInZone, type PlainDate, type Zone } from "../../format";

/** Undefined on public pages and displays. */
export function useOptionalShell(): ShellData | undefined {
  const json = useRouteLoaderData<unknown>("shell");
  return typeof json === "string" ? readShell(json) : undefined;
}

export function useShell(): ShellData {
  return useOptionalShell() as ShellData;
}

export function useCan(permission: string): boolean {
  return useOptionalShell()?.permissions.includes(permission) ?? false;
}

export function useZone(): Zone {
  return useOptionalShell()?.cabang.zona ?? "WIB";
}

export function useToday(): PlainDate {
  return useOptionalShell()?.today ?? dateInZone(new Date(), "WIB");
}
