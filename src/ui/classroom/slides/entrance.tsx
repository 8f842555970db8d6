// How students get in: a QR code and an address short enough to type.
import { type CSSProperties, memo, type ReactNode } from "react";
import { isLoopback } from "../../../study/feed.ts";
import { QrCode } from "../../researcher/collect/qr-code.tsx";
import { appAddresses } from "../../researcher/collect/use-server.ts";
import type { Board } from "../projector/room.ts";

/** The app's address for other devices, if they have one. */
export function outsideAddress({ entrance, course }: Board): string | undefined {
  if (!entrance) return undefined;
  const addresses = appAddresses(entrance);
  const address = addresses.find((each) => each === course.stage.address) ?? addresses[0];
  return isLoopback(new URL(address).hostname) ? undefined : new URL(".", address).href;
}

export function joinLink(board: Board): string | undefined {
  const address = outsideAddress(board);
  return address && address + board.entrance?.code;
}

/** Browsers add the scheme themselves. */
export const forTyping = (link: string): string => link.replace(/^https?:\/\//, "");

/** As large as fits on one line. */
export function Address({ link }: { link: string }): ReactNode {
  const text = forTyping(link);
  const codeAt = text.lastIndexOf("/") + 1;
  return (
    <div className="slide-address" style={{ "--letters": text.length } as CSSProperties}>
      <p>
        {text.slice(0, codeAt)}
        <b>{text.slice(codeAt)}</b>
      </p>
    </div>
  );
}

/** Encoding is too slow to repeat for each student who joins or answers. */
export const JoinCode = memo(function JoinCode({ link }: { link: string }): ReactNode {
  return (
    <div className="slide-qr">
      <QrCode address={link} />
    </div>
  );
});
