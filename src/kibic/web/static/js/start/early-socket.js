// Opens a table's socket while the scripts are still on their way, which saves two round trips. Like check.js
// it is ES5 and stands in the page. table/connection.js takes the socket over.
(function () {
  var path = document.documentElement.getAttribute("data-socket");
  // A seat link changes the cookie first.
  if (!path || location.hash) return;
  var socket = new WebSocket(location.protocol.replace("http", "ws") + "//" + location.host + path);
  /** @type {MessageEvent[]} */
  var heard = [];
  socket.onmessage = function (event) {
    heard.push(event);
  };
  // A page that never starts must not go on holding its seat.
  var patience = setTimeout(socket.close.bind(socket), 20000);
  Reflect.set(window, "kibicEarlySocket", { socket: socket, heard: heard, patience: patience });
})();
