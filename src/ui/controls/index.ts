// The controls that the researcher's and the instructor's pages share.

export { download } from "../download.ts";
export { Button, LinkButton } from "./button.tsx";
export { type Column, DataTable, filledColumns } from "./data-table.tsx";
export { ConfirmDialog, Dialog } from "./dialog.tsx";
export { Checkbox, NumberField, type Option, RadioGroup, Select, TextField } from "./fields.tsx";
export { FileButton, FileDrop } from "./files.tsx";
export { type MenuAction, MenuButton } from "./menu.tsx";
export { NameField } from "./name-field.tsx";
export { Badge, EmptyState, ErrorNotice, Notice, Progress, Waiting } from "./notice.tsx";
export { Figures, Page, Section } from "./page.tsx";
export { Disclosure, Tabs } from "./tabs.tsx";
export { useAction } from "./use-action.ts";
