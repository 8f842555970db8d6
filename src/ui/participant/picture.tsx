import type { ReactNode } from "react";
import { useReading } from "./reading.ts";

/** One of the study's images. */
export function Picture({ id }: { id?: string }): ReactNode {
  const { images, say } = useReading();
  const image = id === undefined ? undefined : images.get(id);
  return image && <img src={image.data} alt={say(image.alt)} draggable={false} />;
}
