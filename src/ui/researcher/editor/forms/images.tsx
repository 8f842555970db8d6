// The study's images. They are kept inside the study, so that it works offline and travels as one file.
import type { ReactNode } from "react";
import { InputError } from "../../../../study/input-error.ts";
import { LIMITS } from "../../../../study/limits.ts";
import type { StudyImage } from "../../../../study/schema.ts";
import { Button, Disclosure, ErrorNotice, FileButton, useAction } from "../../../controls/index.ts";
import { useDraft, useField } from "../draft/context.ts";
import { idMaker } from "../draft/edits.ts";
import { type Path, withValue } from "../draft/paths.ts";
import { usePaging } from "../use-paging.tsx";
import { Name, OneOf, Wording } from "./bound-fields.tsx";
import { Form } from "./form-parts.tsx";

const IMAGE_TYPES = ["png", "jpeg", "gif", "webp", "avif", "svg+xml"].map((type) => `image/${type}`);
/** A data address has four characters for every three bytes. */
const MOST_BYTES = LIMITS.imageCharacters * 0.75 - 100;

function readImage(file: File): Promise<string> {
  if (!IMAGE_TYPES.includes(file.type))
    throw new InputError(`${file.name} is not a PNG, JPEG, GIF, WebP, AVIF or SVG image.`);
  if (file.size > MOST_BYTES)
    throw new InputError(`${file.name} is larger than ${Math.round(MOST_BYTES / 1e6)} MB. Scale it down first.`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** With `usedAt`, the new image is also put into that field. */
function AddImage({ usedAt }: { usedAt?: Path }): ReactNode {
  const change = useDraft((draft) => draft.change);
  const { run, error } = useAction(async (file: File) => {
    const data = await readImage(file);
    change(({ study }) => {
      const { images = [] } = study;
      const id = idMaker(new Set(images.map((image) => image.id)))("image");
      const added = { ...study, images: [...images, { id, data, alt: "" }] };
      return { study: usedAt ? withValue(added, usedAt, id) : added };
    });
  });
  return (
    <>
      <FileButton small accept={IMAGE_TYPES} onFile={run}>
        Add an image
      </FileButton>
      <ErrorNotice error={error} />
    </>
  );
}

function Description({ index }: { index: number }): ReactNode {
  return (
    <Wording
      path={["images", index, "alt"]}
      label="Description of the image"
      description="For those who cannot see it."
    />
  );
}

export function ImageField({ path }: { path: Path }): ReactNode {
  const images = useDraft((draft) => draft.study.images) ?? [];
  const [chosen] = useField<string>(path);
  const index = images.findIndex(({ id }) => id === chosen);
  const names = new Set([...images.map(({ id }) => id), ...(chosen ? [chosen] : [])]);
  const options = [{ value: "", label: "None" }, ...[...names].map((id) => ({ value: id, label: id }))];
  const choice = names.size > 0 && <OneOf path={path} usual="" label="Image" options={options} />;
  if (index < 0) {
    return (
      <div className="ui-stack">
        {choice}
        <AddImage usedAt={path} />
      </div>
    );
  }
  return (
    <div className="editor-image editor-image-small">
      <img src={images[index].data} alt="" />
      <Disclosure title={`Image ${chosen}`} defaultOpen={images[index].alt === ""}>
        {choice}
        <Description index={index} />
      </Disclosure>
    </div>
  );
}

export function ImagesForm(): ReactNode {
  const [images = [], setImages] = useField<StudyImage[]>(["images"]);
  const { first, end, earlier, later } = usePaging(images.length, 8);
  return (
    <Form title="Images">
      <p className="ui-muted">
        Questions and their options can show an image. In instructions, write <code>![description](name)</code>.
      </p>
      <AddImage />
      {earlier}
      {images.slice(first, end).map((image, offset) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the name is being edited
        <div key={first + offset} className="editor-image editor-topic">
          <img src={image.data} alt="" />
          <div className="ui-stack">
            <Name path={["images", first + offset, "id"]} label="Name" />
            <Description index={first + offset} />
            <Button small onPress={() => setImages(images.toSpliced(first + offset, 1))}>
              Remove {image.id}
            </Button>
          </div>
        </div>
      ))}
      {later}
    </Form>
  );
}
