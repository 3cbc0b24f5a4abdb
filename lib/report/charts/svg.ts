/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

/** An SVG element as plain data. Nothing here is escaped until `svgText` writes it. */
export interface Shape {
  tag: string;
  attributes: Record<string, string>;
  children: (Shape | string)[];
}

export function shape(
  tag: string,
  attributes: Record<string, string | number> = {},
  ...children: (Shape | string)[]
): Shape {
  const entries = Object.entries(attributes).map(([name, value]) => [name, `${value}`]);
  return { tag, attributes: Object.fromEntries(entries), children };
}

export function shapeOf(element: Element): Shape {
  return {
    tag: element.localName,
    attributes: Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
    children: [...element.childNodes].flatMap((node): (Shape | string)[] => {
      if (node.nodeType === node.ELEMENT_NODE) return [shapeOf(node as Element)];
      return node.nodeType === node.TEXT_NODE && node.textContent ? [node.textContent] : [];
    }),
  };
}

export const partsOf = ({ children }: Shape): Shape[] =>
  children.filter((child) => typeof child !== "string");

export const allIn = (root: Shape): Shape[] => [root, ...partsOf(root).flatMap(allIn)];

export const wordsOf = ({ children }: Shape): string =>
  children.map((child) => typeof child === "string" ? child : wordsOf(child)).join(" ");

/** A copy with other attributes. */
export const altered = (old: Shape, attributes: Record<string, string | number>): Shape => ({
  ...old,
  attributes: { ...old.attributes, ...shape(old.tag, attributes).attributes },
});

/** A copy in which each child element is replaced. */
export const withParts = (old: Shape, change: (part: Shape) => Shape | Shape[]): Shape => ({
  ...old,
  children: old.children.flatMap<Shape | string>((child) =>
    typeof child === "string" ? child : change(child)
  ),
});

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const HOLDS_WORDS = /^(text|tspan|title)$/;

/** XML forbids control characters, and one in a name would keep the whole picture from showing. */
const escape = (text: string, special: RegExp) =>
  text.replace(/[^\P{Cc}\n]|[\p{Cs}\ufffe\uffff]/gu, " ").replace(special, (c) => ENTITIES[c]);

/** One element a line, so that a changed chart reads in a diff. */
export function svgText({ tag, attributes, children }: Shape): string {
  const start = tag +
    Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value, /[&<>"]/g)}"`)
      .join("");
  if (children.length === 0) return `<${start} />`;
  const inner = children.map((child) =>
    typeof child === "string" ? escape(child, /[&<>]/g) : svgText(child)
  );
  return [`<${start}>`, ...inner, `</${tag}>`].join(HOLDS_WORDS.test(tag) ? "" : "\n");
}
