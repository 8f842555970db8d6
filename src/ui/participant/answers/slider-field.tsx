import { type ReactNode, useMemo } from "react";
import type { SliderItem } from "../../../study/kinds/slider.ts";
import { sliderSettings } from "../../../study/slider-settings.ts";
import { Slider } from "../../slider/slider.tsx";
import { useReading } from "../reading.ts";
import type { FieldProps } from "./field.ts";

export function SliderField({ item, block, answer, onChange, isFaulty }: FieldProps<SliderItem>): ReactNode {
  const { say, language } = useReading();
  const value = useMemo(() => (answer === null ? null : ([answer].flat() as number[])), [answer]);
  return (
    <Slider
      settings={sliderSettings(item, block)}
      value={value}
      label={say(item.text)}
      language={language}
      isMissing={isFaulty}
      onChange={(values, activity) =>
        onChange({ answer: values && (item.kind === "dual" ? [values[0], values[1]] : values[0]) }, activity)
      }
    />
  );
}
