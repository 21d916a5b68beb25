// The page's link to the console: requests, and the news that it pushes.
import { fill, h } from "./dom.js";

const NOT_PAIRED = 4001;
const watchers = new Set();
let socket;

export const news = { isOnline: true };
export const table = await (await fetch("/api/table")).json();
const tokenKey = `token of ${table.name} ${table.platform}`;
export const token = () => localStorage.getItem(tokenKey);

export function setToken(value) {
  if (value) localStorage.setItem(tokenKey, value);
  else localStorage.removeItem(tokenKey);
  connect();
  dispatchEvent(new Event("hashchange"));
}

export async function request(path, { method, body, bearer = token() } = {}) {
  const isJson = body && !(body instanceof Blob);
  const response = await fetch(`/api/${path}`, {
    method: method ?? (body ? "POST" : "GET"),
    headers: { ...(bearer && { Authorization: `Bearer ${bearer}` }), ...(isJson && { "Content-Type": "application/json" }) },
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => Promise.reject(new Error("The machine is out of reach.")));
  if (response.ok) return response;
  if (response.status === 401) setToken(null);
  const reason = await response.json().catch(() => ({}));
  throw new Error(reason.error ?? `The console refused (${response.status}).`);
}

export const get = async (path, options) => (await request(path, options)).json();
export const post = (path, body) => get(path, { body });

// Calls `update` now, and whenever what `select` returns has changed, until the element leaves the page.
export function watch(element, select, update) {
  let shown;
  const check = () => {
    const value = select();
    if (JSON.stringify(value) === shown) return;
    shown = JSON.stringify(value);
    update(value, element);
  };
  watchers.add({ element, check, since: performance.now() });
  check();
  return element;
}

export const live = (select, draw) => watch(h(".live"), select, (value, element) => fill(element, draw(value)));

// The same, for a drawing that must be fetched first.
export function loaded(select, draw) {
  let turns = 0;
  return watch(h(".live"), select, async (value, element) => {
    const turn = ++turns;
    const drawing = await draw(value).catch((error) => h("p.bad", error.message));
    if (turn === turns) fill(element, drawing);
  });
}

export function refresh() {
  for (const watcher of watchers) {
    if (watcher.element.isConnected || performance.now() - watcher.since < 1000) watcher.check();
    else watchers.delete(watcher);
  }
}

export function heard(...topics) {
  return new Promise(function look(resolve) {
    if (topics.every((topic) => topic in news)) resolve();
    else addEventListener("news", () => look(resolve), { once: true });
  });
}

export function connect() {
  const mine = new WebSocket(`ws://${location.host}/api/live`);
  socket?.close();
  socket = mine;
  mine.onopen = () => token() && mine.send(token());
  mine.onmessage = ({ data }) => {
    const { topic, ...rest } = JSON.parse(data);
    Object.assign(news, { [topic]: rest, isOnline: true });
    refresh();
    dispatchEvent(new Event("news"));
  };
  mine.onclose = ({ code }) => {
    if (socket !== mine) return;
    if (code === NOT_PAIRED) return setToken(null);
    news.isOnline = false;
    refresh();
    setTimeout(() => socket === mine && connect(), 1000);
  };
}
