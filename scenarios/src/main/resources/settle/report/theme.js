// The colours of the style sheet, as values: a saved figure has no style sheet.
const COLOURS = ["paper", "ink", "soft", "line", "faint", "bad", "astray"];

export const FONT = "Helvetica, Arial, sans-serif";

export function themeOf(element) {
  const style = getComputedStyle(element);
  const value = (name) => style.getPropertyValue(`--${name}`).trim();
  return {
    ...Object.fromEntries(COLOURS.map((name) => [name, value(name)])),
    series: value("series").split(/\s+/),
    heat: value("heat").split(/\s+/),
  };
}

export function onThemeChange(listener) {
  matchMedia("screen and (prefers-color-scheme: dark)").addEventListener("change", listener);
}
