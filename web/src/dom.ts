/** Making elements. A string among the children is always text, and never HTML. */

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", onclick }, label);
}

export function toolbar(...children: (Node | string)[]): HTMLElement {
  return element("div", { className: "toolbar" }, ...children);
}

export function download(file: File): void {
  element("a", { href: URL.createObjectURL(file), download: file.name }).click();
}

export function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}
