import { useRevalidator } from "@remix-run/react";
import { Component, createElement, useContext, useMemo, type ReactElement, type ReactNode } from "react";
import fillScripts from "virtual:nadi/fill-scripts";
import { FormScopeContext } from "../forms/scope";
import { ErrorState, Spinner } from "../ui";
import { DeferFillsContext, useFillComponent } from "./fill-components";
import { fillActionPath, fillFieldPrefix, type LoadedFill, type LoadedSlot } from "./types";

function FillFailure({ fill, onRetry }: { fill: LoadedFill; onRetry: () => void }): ReactElement {
  return <ErrorState compact title={`${fill.label} gagal dimuat.`} onRetry={onRetry} />;
}

class FillBoundary extends Component<{ fill: LoadedFill; children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    const { fill, children } = this.props;
    return this.state.hasFailed ? <FillFailure fill={fill} onRetry={() => location.reload()} /> : children;
  }
}

function FillContent({ id, data, props }: { id: string; data: unknown; props: unknown }): ReactElement {
  const component = useFillComponent(id, useContext(DeferFillsContext));
  return component ? createElement(component, { data, props }) : <Spinner />;
}

function Fill({ fill, props }: { fill: LoadedFill; props: unknown }): ReactElement {
  const { revalidate } = useRevalidator();
  const isDeferred = useContext(DeferFillsContext);
  const scope = useMemo(
    () => ({ action: fillActionPath(fill.id), fieldPrefix: fillFieldPrefix(fill.id) }),
    [fill.id],
  );
  if (fill.state === "failed") return <FillFailure fill={fill} onRetry={revalidate} />;
  return (
    <div
      data-fill={fill.id}
      data-scripts={fillScripts[fill.id]?.join(" ")}
      data-deferred={isDeferred ? "" : undefined}
      style={{ display: "contents" }}
    >
      <FillBoundary fill={fill}>
        <FormScopeContext.Provider value={scope}>
          <FillContent id={fill.id} data={fill.data} props={props} />
        </FormScopeContext.Provider>
      </FillBoundary>
    </div>
  );
}

/** Shows the fills that the host's loader got from `loadSlot`. `props` adds to the loader's, as for one row of a list. */
export function Slot({ slot, props }: { slot: LoadedSlot; props?: object }): ReactElement {
  const allProps = props ? { ...(slot.props as object), ...props } : slot.props;
  return (
    <>
      {slot.fills.map(
        (fill) => fill.state !== "hidden" && <Fill key={fill.id} fill={fill} props={allProps} />,
      )}
    </>
  );
}
