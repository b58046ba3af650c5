import { useLocation } from "@remix-run/react";
import { useCallback, useState, type ReactNode } from "react";
import type { ShellData } from "../../app/shell-data";
import { useHotkey } from "../hooks/use-hotkey";
import { useLazy } from "../hooks/use-lazy";
import { styled } from "../theme";
import { PaletteLoader } from "./palette-loader";
import { Sidebar } from "./sidebar";
import { TopBar } from "./top-bar";

const SkipLink = styled("a", {
  position: "fixed",
  top: -100,
  left: 8,
  zIndex: "$toast",
  padding: "8px 12px",
  borderRadius: "$md",
  background: "$surface",
  boxShadow: "$float",
  "&:focus": { top: 6 },
});

const Rail = styled("div", {
  position: "sticky",
  top: 0,
  display: "none",
  flex: "0 0 224px",
  minWidth: 0,
  height: "100dvh",
  background: "$surface",
  borderRight: "1px solid $line",
  "@media screen and (min-width: 1024px)": { display: "block" },
});

const Main = styled("main", { padding: "16px var(--gutter) 24px", "&:focus-visible": { outline: "none" } });

interface AppShellProps {
  data: ShellData;
  connected: boolean;
  children: ReactNode;
}

export function AppShell({ data, connected, children }: AppShellProps) {
  const location = useLocation();
  const [railOpen, setRailOpen] = useState(!data.user.autoHideSidebar);
  const [drawerOpen, setDrawerOpen] = useState(false);
  const [searching, setSearching] = useState(false);
  const [seenKey, setSeenKey] = useState(location.key);
  if (seenKey !== location.key) {
    setSeenKey(location.key);
    setDrawerOpen(false);
    if (data.user.autoHideSidebar) setRailOpen(false);
  }
  const drawer = useLazy(
    () => import("./drawer"),
    drawerOpen,
    () => setDrawerOpen(false),
  );
  useHotkey("Ctrl+K", () => setSearching(true));
  const closePalette = useCallback(() => setSearching(false), []);
  const toggleSidebar = () =>
    matchMedia("(min-width: 1024px)").matches ? setRailOpen(!railOpen) : setDrawerOpen(true);

  return (
    <div style={{ display: "flex" }}>
      <SkipLink
        href="#konten"
        onClick={(event) => {
          event.preventDefault();
          document.getElementById("konten")?.focus();
        }}
      >
        Langsung ke konten
      </SkipLink>
      <Rail hidden={!railOpen}>
        <Sidebar data={data} />
      </Rail>
      {drawer && (
        <drawer.Drawer open={drawerOpen} onOpenChange={setDrawerOpen}>
          <Sidebar data={data} />
        </drawer.Drawer>
      )}
      <div style={{ flex: 1, minWidth: 0 }}>
        <TopBar
          data={data}
          connected={connected}
          onToggleSidebar={toggleSidebar}
          onSearch={() => setSearching(true)}
        />
        <Main id="konten" tabIndex={-1}>
          {children}
        </Main>
      </div>
      {searching && <PaletteLoader menu={data.menu} onClose={closePalette} />}
    </div>
  );
}
