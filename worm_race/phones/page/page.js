// Shows the pages that the table sends, and tells it what is pressed. It knows no rules.
"use strict";

const FINAL = 4000;
const HEARTBEAT = 1500, SILENCE = 4500, DOUBLE_TAP = 350; // milliseconds
const main = document.querySelector("main");
const lost = document.getElementById("lost");
let socket, version, heard, ended = false;
let tap = { time: -Infinity }, stroke = null;

function connect() {
  socket?.close();
  const address = `${document.baseURI.replace("http", "ws")}socket?${document.documentElement.lang}`;
  const own = (socket = new WebSocket(address));
  heard = Date.now();
  own.onmessage = ({ data }) => {
    if (own !== socket) return;
    const page = JSON.parse(data);
    heard = Date.now();
    lost.hidden = true;
    if (page.html) show(page);
  };
  own.onclose = ({ code }) => {
    if (own !== socket) return;
    ended = code === FINAL;
    lost.hidden = ended;
  };
}

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ version, ...message }));
}

function show(page) {
  const wasAsked = main.querySelector("[data-asked=true]");
  const fresh = document.createElement("template");
  fresh.innerHTML = page.html;
  morph(main, fresh.content);
  main.dataset.version = version = page.version;
  if (!wasAsked && main.querySelector("[data-asked=true]") && tap.time > 0) navigator.vibrate?.(60);
}

// Nodes are kept where they can be, and with them the focus, typed text and a finger's hold.
function morph(old, fresh) {
  const nodes = [...fresh.childNodes];
  nodes.forEach((node, index) => {
    const own = old.childNodes[index];
    if (!own) old.append(node);
    else if (own.nodeName !== node.nodeName) own.replaceWith(node);
    else if (!own.attributes) own.data === node.data || (own.data = node.data);
    else {
      for (const { name } of [...own.attributes]) node.hasAttribute(name) || own.removeAttribute(name);
      for (const { name, value } of node.attributes) own.getAttribute(name) === value || own.setAttribute(name, value);
      morph(own, node);
    }
  });
  while (old.childNodes.length > nodes.length) old.lastChild.remove();
}

// The table answers so soon that a double tap's second half would land on the next page.
function isRepeat({ timeStamp: time, clientX: x, clientY: y }) {
  const last = tap;
  tap = { time, x, y };
  return time - last.time < DOUBLE_TAP && Math.hypot(x - last.x, y - last.y) < 40;
}

function sendFinger(action, { clientX, clientY }) {
  const { box, version } = stroke;
  const share = (at, start, length) => Math.max(-2, Math.min(2, (2 * (at - start)) / length - 1));
  send({ do: action, version, x: share(clientX, box.left, box.width), y: share(clientY, box.top, box.height) });
}

main.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button || (event.detail && isRepeat(event))) return;
  send({ do: button.dataset.do, name: document.getElementById("name")?.value ?? "" });
});
main.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target.id === "name") target.blur();
});
main.addEventListener("pointerdown", (event) => {
  if (event.target.id !== "pad" || stroke || isRepeat(event)) return;
  event.target.setPointerCapture(event.pointerId);
  stroke = { box: event.target.getBoundingClientRect(), id: event.pointerId, version, time: event.timeStamp };
  sendFinger("aim", event);
});
addEventListener("pointermove", (event) => {
  if (stroke?.id !== event.pointerId || event.timeStamp - stroke.time < 25) return;
  stroke.time = event.timeStamp;
  sendFinger("aim", event);
});
for (const [kind, action] of [["pointerup", "drop"], ["pointercancel", "cancel"]]) {
  addEventListener(kind, (event) => {
    if (stroke?.id !== event.pointerId) return;
    sendFinger(action, event);
    stroke = null;
  });
}

// A locked phone may lose its socket without ever being told.
function comeBack() {
  if (!ended && !document.hidden) connect();
}
document.addEventListener("visibilitychange", comeBack);
addEventListener("online", comeBack);
setInterval(() => {
  if (socket.readyState === WebSocket.CLOSED || Date.now() - heard > SILENCE) {
    lost.hidden = ended;
    comeBack();
  } else send({ do: "ping" });
}, HEARTBEAT);
connect();
