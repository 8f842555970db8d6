// Ways to keep part of a page out of sight until it is wanted.
import { type ReactNode, useState } from "react";
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from "react-aria-components/Tabs";
import "./tabs.css";

interface TabsProps {
  label: string;
  tabs: { id: string; label: string; content: ReactNode }[];
  /** Only where the page itself needs to know or set the open tab. */
  value?: string;
  onChange?: (id: string) => void;
}

/** Only the open tab's content is rendered. */
export function Tabs({ label, tabs, value, onChange }: TabsProps): ReactNode {
  return (
    <AriaTabs className="ui-stack" selectedKey={value} onSelectionChange={(key) => onChange?.(String(key))}>
      <TabList className="ui-tabs" aria-label={label}>
        {tabs.map((tab) => (
          <Tab key={tab.id} id={tab.id}>
            {tab.label}
          </Tab>
        ))}
      </TabList>
      {tabs.map((tab) => (
        <TabPanel key={tab.id} id={tab.id} className="ui-stack">
          {tab.content}
        </TabPanel>
      ))}
    </AriaTabs>
  );
}

interface DisclosureProps {
  title: ReactNode;
  defaultOpen?: boolean;
  children: ReactNode;
}

/** Its content is rendered only while it is open. */
export function Disclosure({ title, defaultOpen = false, children }: DisclosureProps): ReactNode {
  const [open, setOpen] = useState(defaultOpen);
  return (
    <details className="ui-disclosure" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div className="ui-stack">{children}</div>}
    </details>
  );
}
