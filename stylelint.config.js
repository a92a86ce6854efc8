// Only checks the style sheets against MDN's data for the browsers in package.json. Biome does the linting.

// Where one of these is missing, the page only looks a little plainer.
const DISPENSABLE = [
  "at-rules.media.forced-colors",
  "properties.-webkit-tap-highlight-color",
  "properties.forced-color-adjust",
  "properties.overscroll-behavior",
  "properties.resize",
  "properties.scrollbar-color",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
];
// Each engine has its own names for the parts of a control.
const ONE_ENGINES = [
  "selectors.-moz-progress-bar",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-inner-spin-button",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  "selectors.-webkit-slider-thumb",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: [...DISPENSABLE, ...ONE_ENGINES], partialImplementation: true } },
    ],
    // What Safari 15.6 lacks and the plugin does not look for.
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax", "lh"],
    "declaration-property-value-disallowed-list": { "/^overflow/": ["/clip/"], content: ['/" \\/ "/'] },
    "max-nesting-depth": 0,
  },
};
