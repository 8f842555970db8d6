// The explorer: the slider models, with their parameters in the user's hands.
import { type ReactNode, useState } from "react";
import { Button, Dialog, Page, Tabs } from "../../controls/index.ts";
import { CopyField } from "../collect/copy-field.tsx";
import { addressOf, type Change, changed, useAddress } from "./address.ts";
import { DependenceView } from "./dependence-view.tsx";
import { PointView } from "./point-view.tsx";
import { PosteriorView } from "./posterior-view.tsx";
import { RangeView } from "./range-view.tsx";
import "./explore.css";

const VIEWS = [
  { id: "range", label: "Ranges", View: RangeView },
  { id: "point", label: "Points", View: PointView },
  { id: "posterior", label: "Estimates", View: PosteriorView },
  { id: "dependence", label: "Raw scores", View: DependenceView },
];

export default function ExplorePage(): ReactNode {
  const [state, setState] = useAddress();
  const [showsLink, setShowsLink] = useState(false);
  const { values } = state;
  const view = (VIEWS.find(({ id }) => id === state.view) ?? VIEWS[0]).id;
  const onChange: Change = (changes) => setState({ view, values: changed(values, changes) });
  return (
    <Page title="Explore" actions={<Button onPress={() => setShowsLink(true)}>Link to this view</Button>}>
      <Tabs
        label="Views"
        value={view}
        onChange={(id) => setState({ view: id, values })}
        tabs={VIEWS.map(({ id, label, View }) => ({ id, label, content: <View {...{ values, onChange }} /> }))}
      />
      {showsLink && (
        <Dialog title="Link to this view" onClose={() => setShowsLink(false)}>
          <CopyField
            label="Link"
            value={new URL(addressOf({ view, values }), location.href).href}
            description="It opens the same settings and the same sampled answers, so it can go on a slide."
          />
        </Dialog>
      )}
    </Page>
  );
}
