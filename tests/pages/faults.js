// Runs in a page, and lists what a reader would trip over.
() => {
  const faults = [];
  const all = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter(element => element.checkVisibility({ visibilityProperty: true }));
  const box = element => element.getBoundingClientRect();
  const page = document.documentElement;

  if (page.scrollWidth > page.clientWidth) faults.push("the page is wider than the window");

  for (const figure of all("figure")) {
    const title = figure.querySelector("figcaption b").textContent;
    const caption = figure.querySelector("figcaption span").textContent;
    const pictures = all("[role=img]", figure);
    if (pictures.length !== 1) faults.push(`${title}: ${pictures.length} layouts show`);
    if (!caption || !pictures[0].ariaLabel) faults.push(`${title}: no caption, or no text alternative`);
    const edges = box(pictures[0].querySelector("svg"));
    for (const text of all("text", figure)) {
      const { a, b } = text.getScreenCTM();
      const pixels = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
      if (pixels < 11) faults.push(`${title}: "${text.textContent}" is ${pixels} pixels`);
      const { left, right, top, bottom } = box(text);
      if (Math.max(edges.left - left, right - edges.right, edges.top - top, bottom - edges.bottom) > 2)
        faults.push(`${title}: "${text.textContent}" is cut off`);
    }
  }

  for (const scroller of all(".scroll")) {
    const name = scroller.textContent.slice(0, 40);
    const scrolls = scroller.scrollWidth > scroller.clientWidth;
    const saysSo = parseFloat(getComputedStyle(scroller, "::before").height) > 0;
    if (scrolls !== saysSo) faults.push(`${name}: scrolls ${scrolls}, but says so ${saysSo}`);
    if (scrolls && scroller.querySelector("math[display=block]")) faults.push(`${name}: a formula scrolls`);
    // The manual shows what commands print, whose columns are as wide as a terminal.
    const isPrinted = document.body.matches(".manual") && scroller.querySelector(".columns");
    if (scrolls && scroller.querySelector(".source") && !isPrinted) faults.push(`${name}: code scrolls`);
    if (!scrolls || !scroller.querySelector("table")) continue;
    if (all("tbody td, tbody th", scroller).length <= 80) faults.push(`${name}: a small table scrolls`);
    scroller.scrollLeft = scroller.scrollWidth;
    const rowName = box(scroller.querySelector("tbody th"));
    if (rowName.left < box(scroller).left - 1) faults.push(`${name}: the row names scroll away`);
  }
  return faults;
}
