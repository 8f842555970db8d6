// The explorer: the slider models, with their parameters in the user's hands.
import { type ReactNode, useState } from "react";
import { Button, Dialog, Page, Tabs } from "../../controls/index.ts";
import { CopyField } from "../collect/copy-field.tsx";
import { currentAddress, openView, useExplorer, useFollowAddress } from "./address.ts";
import { DependenceView } from "./dependence-view.tsx";
import { PointView } from "./point-view.tsx";
import { PosteriorView } from "./posterior-view.tsx";
import { RangeView } from "./range-view.tsx";
import "./explore.css";

const VIEWS = [
  { id: "range", label: "Ranges", content: <RangeView /> },
  { id: "point", label: "Points", content: <PointView /> },
  { id: "posterior", label: "Estimates", content: <PosteriorView /> },
  { id: "dependence", label: "Raw scores", content: <DependenceView /> },
];

export default function ExplorePage(): ReactNode {
  useFollowAddress();
  const [showsLink, setShowsLink] = useState(false);
  const view = useExplorer((state) => VIEWS.find(({ id }) => id === state.view) ?? VIEWS[0]);
  return (
    <Page title="Explore" actions={<Button onPress={() => setShowsLink(true)}>Link to this view</Button>}>
      <Tabs label="Views" tabs={VIEWS} value={view.id} onChange={openView} />
      {showsLink && (
        <Dialog title="Link to this view" onClose={() => setShowsLink(false)}>
          <CopyField
            label="Link"
            value={new URL(currentAddress(), location.href).href}
            description="It opens the same settings and the same sampled answers, so it can go on a slide."
          />
        </Dialog>
      )}
    </Page>
  );
}
