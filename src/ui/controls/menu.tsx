import type { ReactNode } from "react";
import { Menu, MenuItem, MenuTrigger, Popover } from "react-aria-components/Menu";
import { Button, type ButtonProps } from "./button.tsx";
import "./overlays.css";

export interface MenuAction {
  label: string;
  onAction: () => void;
  isDisabled?: boolean;
}

export function MenuButton({ actions, ...button }: ButtonProps & { actions: MenuAction[] }): ReactNode {
  return (
    <MenuTrigger>
      <Button {...button} />
      <Popover className="ui-popover" offset={4}>
        <Menu className="ui-menu">
          {actions.map(({ label, ...action }) => (
            <MenuItem key={label} {...action}>
              {label}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
