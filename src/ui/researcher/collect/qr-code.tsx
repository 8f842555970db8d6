import type { ReactNode } from "react";
import { renderSVG } from "uqr";

/** Dark on light in either colour scheme, with the quiet zone that scanners need. */
export function qrSvg(address: string): string {
  return renderSVG(address, { ecc: "M", border: 4 });
}

export function QrCode({ address, className }: { address: string; className?: string }): ReactNode {
  const source = `data:image/svg+xml,${encodeURIComponent(qrSvg(address))}`;
  return <img className={className} src={source} alt={`QR code for ${address}`} />;
}
