import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { Bar, TabBox, TabFace, type Tab } from "./tabs";

interface LocalTabsProps {
  tabs: (Omit<Tab, "to"> & { content: ReactNode })[];
  label?: string;
  value?: string;
  onChange?: (value: string) => void;
}

export function LocalTabs({ tabs, label, value, onChange }: LocalTabsProps) {
  return (
    <Radix.Root defaultValue={tabs[0]?.value} value={value} onValueChange={onChange}>
      <Bar as={Radix.List} aria-label={label}>
        {tabs.map((tab) => (
          <TabBox as={Radix.Trigger} key={tab.value} value={tab.value}>
            <TabFace {...tab} />
          </TabBox>
        ))}
      </Bar>
      {tabs.map((tab) => (
        <Radix.Content key={tab.value} value={tab.value} style={{ marginTop: 12 }}>
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
