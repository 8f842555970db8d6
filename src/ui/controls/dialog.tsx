import { type ReactNode, type SyntheticEvent, useId } from "react";
import { Dialog as AriaDialog, Heading } from "react-aria-components/Dialog";
import { Modal, ModalOverlay } from "react-aria-components/Modal";
import { Button } from "./button.tsx";
import { ErrorNotice } from "./notice.tsx";
import { useAction } from "./use-action.ts";
import "./overlays.css";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Buttons at the foot, after "Cancel"; without any, that button reads "Close". */
  actions?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps): ReactNode {
  return (
    <ModalOverlay className="ui-backdrop" isOpen isDismissable={!actions} onOpenChange={onClose}>
      <Modal className={wide ? "ui-modal ui-modal-wide" : "ui-modal"}>
        <AriaDialog className="ui-dialog ui-stack">
          <Heading slot="title" level={2}>
            {title}
          </Heading>
          {children}
          <div className="ui-row ui-dialog-actions">
            <Button onPress={onClose}>{actions ? "Cancel" : "Close"}</Button>
            {actions}
          </div>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface ConfirmProps extends Omit<DialogProps, "actions"> {
  /** Names the act: "Delete the study". */
  confirmLabel: string;
  onConfirm: () => unknown;
  danger?: boolean;
  isDisabled?: boolean;
}

/** Closes once `onConfirm` has succeeded, and shows its error otherwise. */
export function ConfirmDialog(props: ConfirmProps): ReactNode {
  const { confirmLabel, onConfirm, danger, isDisabled, children, ...dialog } = props;
  const { run, isPending, error } = useAction(async () => {
    await onConfirm();
    dialog.onClose();
  });
  const formId = useId();
  function onSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isDisabled && !isPending) run();
  }
  const confirm = (
    <Button variant={danger ? "danger" : "primary"} type="submit" form={formId} {...{ isPending, isDisabled }}>
      {confirmLabel}
    </Button>
  );
  return (
    <Dialog {...dialog} actions={confirm}>
      <form id={formId} className="ui-stack" onSubmit={onSubmit}>
        {children}
      </form>
      <ErrorNotice error={error} />
    </Dialog>
  );
}
