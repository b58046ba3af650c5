import type { ReactElement, ReactNode } from "react";
import { DialogSubject } from "../base/dialog-subject";
import { Row, Split, Stack } from "../base/layout";
import { Tabs, type Tab } from "../base/tabs";
import { VisuallyHidden } from "../base/text";
import type { PatientBannerProps } from "./patient-banner";

interface WorkspaceProps {
  /** The page's heading, for screen readers; the banner is what the eye reads. */
  title: string;
  /** A `PatientBanner`. Every dialog in the workspace names its patient. */
  banner: ReactElement<PatientBannerProps>;
  tabs?: Tab[];
  tab?: string;
  actions?: ReactNode;
  side?: ReactNode;
  sideWidth?: number;
  children?: ReactNode;
}

export function Workspace({ title, banner, tabs, tab, actions, side, sideWidth, children }: WorkspaceProps) {
  return (
    <DialogSubject.Provider value={banner.props}>
      <Stack>
        {banner}
        <VisuallyHidden as="h1">{title}</VisuallyHidden>
        {(tabs || actions) && (
          <Row justify="end" style={{ marginTop: -4 }}>
            {tabs && (
              <div style={{ flex: "1 1 auto", minWidth: 0 }}>
                <Tabs tabs={tabs} value={tab} />
              </div>
            )}
            {actions}
          </Row>
        )}
        {side ? (
          <Split side={side} sideWidth={sideWidth}>
            {children}
          </Split>
        ) : (
          children
        )}
      </Stack>
    </DialogSubject.Provider>
  );
}
