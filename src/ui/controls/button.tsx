import type { ComponentProps, ReactNode } from "react";
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from "react-aria-components/Button";
import "./button.css";

/** A view has at most one primary button: the thing to do next. */
export type ButtonVariant = "primary" | "plain" | "quiet" | "danger";

export interface ButtonLook {
  variant?: ButtonVariant;
  small?: boolean;
}

export type ButtonProps = ButtonLook & Omit<AriaButtonProps, "className">;

function buttonClass({ variant = "plain", small }: ButtonLook): string {
  return `ui-button ui-button-${variant}${small ? " ui-button-small" : ""}`;
}

/**
 * A pending button keeps the focus and ignores presses. React Aria's own pending state is not used, since it leaves
 * an announcement without a name behind when the button goes away with its work.
 */
export function Button({ variant, small, isPending, ...props }: ButtonProps): ReactNode {
  return (
    <AriaButton
      {...props}
      {...(isPending && { onPress: undefined, type: "button" })}
      className={buttonClass({ variant, small })}
      render={(button) => <button {...button} {...(isPending && { "aria-disabled": true, "data-pending": true })} />}
    />
  );
}

/** A link that looks like a button. */
export function LinkButton({ variant, small, ...props }: ButtonLook & ComponentProps<"a">): ReactNode {
  return <a {...props} className={buttonClass({ variant, small })} />;
}
