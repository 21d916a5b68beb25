// Builds the pages. Whatever is given as a child goes in as text, never as markup.

const parts = (children) => children.flat(9).filter((child) => child || child === 0);

export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  const { style, ...properties } = children[0]?.constructor === Object ? children.shift() : {};
  element.append(...parts(children));
  Object.assign(element.style, style);
  return Object.assign(element, properties);
}

export const fill = (element, ...children) => element.replaceChildren(...parts(children));
export const figure = (number) => Math.round(number).toLocaleString("en-US");
export const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
export const percent = (share) => `${Math.round(share * 100)}%`;
export const note = (...words) => h("p.note", words);
export const card = (heading, ...children) => h("section.card", heading && h("h2", heading), children);
export const field = (words, input) => h("label.field", h("span", words), input);

let toastTimer;

export function toast(words, isBad = false) {
  const element = document.getElementById("toast");
  Object.assign(element, { textContent: words, className: isBad ? "bad" : "", hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.hidden = true), isBad ? 7000 : 2500);
}

// Runs one job at a time, and shows what it returns or why it failed.
export function action(job) {
  let isBusy = false;
  return async (event) => {
    if (event.type === "submit") event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    try {
      const words = await job(event);
      if (typeof words === "string") toast(words);
    } catch (error) {
      toast(error.message, true);
    } finally {
      isBusy = false;
    }
  };
}

export function button(words, job, { kind = "", ...properties } = {}) {
  const onkeydown = (event) => void (event.repeat && event.preventDefault()); // a held key is one press
  return h(`button.${kind}`, { type: "button", onclick: action(job), onkeydown, ...properties }, words);
}

export const form = (job, ...children) => h("form", { onsubmit: action(job) }, children);

export function bar(words, share, value) {
  return h(".bar", h("i", { style: { width: `${share * 100}%` } }), h("span", words), h("b", value));
}

export function saveFile(blob, name) {
  const link = h("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
