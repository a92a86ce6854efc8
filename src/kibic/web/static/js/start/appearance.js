// A classic script, so that it dresses the page before the first paint. settings.js asks it again on a change.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");

  /** @param {{theme?: string, fourColour?: boolean, largeCards?: boolean}} wishes */
  const dress = (wishes) => {
    const root = document.documentElement;
    const isDark = wishes.theme === "dark" || (wishes.theme !== "light" && dark.matches);
    root.dataset.theme = isDark ? "dark" : "light";
    root.toggleAttribute("data-four-colour", wishes.fourColour === true);
    root.toggleAttribute("data-large-cards", wishes.largeCards === true);
  };

  // The height with the browser's bars showing. Chrome 106 has no unit for it.
  const measure = () => {
    const root = document.documentElement;
    root.style.setProperty(
      "--screen-height",
      CSS.supports("height", "1svh") ? "100svh" : `${root.clientHeight}px`,
    );
  };
  measure();
  addEventListener("resize", measure);

  let wishes = {};
  try {
    wishes = JSON.parse(localStorage.getItem("kibic.settings") ?? "{}") ?? {};
  } catch {
    // Storage is shut or spoilt: the defaults will do.
  }
  dress(wishes);
  dark.addEventListener("change", () => dress(wishes));
  addEventListener("kibic:settings", (event) => {
    wishes = /** @type {CustomEvent} */ (event).detail;
    dress(wishes);
  });
}
