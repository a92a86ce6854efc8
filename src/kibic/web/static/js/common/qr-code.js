// The QR code of a secret link, which the server sends as data.

import { svg } from "./dom.js";
import { gettext } from "./i18n.js";

/** @param {string[]} rows */
export function qrPicture(rows) {
  const size = rows.length;
  const dots = rows.flatMap((row, y) => [...row].map((dot, x) => (dot === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    {
      class: "seat-qr",
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": gettext("QR code of the link"),
    },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: dots.join(""), fill: "#000", "shape-rendering": "crispEdges" }),
  );
}
